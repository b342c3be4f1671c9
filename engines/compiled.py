"""The decorators that compile kernels. Importing this module loads numba."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import entrypoints
from numpy.typing import NDArray

from engines.kernel_cache import kernel_folder
from engines.revision import module_revision

Integers = NDArray[np.int64]

# Otherwise numba searches for its extensions on a kernel's first call, in some question's time.
entrypoints.init_all()

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function on its first call, and keep the machine code on disk."""
    return _compile(function)


def inlined(function: _Function) -> _Function:
    """Compile a small helper into each kernel that calls it."""
    return _compile(function, inline="always")


def _compile(function: _Function, **options: object) -> _Function:
    # numba notices a change to a kernel's own file but not to a callee's, and would go on running
    # the old callee. So the folder is named after every source that the kernel's module imports.
    folder = kernel_folder()
    if folder is not None:
        numba.config.CACHE_DIR = str(folder / module_revision(Path(inspect.getfile(function))))
    decorate = numba.njit(cache=folder is not None, nogil=True, error_model="numpy", **options)
    return cast(_Function, decorate(function))
