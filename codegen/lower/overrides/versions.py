"""The library's own version, as its headers tell it."""

from collections.abc import Callable, Sequence

from ...model.decisions import Overrides
from ...model.declarations import Spec


def built_for(spec: Spec, overrides: Overrides) -> tuple[int, ...]:
    """Return nothing if there is no way to tell, or if it goes by CUDA's version."""
    if spec.library_version:
        return tuple(map(int, spec.library_version.split(".")))
    known = {e.c_name or e.name: e.value for e in spec.constants if isinstance(e.value, int)}
    return from_macros(spec, overrides, lambda names: [known[e] for e in names if e in known])


def from_macros(
    spec: Spec, overrides: Overrides, values: Callable[[Sequence[str]], list[int]]
) -> tuple[int, ...]:
    release = overrides.library.get("releases", {}).get(spec.cuda_version // 1000, {})
    probe = release.get("version") or overrides.library.get("version", {})
    numbers = values(macros) if (macros := probe.get("macros", ())) else []
    if len(macros) != 1 or not numbers:
        return tuple(numbers) if len(numbers) == len(macros) else ()
    places = probe.get("places", (1000, 10))
    rests = (numbers[0], *(numbers[0] % place for place in places))
    return tuple(rest // place for rest, place in zip(rests, places, strict=False))
