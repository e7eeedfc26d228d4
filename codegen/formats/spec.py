"""Specs: from YAML to the model, and back."""

import keyword
from dataclasses import replace
from functools import partial

from ..errors import InputError, Location, Problems, suggestion
from ..model.c_types import INTEGERS, integer_range, parse_type
from ..model.declarations import APIS, Constant, Enum, Field, Function, Member, Spec, Struct, Typed
from . import document, reading
from .document import Inline, Mapping, Node, Scalar
from .reading import Record

MAX_STRUCT_SIZE = 2**24

SPEC_KEYS = (
    "module",
    "api",
    "cuda_version",
    "enums",
    "constants",
    "typedefs",
    "structs",
    "functions",
)
ENUM_KEYS = ("doc", "c_name", "guard", "tag", "aliases", "flags", "type", "members")
MEMBER_KEYS = ("value", "doc", "deprecated")


def read_spec(data: bytes, file: str) -> Spec:
    reader = _Reader()
    with reader.problems.collect():
        spec = reader.spec(document.parse(data, file))
    reader.problems.raise_if_any()
    return spec


def check_module_name(name: str, location: Location) -> str:
    for part in name.split("."):
        if not reading.is_identifier(part) or keyword.iskeyword(part) or part.startswith("__"):
            message = f"{name!r} is not a module name such as 'colors' or 'paint.colors'"
            raise InputError.at(location, message)
    return name


class _Reader:
    def __init__(self) -> None:
        self.problems = Problems()

    def spec(self, node: Node) -> Spec:
        record = reading.top_record(node, self.problems, SPEC_KEYS)
        module, location = record.require("module", self._module, ("", node.location))
        # Only a CUDA API says which library holds the functions.
        get = record.require if "functions" in record or "api" in record else record.get
        return Spec(
            module=module,
            api=get("api", partial(reading.choice, choices=APIS), ""),
            cuda_version=get("cuda_version", self._cuda_version, 0),
            enums=record.each("enums", self._enum),
            constants=record.each("constants", self._constant),
            typedefs=record.each("typedefs", self._typed),
            structs=record.each("structs", self._struct),
            functions=record.each("functions", self._function),
            location=location,
        )

    def _module(self, node: Node) -> tuple[str, Location]:
        return check_module_name(reading.text(node), node.location), node.location

    def _cuda_version(self, node: Node) -> int:
        version = reading.integer(node)
        if not 1000 <= version < 1_000_000:
            raise InputError.at(node.location, "write the version as CUDA does: 13050 for 13.5")
        return version

    def _enum(self, key: Scalar, node: Node) -> Enum:
        record = Record(node, self.problems, ENUM_KEYS)
        enum = Enum(
            key.text,
            members=record.require("members", self._members, ()),
            tag=record.get("tag", reading.identifier, ""),
            aliases=record.get("aliases", reading.identifiers, ()),
            flags=record.get("flags", reading.boolean, False),
            type=record.get("type", partial(reading.choice, choices=INTEGERS), ""),
            doc=record.get("doc", reading.text, ""),
            c_name=record.get("c_name", reading.scoped_identifier, ""),
            guard=record.get("guard", reading.identifier, ""),
            location=key.location,
        )
        for member in enum.members:
            if enum.type and member.value not in integer_range(enum.type):
                self.problems.add(member.location, f"{member.value} does not fit in {enum.type}")
        return enum

    def _members(self, node: Node) -> tuple[Member, ...]:
        targets: dict[str, str] = {}

        def read_value(name: str, value: Node) -> int:
            if not reading.is_identifier(reading.text(value)):
                return reading.integer(value)
            targets[name] = reading.text(value)
            return 0

        def read_member(key: Scalar, value: Node) -> Member:
            if isinstance(value, Mapping):
                record = Record(value, self.problems, MEMBER_KEYS)
                number = record.require("value", partial(read_value, key.text), 0)
                doc = record.get("doc", reading.text, "")
                deprecated = record.get("deprecated", reading.boolean, False)
                return Member(key.text, number, doc, deprecated, location=key.location)
            with self.problems.collect():
                return Member(key.text, read_value(key.text, value), location=key.location)
            return Member(key.text, 0)  # Keeps its aliases from being reported as well.

        return self._resolve_aliases(reading.each(node, self.problems, read_member), targets)

    def _resolve_aliases(
        self, members: tuple[Member, ...], targets: dict[str, str]
    ) -> tuple[Member, ...]:
        """Give aliases their values. One written before its target moves to just after it."""
        resolved: dict[str, Member] = {}
        waiting: dict[str, list[Member]] = {}
        for member in members:
            if member.name in targets and targets[member.name] not in resolved:
                waiting.setdefault(targets[member.name], []).append(member)
                continue
            value = resolved[targets[member.name]].value if member.name in targets else member.value
            ready = [member]
            for found in ready:
                resolved[found.name] = (
                    found if found.value == value else replace(found, value=value)
                )
                ready.extend(waiting.pop(found.name, ()))
        names = {member.name for member in members}
        for target, aliases in waiting.items():
            cause = "an alias that never reaches a number (a cycle?)"
            if target not in names:
                cause = f"neither an integer nor a member of this enum{suggestion(target, names)}"
            for alias in aliases:
                self.problems.add(alias.location, f"{alias.name}: '{target}' is {cause}")
        return tuple(resolved.values())

    def _constant(self, key: Scalar, node: Node) -> Constant:
        return Constant(key.text, reading.integer(node), location=key.location)

    def _type(self, node: Node) -> str:
        try:
            parse_type(reading.text(node))
        except ValueError as error:
            raise InputError.at(node.location, str(error)) from None
        return " ".join(reading.text(node).split())

    def _typed(self, key: Scalar, node: Node) -> Typed:
        return Typed(key.text, self._type(node), location=key.location)

    def _struct(self, key: Scalar, node: Node) -> Struct:
        record = Record(node, self.problems, ("union", "nameless", "size", "alignment", "fields"))
        return Struct(
            key.text,
            size=record.require("size", self._byte_count, 0),
            alignment=record.require("alignment", self._alignment, 1),
            fields=record.each("fields", self._field),
            is_union=record.get("union", reading.boolean, False),
            is_nameless=record.get("nameless", reading.boolean, False),
            location=key.location,
        )

    def _field(self, key: Scalar, node: Node) -> Field:
        record = Record(node, self.problems, ("offset", "type"))
        ctype = record.require("type", self._type, "int")
        offset = record.require("offset", self._byte_count, 0)
        return Field(key.text, ctype, offset, location=key.location)

    def _byte_count(self, node: Node) -> int:
        count = reading.integer(node)
        if not 0 <= count <= MAX_STRUCT_SIZE:
            raise InputError.at(node.location, f"expected from 0 to {MAX_STRUCT_SIZE} bytes")
        return count

    def _alignment(self, node: Node) -> int:
        alignment = self._byte_count(node)
        if alignment.bit_count() != 1:
            raise InputError.at(node.location, "an alignment is a power of two")
        return alignment

    def _function(self, key: Scalar, node: Node) -> Function:
        record = Record(node, self.problems, ("symbol", "per_thread_symbol", "returns", "params"))
        symbol = record.get("symbol", reading.identifier, key.text)
        return Function(
            key.text,
            returns=record.require("returns", self._type, "void"),
            params=record.each("params", self._typed),
            symbol=symbol,
            per_thread_symbol=record.get("per_thread_symbol", reading.identifier, symbol),
            location=key.location,
        )


def write_spec(spec: Spec) -> str:
    return document.dump(
        _present(
            format=reading.FORMAT,
            module=spec.module,
            api=spec.api,
            cuda_version=spec.cuda_version,
            enums={enum.name: _enum_data(enum) for enum in spec.enums},
            constants={constant.name: constant.value for constant in spec.constants},
            typedefs={typedef.name: typedef.type for typedef in spec.typedefs},
            structs={struct.name: _struct_data(struct) for struct in spec.structs},
            functions={function.name: _function_data(function) for function in spec.functions},
        )
    )


def _present(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _enum_data(enum: Enum) -> dict[str, object]:
    first_names: dict[int, str] = {}
    members: dict[str, object] = {}
    for member in enum.members:
        first = first_names.setdefault(member.value, member.name)
        value = member.value if first == member.name else first
        extras = _present(doc=member.doc, deprecated=member.deprecated)
        members[member.name] = Inline(value=value, **extras) if extras else value
    data = _present(
        doc=enum.doc,
        c_name=enum.c_name,
        guard=enum.guard,
        tag=enum.tag,
        aliases=enum.aliases,
        flags=enum.flags,
        type=enum.type,
    )
    return {**data, "members": members}


def _struct_data(struct: Struct) -> dict[str, object]:
    return {
        **_present(union=struct.is_union, nameless=struct.is_nameless),
        "size": struct.size,
        "alignment": struct.alignment,
        "fields": {
            field.name: Inline(offset=field.offset, type=field.type) for field in struct.fields
        },
    }


def _function_data(function: Function) -> dict[str, object]:
    symbol, per_thread_symbol = function.symbol, function.per_thread_symbol
    return _present(
        symbol=symbol if symbol != function.name else "",
        per_thread_symbol=per_thread_symbol if per_thread_symbol != symbol else "",
        returns=function.returns,
        params={param.name: param.type for param in function.params},
    )
