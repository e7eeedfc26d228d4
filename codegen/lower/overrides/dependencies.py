"""A spec cut down to some functions, and all that they need."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ...model.decisions import Overrides, matches_any
from ...model.declarations import Spec

# The pattern that chooses no function at all.
NONE = "-"


def narrowed(
    spec: Spec, patterns: tuple[str, ...], select: Iterable[str], whole: Overrides
) -> Spec:
    """`whole` are all the overrides that the module will have, since they name things too."""
    chosen = [each.name for each in spec.functions if matches_any(each.name, patterns)]
    named = _enums_and_constants(spec)
    pending = [*chosen, *(name for name in named if matches_any(name, tuple(select)))]
    if chosen:
        status, library = whole.status, whole.library
        pending += _words([spec.status, *([status.type, status.enum] if status else [])])
        errors = library.get("errors", {})
        pending += _words(str(errors.get(key, "")) for key in ("name", "text", "reason"))
        pending += library.get("version", {}).get("macros", ())
    uses, needed = _uses(spec, whole), set()
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            pending += _words(uses.get(name, ()))
    return replace(
        spec,
        is_partial=True,
        enums=tuple(each for each in spec.enums if not needed.isdisjoint(each.names)),
        constants=tuple(each for each in spec.constants if not needed.isdisjoint(each.names)),
        typedefs=tuple(each for each in spec.typedefs if each.name in needed),
        structs=tuple(each for each in spec.structs if each.name in needed),
        functions=tuple(each for each in spec.functions if each.name in needed),
        callbacks=tuple(each for each in spec.callbacks if each.name.partition(".")[0] in needed),
        variables=(),
        oversized=tuple(each for each in spec.oversized if each.name in needed),
        initializers=tuple(each for each in spec.initializers if each.name in needed),
    )


def _enums_and_constants(spec: Spec) -> list[str]:
    names = [name for each in spec.enums for name in each.names]
    return names + [name for each in spec.constants for name in each.names]


def _words(texts: Iterable[str]) -> Iterator[str]:
    return (word for text in texts for word in re.findall(r"[A-Za-z_]\w*", text))


def _uses(spec: Spec, overrides: Overrides) -> dict[str, list[str]]:
    """By name, the texts that have the names of what it needs."""
    uses: dict[str, list[str]] = {}

    def add(name: str, texts: Iterable[str]) -> None:
        uses.setdefault(name, []).extend(texts)

    for typedef in spec.typedefs:
        add(typedef.name, [typedef.type])
        # A struct is known by its typedefs' names, and its defaults may go by them.
        if re.fullmatch(r"(struct |union )?\w+", typedef.type):
            target = typedef.type.split()[-1]
            add(target, [typedef.name] if any(e.name == target for e in spec.structs) else [])
    for struct in spec.structs:
        add(struct.name, (each.type for each in struct.fields))
        for table in (e for e in overrides.fields.values() if fnmatchcase(struct.name, e.name)):
            add(struct.name, (f"{use.size} {use.query}" for use in table.uses.values()))
    for named in (*spec.structs, *spec.typedefs):
        for setting in overrides.defaults.values():
            if fnmatchcase(named.name, setting.name.partition(".")[0]):
                add(named.name, [setting.value.replace("{struct}", named.name.removesuffix("_t"))])
    for enum in spec.enums:
        selections = filter(None, map(overrides.value_types.get, enum.names))
        texts = [each.value for table in selections for each in table.types.values()]
        for name in (*enum.names, *(member.name for member in enum.members)):
            add(name, [enum.name, *texts] if name in enum.names else [enum.name])
    tables = (*overrides.parameters.values(), *overrides.other_toolkits.values())
    errors = overrides.library.get("errors", {})
    for function in spec.functions:
        add(function.name, [function.returns, *(each.type for each in function.params)])
        helpers = errors.get("logs", {}), errors.get("frees", {})
        add(function.name, (each.get(function.name, "") for each in helpers))
        params = [text for each in function.params for text in (each.name, each.type)]
        names = function.name, function.symbol
        for table in (e for e in tables if any(fnmatchcase(name, e.name) for name in names)):
            for use in table.uses.values():
                if any(use.name == each or fnmatchcase(each, use.name) for each in params):
                    add(function.name, (str(getattr(use, option)) for option in use.stated))
    return uses
