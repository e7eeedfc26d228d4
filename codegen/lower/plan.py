"""What the templates print. Each string is finished code or a finished name."""

from dataclasses import dataclass


class Unbindable(Exception):
    """No rule fits; the message is the reason for the report."""


@dataclass(frozen=True)
class ValuePlan:
    name: str
    value: int
    # The member that this one is an alias of, if any.
    alias_of: str = ""
    table_doc: str = ""
    doc_literal: str = ""


@dataclass(frozen=True)
class EnumPlan:
    name: str
    aliases: tuple[str, ...]
    table: str
    is_flags: bool
    c_name: str
    guard: str
    members: tuple[ValuePlan, ...]
    table_doc: str
    doc_literal: str


@dataclass(frozen=True)
class HandlePlan:
    name: str
    variable: str
    row: str
    is_stream: bool


@dataclass(frozen=True)
class FieldPlan:
    name: str
    row: str
    reads: str
    takes: str


@dataclass(frozen=True)
class StructPlan:
    name: str
    aliases: tuple[str, ...]
    variable: str
    size: int
    alignment: int
    fields: tuple[FieldPlan, ...]
    default_rows: tuple[str, ...]
    method_stubs: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChoicesPlan:
    enum: str
    variable: str
    rows: tuple[str, ...]


@dataclass(frozen=True)
class CallPlan:
    pointer: str
    symbol: str
    per_thread_symbol: str
    statement: str
    releases_gil: bool
    has_status: bool


@dataclass(frozen=True)
class Step:
    """Statements, and the C call that follows them if there is one."""

    lines: tuple[str, ...]
    call: CallPlan | None = None


@dataclass(frozen=True)
class FunctionPlan:
    name: str
    declarations: tuple[str, ...]
    parameters: str
    prototype: str
    steps: tuple[Step, ...]
    # An expression: a call that fills the caller's buffer returns one output fewer.
    output_count: str
    result: str
    stubs: tuple[str, ...]


@dataclass(frozen=True)
class ModulePlan:
    name: str
    # Where C++ finds the classes. The committed modules are generated into their package.
    import_name: str
    api: str
    cuda_version: int
    interface_version: int
    enums: tuple[EnumPlan, ...]
    constants: tuple[ValuePlan, ...]
    status_table: str = ""
    handles: tuple[HandlePlan, ...] = ()
    structs: tuple[StructPlan, ...] = ()
    # (variable, spelling) of the other kinds that functions name.
    kinds: tuple[tuple[str, str], ...] = ()
    choices: tuple[ChoicesPlan, ...] = ()
    # (name, element type, count) of the C structs that carry a struct by value.
    carriers: tuple[tuple[str, str, int], ...] = ()
    functions: tuple[FunctionPlan, ...] = ()
    # (file name, source) and the stubs of what the files define.
    handwritten: tuple[tuple[str, str], ...] = ()
    handwritten_stubs: tuple[str, ...] = ()
    # (function, reason)
    unbound: tuple[tuple[str, str], ...] = ()
