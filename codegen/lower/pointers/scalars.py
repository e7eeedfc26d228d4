"""Numbers that go by pointer, as BLAS's `alpha` does."""

from ...errors import Unbindable
from ...model.c_types import Base
from ..plan.passing import AskedType, Scalar, Selection
from ..plan.values import EnumValue, FieldValue, FixedArray, Float, Integer
from .attribute_types import selection_of, type_named
from .scope import Param, Scope


def scalar(scope: Scope, param: Param) -> Scalar:
    use, item = param.use, _type_of(scope, param)
    may_be_complex = use.complex_if and isinstance(item, Selection)
    return Scalar(
        item,
        selection_of(scope, use.complex_if) if may_be_complex else None,
        is_on_host=use.on_host,
        on_device_if=scope.test(use.on_device_if),
    )


def _type_of(scope: Scope, param: Param) -> FieldValue | Selection | AskedType:
    use, catalog = param.use, scope.catalog
    if use.query:
        return _asked(scope, param)
    if use.selector:
        return selection_of(scope, use.selector)
    value = type_named(catalog, use.type) if use.type else catalog.number_at(param.type)
    part = value.item if isinstance(value, FixedArray) and value.length == 2 else value
    if not (value and isinstance(part, Integer | Float) and part.size <= 8):
        raise Unbindable("it points to no known number: give it a `type` or a `selector`")
    if catalog.items_of(param.type)[1] > value.size:
        raise Unbindable(f"it points to more than the {value.size} bytes of its number")
    if use.type and catalog.number_at(param.type) not in (None, value) and value.size > 2:
        raise Unbindable(f"it points to a type other than {use.type}")
    return value


def _asked(scope: Scope, param: Param) -> AskedType:
    use, catalog = param.use, scope.catalog
    subject = scope.param(use.selector)
    for table in scope.overrides.value_types.values():
        questions = catalog.types.enum(Base(table.name))
        if questions and use.member in table.types:
            answer = catalog.selected(table.types[use.member].value)
            for member in questions.members:
                if member.name == use.member and isinstance(answer, EnumValue):
                    return AskedType(use.query, member.value, Selection(subject.name, answer.name))
    raise Unbindable(f"`value_types` must give `{use.member}` an enum's type")
