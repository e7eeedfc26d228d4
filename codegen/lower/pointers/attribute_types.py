"""Pointers to values whose type another argument selects."""

from ...errors import Unbindable
from ...model.roles import Direction, Sizing
from ..plan.passing import Attribute, OptionValues, OutAttribute, OutAttributes, Passing, Selection
from ..plan.values import FieldValue
from ..types.catalog import Catalog
from .scope import Param, Scope


def selection_of(scope: Scope, c_name: str, is_array: bool = False) -> Selection:
    selector = scope.param(c_name)
    if not (selector.use.role == "array" if is_array else scope.catalog.of(selector.type)):
        raise Unbindable(f"its selector must be {'an array' if is_array else 'one value'}")
    return Selection(selector.name, scope.selecting_enum(selector))


def type_named(catalog: Catalog, spelling: str) -> FieldValue:
    try:
        return catalog.selected(spelling)
    except ValueError as error:
        raise Unbindable(str(error)) from None


def attribute(scope: Scope, param: Param) -> Passing:
    use, is_read = param.use, param.use.facts.direction is Direction.READ
    if not is_read:
        scope.require_writable(param)
    if use.facts.sizing is Sizing.BY_SELECTOR:
        return _one_for_each_member(scope, param, is_read)
    selection = selection_of(scope, use.selector)
    length, is_counted = scope.size(use.count or use.size or "0"), bool(use.count)
    if is_read:
        return Attribute(selection, length, is_counted)
    return OutAttribute(selection, length, is_counted, scope.trimmed_to(use), use.optional)


def _one_for_each_member(scope: Scope, param: Param, is_read: bool) -> OptionValues | OutAttributes:
    use = param.use
    selection = selection_of(scope, use.selector, is_array=True)
    scope.require_pointers(param)
    count = scope.size(scope.param(use.selector).use.count)
    if is_read:
        return OptionValues(selection, count)
    if not use.size:
        return OutAttributes(selection, count)
    sizes = scope.param(use.size)
    if sizes.use.role != "array" or scope.size(sizes.use.count) != count:
        raise Unbindable("its `size` must name an array as long as its selector")
    return OutAttributes(selection, count, sizes.name)
