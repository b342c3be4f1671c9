"""Where compiled kernels are kept between runs."""

import os
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


@cache
def kernel_folder() -> Path | None:
    """Return a writable folder for machine code, or None if kernels must compile on every run."""
    folder = Path(os.environ.get("ODDSMITH_CACHE") or user_cache_path("oddsmith")) / "kernels"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
