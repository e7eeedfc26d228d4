"""What is behind a `Program`: a source, its build for each kind of device, and its pickle."""

from collections.abc import Iterable, Mapping
from typing import Any

from .code import Build, Code, Variable
from .compiler import Compiler, Source, architecture_in
from .function import Function, current_device
from .parameters import Parameter
from .probe import Told

PICKLE_FORMAT = 1
# In place of a capability, for a build whose options name its architecture.
_ANY_DEVICE = 0


class Compiled:
    def __init__(self, library: Any, source: Source, is_strided: bool) -> None:
        self.source, self.is_strided, self.log = source, is_strided, ""
        self._library, self._code = library, Code(library, self._build_for)
        self._told: Told | None = None
        self._builds: dict[int, Build] = {}

    def _build_for(self, device: int, capability: int) -> Build:
        key = _ANY_DEVICE if architecture_in(self.source.options) else capability
        if key not in self._builds:
            compiler = Compiler(self._library.description["version_made_for"] // 1000)
            architecture = compiler.architecture_for(device, capability) if key else ""
            build, told, log = compiler.compile(self.source, architecture)
            if self._told is None:
                self._told, self.log = told, log
            elif _plain(told) != _plain(self._told):
                raise ValueError(
                    f"for {architecture} the kernels or variables have other types than for the "
                    f"first device: make another Program while device {device} is current"
                )
            self._builds[key] = build
        return self._builds[key]

    def load(self) -> None:
        self._code.load_on(current_device(self._library.checked))

    def functions(self) -> dict[str, Function]:
        assert self._told
        pairs = zip(self.source.kernels, self._told.kernels, strict=True)
        return {name: self._code.function(name, parameters) for name, parameters in pairs}

    def variable(self, name: str) -> Variable:
        assert self._told
        if name not in self.source.variables:
            raise KeyError(
                f"{name!r} is not among this program's variables={self.source.variables}"
            )
        item, shape = self._told.variables[self.source.variables.index(name)]
        interface = self._code.interface_of(name, item, shape)
        return Variable(name, interface.copy)

    def state(self) -> dict[str, Any]:
        """Only Python's own types, so that nothing here is a part of the stored format."""
        assert self._told
        return {
            "format": PICKLE_FORMAT,
            "source": self.source._asdict(),
            "is_strided": self.is_strided,
            "log": self.log,
            "builds": {key: {**vars(each)} for key, each in self._builds.copy().items()},
            **_plain(self._told),
        }

    @classmethod
    def from_state(cls, library: Any, state: dict[str, Any]) -> "Compiled":
        if state["format"] != PICKLE_FORMAT:
            raise ValueError(
                f"this pickle of a Program has format {state['format']}, and this release reads "
                f"only {PICKLE_FORMAT}: upgrade cuda-enums"
            )
        made = cls(library, Source(**state["source"]), state["is_strided"])
        made.log = state["log"]
        made._builds = {key: Build(**each) for key, each in state["builds"].items()}
        made._told = Told(
            [[Parameter(**each) for each in kernel] for kernel in state["kernels"]],
            [(Parameter(**item), shape) for item, shape in state["variables"]],
        )
        return made


def _plain(told: Told) -> dict[str, Any]:
    return {
        "kernels": [[{**vars(each)} for each in kernel] for kernel in told.kernels],
        "variables": [({**vars(item)}, shape) for item, shape in told.variables],
    }


def compiled(
    library: Any,
    source: object,
    kernels: Iterable[object],
    variables: Iterable[object],
    options: Iterable[object],
    headers: Mapping[object, object] | None,
    is_strided: bool,
) -> Compiled:
    if not isinstance(headers, Mapping | None):
        raise TypeError(f"headers must map names to texts, not be a {type(headers).__name__}")
    checked = Source(
        _text(source, "source"),
        [*dict.fromkeys(_texts(kernels, "kernels"))],
        [*dict.fromkeys(_texts(variables, "variables"))],
        _texts(options, "options"),
        {
            _text(name, "a header's name"): _text(e, "a header")
            for name, e in (headers or {}).items()
        },
    )
    made = Compiled(library, checked, bool(is_strided))
    made.load()
    return made


def _text(value: object, name: str) -> str:
    if not isinstance(value, str | bytes):
        raise TypeError(f"{name} must be bytes or str, not {type(value).__name__}")
    text = value if isinstance(value, str) else value.decode(errors="surrogateescape")
    return text.removeprefix("\ufeff").rstrip("\0")


def _texts(values: Iterable[object], name: str) -> list[str]:
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} must be a list of texts, not one")
    return [_text(each, f"each of {name}") for each in values]
