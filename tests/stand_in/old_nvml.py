"""A driver's NVML, written from that release's own header. It knows only its own struct versions.

`python -m tests.stand_in.old_nvml SPEC` calls every getter on it, and prints what each came to.
"""

import inspect
import json
import re
import sys
import zlib
from pathlib import Path

from codegen.formats.files import load_spec, packaged_overrides
from codegen.model.c_types import Array, Base, Pointer, Types, declarator, is_const, parse_type

COUNT, TOO_SHORT, WRONG_VERSION = 3, 7, 25
IS_COUNT = re.compile(r"(?i)count$|^num|size$|length|^totalBwModes|entries$")


def folded(name):
    return name.replace("_", "").lower()


def number(name):
    return 1 if IS_COUNT.search(name) else 1 + zlib.crc32(folded(name).encode()) % 100


class Source:
    def __init__(self, spec, driver):
        self.spec, self.types, self.driver = spec, Types(spec), driver

    def fill(self, place, ctype, name):
        resolved = self.types.resolve(ctype)
        if struct := self.types.struct(resolved):
            yield f"((volatile char *)&{place})[sizeof {place} - 1] += 0;"
            has_list = any("*" in each.type for each in struct.fields)
            for field in struct.fields[: 1 if struct.is_union else None]:
                if field.name.startswith("_") or (has_list and IS_COUNT.search(field.name)):
                    continue
                if field.name != "version" or "[" in field.type:
                    yield from self.fill(
                        f"{place}.{field.name}", parse_type(field.type), field.name
                    )
        elif isinstance(resolved, Array) and resolved.item == Base("char"):
            yield f'strcpy({place}, "ab");'
        elif isinstance(resolved, Array):
            yield from self.fill(f"{place}[0]", resolved.item, name)
        elif not isinstance(resolved, Pointer) or self.is_handle(resolved):
            yield f"{place} = (__typeof__({place})){number(name)};"

    def is_handle(self, pointer):
        return "_st" in getattr(pointer.target, "name", "") and not self.types.struct(
            pointer.target
        )

    def versions(self, target):
        struct = self.types.struct(target)
        if not (struct and struct.fields[0].name == "version"):
            return []
        family = re.sub(r"V?(_v\d)?_t$", "", target.name)
        return [e.name for e in self.spec.constants if re.fullmatch(rf"{family}_v\d", e.name)]

    def body(self, function):
        uses = packaged_overrides("nvml").uses_of(
            function.name.replace("Processes_v2", "Processes_v3")
        )
        counts = {each.count for each in uses.values() if each.role == "list"}
        for count in counts:
            yield f"unsigned had = *{count}; *{count} = {COUNT};"
            yield f"if (had < {COUNT}) return {TOO_SHORT};"
        for param in function.params:
            pointer, use = self.types.resolve(parse_type(param.type)), uses.get(param.name)
            if not isinstance(pointer, Pointer) or self.is_handle(pointer) or param.name in counts:
                continue
            if is_const(pointer.target) or pointer.target == Base("void"):
                continue
            if pointer.target == Base("char"):
                text = self.driver if function.name == "nvmlSystemGetDriverVersion" else "ab"
                yield f'strcpy({param.name}, "{text}");'
            elif use and use.role == "list" and not use.one:
                for index in range(COUNT):
                    yield from self.fill(f"{param.name}[{index}]", pointer.target, param.name)
            elif versions := self.versions(pointer.target):
                for each in versions:
                    yield f"if ({param.name}->version == {each}) {{"
                    yield from self.fill(f"(*({each}_t *){param.name})", Base(f"{each}_t"), "")
                    yield "} else"
                yield f"return {WRONG_VERSION};"
            else:
                yield from self.fill(f"(*{param.name})", pointer.target, param.name)

    def text(self):
        lines = [
            "#define NVML_NO_UNVERSIONED_FUNC_DEFS",
            "#include <string.h>",
            "#include <nvml.h>",
        ]
        for each in self.spec.functions:
            params = ", ".join(declarator(e.type.replace("[0]", "*"), e.name) for e in each.params)
            body = [*self.body(each), "return 0;"] if "Get" in each.name else ["return 0;"]
            body = ['return "a text";'] if each.name == "nvmlErrorString" else body
            lines += [f"{each.returns} {each.symbol}({params or 'void'}) {{", *body, "}"]
        return "\n".join(lines)


def wrong_fields(value, old_fields):
    """Yield each integer that the old library's struct has too, and that is not what it wrote."""
    if isinstance(value, list | tuple):
        for each in value if len(value) == COUNT else value[:1]:
            yield from wrong_fields(each, old_fields)
    elif hasattr(value, "getPtr"):
        fields = {n: getattr(value, n) for n in vars(type(value)) if n[0] != "_" and n != "ptr"}
        for name, each in fields.items():
            is_written = folded(name) in old_fields and not IS_COUNT.search(folded(name))
            if type(each) is int and is_written and name != "version" and each != number(name):
                yield f"{name} is {each}"


def outcomes(spec):
    from cuda_enums import nvml

    types, by_symbol = Types(spec), {each.symbol: each for each in spec.functions}
    texts = dict.fromkeys(["serial", "uuid", "pci_bus_id", "nonce", "name_space"], "a")
    for name, function in vars(nvml).items():
        if not (inspect.isbuiltin(function) and "_get_" in f"_{name}"):
            continue
        takes = function.__doc__.partition("Takes:")[2]
        named = re.findall(r"  (\w+): ([A-Z]\w+)", takes.partition("Gives:")[0])
        structs = {n: getattr(nvml, c)() for n, c in named if hasattr(getattr(nvml, c), "getPtr")}
        given = {"values": [1], "mode": 0, "telemetry_samples": [], **texts, **structs}
        parameters = inspect.signature(function).parameters.values()
        try:
            result = function(*(given.get(e.name, 1) for e in parameters if e.default is e.empty))
        except nvml.NvmlError as error:
            yield name, type(error).__name__
            continue
        old = by_symbol[re.search(r"Calls \S+ (\w+)", function.__doc__)[1]]
        pointees = filter(None, (types.pointee(parse_type(each.type)) for each in old.params))
        old_structs = filter(None, map(types.struct, pointees))
        old_fields = {
            folded(field.name)
            for each in old_structs
            for field in each.fields
            if "*" not in field.type
        }
        yield name, ", ".join(wrong_fields(result, old_fields)) or "right"


if __name__ == "__main__":
    print(json.dumps(dict(outcomes(load_spec(Path(sys.argv[1]))))))
