"""Speed, measured. `python -m benchmarks` runs them all; name some to run just those."""
