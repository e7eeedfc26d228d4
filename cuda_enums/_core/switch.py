"""Puts our modules in place of cuda.bindings', in this process or in a program that it starts."""

import os
import sys
from importlib.machinery import ModuleSpec

from .. import _toolkits as toolkits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

REPLACED = ("cuda.bindings.driver", "cuda.bindings.runtime", "cuda.bindings.nvrtc")


class _Switch:
    """A finder and a loader. The import system takes whatever a loader leaves in sys.modules."""

    def __init__(self, package: str) -> None:
        self._package = package

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in REPLACED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        api = module.__name__.rpartition(".")[2]
        ours = sys.modules[module.__name__] = getattr(
            __import__(self._package, fromlist=[api]), api
        )
        if api == "runtime":
            # Theirs imports the driver, and programs count on that.
            __import__("cuda.bindings.driver")
        # Releases before 12.9.1 have no such registry.
        utils = sys.modules.get("cuda.bindings.utils")
        if add_getter := getattr(utils, "_add_cuda_native_handle_getter", None):
            for cls in (value for value in vars(ours).values() if isinstance(value, type)):
                if hasattr(cls, "getPtr") and hasattr(cls, "__int__"):
                    add_getter(cls, int)


def _package() -> str:
    major = toolkits.bindings_major()
    if major not in toolkits.MAJORS:
        found = f"version {major} is installed" if major else "it is not installed"
        wanted = " or ".join(map(str, toolkits.MAJORS))
        raise ImportError(
            f"cuda-enums stands in for modules of cuda-bindings {wanted}, but {found}"
        )
    return f"cuda_enums.cu{major}"


def install() -> None:
    if any(isinstance(finder, _Switch) for finder in sys.meta_path):
        return
    if imported := [name for name in REPLACED if name in sys.modules]:
        raise RuntimeError(
            f"cuda_enums.install() came after the import of {' and '.join(imported)}. "
            "Call it first, or start the program with `cuda-enums run`."
        )
    sys.meta_path.insert(0, _Switch(_package()))


def run(arguments: "Sequence[str]") -> int:
    """Become `python ARGUMENTS`. It and its children find our sitecustomize on PYTHONPATH."""
    _package()
    startup = os.path.join(os.path.dirname(os.path.abspath(__file__)), "startup")
    inherited = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    paths = dict.fromkeys([startup, *inherited])
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, *arguments]
    if sys.platform != "win32":
        os.execve(sys.executable, command, environment)
    import signal
    import subprocess

    # Windows cannot replace a process. Its console sends Ctrl-C to the program as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=environment)
