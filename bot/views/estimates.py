"""What a simulation found, in words that claim no more than it showed."""

from bot.replies.figures import Figure, duration
from bot.replies.reply import Field
from bot.replies.text import Bold, Text, joined
from bot.service.result import Result, Simulation
from engines.question import Estimate
from engines.words import counted

# With fewer trials than this, the interval says more than its middle does.
_FEW_TRIALS = 100


def estimated_chance(estimate: Estimate) -> str:
    """`About 10.11%`, or a bound where the trials all went one way or were too few."""
    low, high = (_shown(estimate, bound) for bound in estimate.interval)
    if estimate.value == 0:
        return f"Less than {high}"
    if estimate.value == 1:
        return f"More than {low}"
    if estimate.value is None or estimate.counted < _FEW_TRIALS:
        return f"Between {low} and {high}"
    return f"About {_shown(estimate, estimate.value)}"


def simulation_field(result: Result, simulation: Simulation, subject: str = "") -> Field:
    """Show a run, and how it stands to the exact value if there is one."""
    estimate = simulation.estimate
    trials = counted(estimate.trials, "trial")
    run = f"{trials} in {duration(simulation.seconds)} of work, seed {simulation.seed}"
    usable = f"{estimate.counted:,} of them counted" if estimate.counted < estimate.trials else ""
    lines = [
        _finding(estimate, subject),
        _comparison(result, estimate),
        joined([run, usable], "; "),
    ]
    return Field("Estimate from a simulation" if result.estimated else "Simulation", joined(lines))


def _finding(estimate: Estimate, subject: str) -> Text:
    if estimate.value is None:
        return "No trial met the condition, so the simulation cannot tell. More trials may help."
    low, high = (_shown(estimate, bound) for bound in estimate.interval)
    lead = f"{subject}: " if subject else "Mean " if estimate.name == "mean" else ""
    if estimate.name != "mean" and estimate.value == 0:
        return (lead, Bold("Never seen"), f", so below {high} (95% interval)")
    if estimate.name != "mean" and estimate.value == 1:
        return (lead, Bold("Seen every time"), f", so above {low} (95% interval)")
    return (lead, Bold(_shown(estimate, estimate.value)), f" (95% interval {low} to {high})")


def _comparison(result: Result, estimate: Estimate) -> str:
    truth = result.values.get(estimate.name)
    if result.estimated or truth is None or estimate.value is None:
        return ""
    shown = truth.decimal if estimate.name == "mean" else truth.percent
    named = f"The {'exact' if truth.exact else 'counted'} {shown}"
    if estimate.interval[0] <= truth.value <= estimate.interval[1]:
        return f"{named} lies inside the interval."
    return f"{named} lies outside the interval, as it does in about 1 run in 20."


def _shown(estimate: Estimate, number: float) -> str:
    """Every quantity that is simulated is a chance, but for a mean."""
    if estimate.name == "mean":
        return Figure.of(float(f"{number:.5g}")).decimal
    return Figure.of(int(number) if number in (0, 1) else number).percent
