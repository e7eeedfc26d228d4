"""Where a function's arguments are in its row, and the Cython of expressions over them."""

from typing import assert_never

from ..lower.plan import lengths
from ..lower.plan import passing as p
from ..lower.plan.module import FunctionPlan


class Places:
    """Each argument's place in the row. Code names one as `{place}`, so that bodies compare."""

    def __init__(self, function: FunctionPlan) -> None:
        taken = [each.name for each in function.parameters]
        others = (each.name for each in (*function.arguments, function.returned) if each)
        passings = [each.passing for each in function.arguments]
        # The types that a size goes by have an entry of their own.
        self.tables = {
            f"sizeof_{each.name}": f"selected({each.enum})"
            for passing in passings
            for each in p.selected_sizes(passing)
        }
        self.names = list(dict.fromkeys([*taken, *others, *self.tables]))
        # The arrays that something but the C call itself reads.
        by_member = [e for e in passings if isinstance(e, p.OptionValues | p.OutAttributes)]
        self.shared = {each.selection.argument for each in by_member}
        self.shared |= {each.sizes for each in by_member if isinstance(each, p.OutAttributes)}
        self.of = {name: at for at, name in enumerate(self.names)}

    def local(self, name: str) -> str:
        return f"c_{{{self.of[name]}}}"

    def owner(self, name: str) -> str:
        return f"o_{{{self.of[name]}}}"

    def handle(self, name: str) -> str:
        return f"call, {self.of[name]}, <uintptr_t>{self.local(name)}"

    def size(self, amount: lengths.Size, is_check: bool = False) -> str:
        """A check of the caller's own memory passes over a type that is not known."""
        match amount:
            case lengths.Count(name, is_signed):
                local = self.local(name)
                return f"_core.length(call, {self.of[name]}, {local})" if is_signed else local
            case lengths.SelectedSize(name):
                table, function = self.of[f"sizeof_{name}"], "known" if is_check else "selected"
                return f"_core.{function}_size(call, {table}, {self.local(name)})"
            case lengths.Computed(function, operands):
                return f"_core.{function}({', '.join(self.size(e, is_check) for e in operands)})"
            case lengths.Strided(count, step):
                return f"_core.strided({self.local(count.name)}, {self.local(step.name)})"
            case lengths.Answer():
                return (
                    f"_core.length(call, {self.of[amount.argument]}, {self._answer(amount, '1')})"
                )
            case lengths.Conditional(test, then, otherwise):
                chosen = self.size(then, is_check), self.size(otherwise, is_check)
                return f"(<size_t>{chosen[0]} if {self.test(test)} else <size_t>{chosen[1]})"
            case int():
                return str(amount)
        assert_never(amount)

    def test(self, test: lengths.Test) -> str:
        def operand(each: lengths.Operand) -> str:
            if isinstance(each, lengths.Answer):
                return self._answer(each, "_core.NO_ANSWER")
            return (
                f"<long long>{self.local(each.name) if isinstance(each, lengths.Count) else each}"
            )

        return f"{operand(test.operand)} in ({', '.join(map(operand, test.values))},)"

    def _answer(self, answer: lengths.Answer, otherwise: str) -> str:
        question = -1 if answer.question is None else answer.question
        subject = f"{self.of[answer.argument]}, {question}"
        return f'_core.answer(call, "{answer.function}", {subject}, {otherwise})'
