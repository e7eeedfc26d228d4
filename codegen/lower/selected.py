"""The rules for values whose type another argument selects."""

from dataclasses import replace

from ..errors import Unbindable
from ..model.c_types import Base
from .catalog import Catalog
from .parameters import Param, Parameters
from .passing import Selection
from .values import EnumValue, FieldValue, FixedArray, Float, Integer


def selection_of(params: Parameters, c_name: str, is_array: bool = False) -> Selection:
    selector = params.param(c_name)
    if not (selector.use.role == "array" if is_array else params.catalog.of(selector.type)):
        raise Unbindable(f"its selector must be {'an array' if is_array else 'one value'}")
    return Selection(selector.name, params.selecting_enum(selector), is_array)


def type_named(catalog: Catalog, spelling: str) -> FieldValue:
    try:
        return catalog.selected(spelling)
    except ValueError as error:
        raise Unbindable(str(error)) from None


def number_at(params: Parameters, param: Param) -> FieldValue | Selection:
    """Return the type of a `scalar`, or what tells it."""
    use, catalog = param.use, params.catalog
    if use.query:
        return _asked(params, param)
    if use.selector:
        complex_if = selection_of(params, use.complex_if) if use.complex_if else None
        return replace(selection_of(params, use.selector), complex_if=complex_if)
    value = type_named(catalog, use.type) if use.type else catalog.number_at(param.type)
    part = value.item if isinstance(value, FixedArray) and value.length == 2 else value
    if not (value and isinstance(part, Integer | Float) and part.size <= 8):
        raise Unbindable("it points to no known number: give it a `type` or a `selector`")
    if catalog.items_of(param.type)[1] > value.size:
        raise Unbindable(f"it points to more than the {value.size} bytes of its number")
    if use.type and catalog.number_at(param.type) not in (None, value) and value.size > 2:
        raise Unbindable(f"it points to another number than {use.type}")
    return value


def _asked(params: Parameters, param: Param) -> Selection:
    use, catalog = param.use, params.catalog
    subject = params.param(use.selector)
    for table in params.overrides.value_types.values():
        questions = catalog.types.enum(Base(table.name))
        if questions and use.member in table.types:
            answer = catalog.selected(table.types[use.member].value)
            for member in questions.members:
                if member.name == use.member and isinstance(answer, EnumValue):
                    return Selection(
                        subject.name, answer.name, asks=use.query, question=member.value
                    )
    raise Unbindable(f"no value types make `{use.member}` an enum")
