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
# Earlier releases cimport their own driver module.
_OLDEST = (12, 9, 1)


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
        vars(ours)["__getattr__"] = lambda name: _refuse(ours, module.__name__, name)
        if api == "runtime":
            # Theirs imports the driver, and programs count on that.
            __import__("cuda.bindings.driver")
        utils = sys.modules.get("cuda.bindings.utils")
        if add_getter := getattr(utils, "_add_cuda_native_handle_getter", None):
            for cls in (value for value in vars(ours).values() if isinstance(value, type)):
                if hasattr(cls, "getPtr") and hasattr(cls, "__int__"):
                    add_getter(cls, int)


def _refuse(module: "ModuleType", replaced: str, name: str) -> None:
    """An extension that cimports one of their modules asks first for a helper class."""
    if name.startswith("_Helper"):
        raise ImportError(
            f"this extension cimports {replaced}, or a module that does, and so needs C classes "
            "that cuda-enums cannot stand in for. Run without the switch and import from "
            "cuda_enums in your own code, or have it cimport only cydriver, cyruntime or cynvrtc."
        )
    raise AttributeError(
        f"module {module.__name__!r} has no attribute {name!r}", name=name, obj=module
    )


def _package() -> str:
    version = toolkits.bindings_version()
    if version < _OLDEST or version[0] not in toolkits.MAJORS:
        found = ".".join(map(str, version))
        raise ImportError(
            "cuda-enums stands in for modules of cuda-bindings 12.9.1 to 13.x, but "
            f"{f'version {found} is installed' if version else 'it is not installed'}. "
            "Install one of those, or import from cuda_enums without the switch."
        )
    return f"cuda_enums.cu{version[0]}"


def install() -> None:
    if any(isinstance(finder, _Switch) for finder in sys.meta_path):
        return
    if imported := [name for name in REPLACED if name in sys.modules]:
        raise RuntimeError(
            f"cuda_enums.install() came after the import of {' and '.join(imported)}. "
            "Call it first, or start the program with `cuda-enums run`."
        )
    sys.meta_path.insert(0, _Switch(_package()))


def _environment_at_start() -> dict[str, str]:
    """Python may have set a locale since, and a sitecustomize may have left the path."""
    if not os.path.exists("/proc/self/environ"):
        return dict(os.environ)
    with open("/proc/self/environ", "rb") as file:
        pairs = (os.fsdecode(each).partition("=") for each in file.read().split(b"\0"))
    return {name: value for name, _, value in pairs if name}


def _command(arguments: "Sequence[str]") -> list[str]:
    import shutil
    import sysconfig

    first = arguments[0]
    if not (first.startswith("-") or os.path.exists(first) or os.path.dirname(first)):
        program = shutil.which(first, path=sysconfig.get_path("scripts")) or shutil.which(first)
        if program and not first.endswith(".py"):
            return [program, *arguments[1:]]
    return [sys.executable, *arguments]


def run(arguments: "Sequence[str]") -> int:
    """Become `python ARGUMENTS`. It and its children find our sitecustomize on PYTHONPATH."""
    _package()
    startup = os.path.join(os.path.dirname(os.path.abspath(__file__)), "startup")
    environment, command = _environment_at_start(), _command(arguments)
    inherited = environment.get("PYTHONPATH")
    environment["PYTHONPATH"] = f"{startup}{os.pathsep}{inherited}" if inherited else startup
    if sys.platform != "win32":
        os.execve(command[0], command, environment)
    import signal
    import subprocess

    # Windows cannot replace a process. Its console sends Ctrl-C to the program as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=environment)
