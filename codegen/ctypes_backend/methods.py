"""A function as a method, with C's own parameters and no roles."""

import re

from ..errors import Unbindable
from ..lower.module import LoweredTypes
from ..lower.overrides.names import distinct
from ..lower.plan.module import Policy
from ..lower.plan.values import Boolean, EnumValue, Integer
from ..model.c_types import Array, Base, CType, Signature, is_base, is_const, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Function
from .by_value import ByValue
from .names import Names, is_mangled
from .plan import Alias, Prototype
from .types import CtypesTypes


class Methods:
    def __init__(
        self, lowered: LoweredTypes, overrides: Overrides, spelled: CtypesTypes, names: Names
    ) -> None:
        self._catalog, self._types, self._lowered = lowered.catalog, lowered.catalog.types, lowered
        self._spelled, self._names = spelled, names
        self._by_value = ByValue(lowered.catalog, spelled.layout)
        errors = overrides.library.get("errors", {})
        # What these return is an earlier call's status.
        self._never_fail = errors.get("take_last"), errors.get("peek_last")
        self._hidden: set[str] = set()

    def prototype(self, function: Function) -> Prototype:
        own, returns = self._names.own, parse_type(function.returns)
        types = [parse_type(each.type) for each in function.params]
        # A name with an underscore before it could be a helper's, or be mangled.
        wanted = (re.sub(r"^_+(?=[A-Za-z])", "", each.name) for each in function.params)
        names = distinct(wanted, ("self", own("ctypes")))
        self._hidden = {*names, "self", "result"}
        self._require_passable(returns, [])
        parameters, arguments = [], []
        for at, (name, param) in enumerate(zip(names, function.params, strict=True)):
            owner = f"{function.name}.{param.name}"
            annotation, check, *more = self._parameter(types[at], types[:at], owner)
            parameters.append(f"{name}: {annotation}")
            listed = ", ".join([name, f'"{name}"', *more])
            arguments.append(f"{own(check)}({listed})")
        name = self._catalog.names.function(function.name)
        annotation, result = self._result(function, name, returns)
        is_reserved = is_mangled(name) or name in ("_c", "_file", "_checked")
        return Prototype(
            name,
            f"_c_{name}" if is_reserved else name,
            function.symbol,
            self._spelled.passed(returns),
            annotation,
            tuple(parameters),
            tuple(arguments),
            result,
        )

    def _require_passable(self, ctype: CType, earlier: list[CType]) -> None:
        if (struct := self._types.struct(ctype)) and not self._by_value.is_passable(ctype, earlier):
            name = self._lowered.structs[struct.name].name
            raise Unbindable(f"ctypes may pass {name} wrongly by value")

    def _in_the_body(self, spelling: str, owner: str) -> str:
        """Return a name for a type, which is then made only once, and which no parameter hides."""
        if not re.fullmatch(r"[\w.]+", spelling):
            name = self._catalog.names.of_class("alias", f"_type_of_{owner.replace('.', '_')}")
            self._spelled.definitions.append(Alias(name, spelling))
            return name
        return self._spelled.reachable(spelling, self._hidden)

    def _parameter(self, ctype: CType, earlier: list[CType], owner: str) -> tuple[str, ...]:
        """Return its annotation, the helper that checks it, and that helper's other arguments."""
        own, spelling = self._names.own, self._spelled.passed(ctype, owner)
        resolved = self._types.resolve(ctype)
        if handle := self._spelled.handle(ctype):
            return f"{handle} | {own('_Address')}", "_handle", self._in_the_body(handle, owner)
        if self._types.struct(ctype):
            is_small = not self._by_value.is_passable(ctype, earlier)
            if is_small and not self._by_value.is_one_integer(ctype):
                self._require_passable(ctype, earlier)
            check = "_small_struct" if is_small else "_struct"
            return spelling, check, self._in_the_body(spelling, owner)
        target = resolved if isinstance(resolved, Signature) else self._types.pointee(ctype)
        if target is not None:
            return self._pointer(target, spelling, owner)
        match self._catalog.of(resolved):
            case Integer(size, is_signed):
                return own("_Integer"), f"_{'' if is_signed else 'u'}int{8 * size}"
            case EnumValue(name, storage):
                named = self._spelled.reachable(name)
                return f"{named} | {own('_Integer')}", f"_enum{8 * storage.size}"
            case Boolean():
                return own("_Integer"), "_bool"
        return own("_Real"), "_real", self._in_the_body(spelling, owner)

    def _pointer(self, target: CType, spelling: str, owner: str) -> tuple[str, ...]:
        own, forms = self._names.own, self._types.expansions(target)
        if isinstance(signature := forms[-1], Signature):
            if not self._spelled.can_call_back(signature):
                return own("_Memory"), "_pointer"
            return own("_Callback"), "_callback", self._in_the_body(spelling, owner)
        text = f"{self._names.builtin('str')} | {own('_Memory')}"
        if is_const(forms[-1]) and is_base(forms[-1], "char"):
            return text, "_text"
        while isinstance(array := self._types.resolve(target), Array):
            target = array.item
        try:
            self._spelled.measure(target)
            item = self._spelled.handle(target) or self._spelled.spell(target)
        except Unbindable:
            item = "None"
        named = self._in_the_body(item, owner)
        if is_const(forms[-1]) and any(is_base(each, "wchar_t") for each in forms):
            return text, "_text", named
        annotation = f"{item} | " if self._types.struct(target) and item != "None" else ""
        more = (named, "True") if not is_const(forms[-1]) else () if item == "None" else (named,)
        return annotation + own("_Memory"), "_pointer", *more

    def _result(self, function: Function, name: str, ctype: CType) -> tuple[str, str]:
        """Return its annotation, and what the method returns."""
        own, builtin, statuses = self._names.own, self._names.builtin, self._lowered.statuses
        resolved, value = self._types.resolve(ctype), self._catalog.of(ctype)
        is_status = statuses.policy(function) is Policy.STATUS
        if statuses.plan and is_status and function.name not in self._never_fail:
            code = f"result.{statuses.plan.field.name}" if statuses.plan.field else "result"
            failed = f'self._checked({code}, "{name}")'
            succeeded = f"{own('_SUCCESS')} if {code} == {statuses.plan.success[0]}"
            return own("_Status"), f"{succeeded} else {failed}"
        if isinstance(value, EnumValue):
            cls = self._spelled.reachable(value.name, self._hidden)
            return f"{cls} | {builtin('int')}", f"{own('_member')}({cls}, result)"
        if handle := self._spelled.handle(ctype):
            cls = self._spelled.reachable(handle, self._hidden)
            return f"{builtin('int')} | None", f"{own('_returned')}(result, {cls})"
        if is_base(resolved, "void"):
            return "None", ""
        if self._types.struct(ctype):
            return self._spelled.spell(ctype), "result"
        if not isinstance(resolved, Base):
            return own("Any"), "result"
        plain = {Integer: "int", Boolean: "bool"}.get(type(self._catalog.of(resolved)), "float")
        return builtin(plain), "result"
