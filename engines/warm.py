"""Compile every kernel ahead of the first question."""

import importlib
from pathlib import Path


def warm_up() -> None:
    """Call `warm_up` in each subpackage's `warm` module. Cached kernels only have to load."""
    for source in sorted(Path(__file__).parent.glob("*/warm.py")):
        importlib.import_module(f"engines.{source.parent.name}.warm").warm_up()
