"""Which names of the bindings a program uses, found without running it.

It follows imports, assignments and annotations. What it cannot follow, it does not report.
"""

import ast
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..lower.plan import passing, values
from .surface import Surface

_BINDING = re.compile(r"(?:cuda\.bindings|cuda_enums(?:\.cu\d+|\.auto)?)\.(\w+)")
# What cuda.bindings' modules were called before it had that name.
FORMER_NAMES = {"cuda.cuda": "driver", "cuda.cudart": "runtime", "cuda.nvrtc": "nvrtc"}


@dataclass(frozen=True)
class Imported:
    """A package, or a module that is no binding."""

    name: str


@dataclass(frozen=True)
class Name:
    """A binding module, or a dotted name in it. A struct and its class are both the class."""

    module: str
    path: str = ""
    raises: bool = False


@dataclass(frozen=True)
class Results:
    """What a call gave. `items` begins with None for the status, if it has one."""

    items: tuple["Value", ...]
    has_status: bool = False


Value = Imported | Name | Results | None
Scope = ChainMap[str, Value]


class Program:
    def __init__(self, trees: Mapping[Path, ast.Module], surfaces: Mapping[str, Surface]) -> None:
        self.surfaces = surfaces
        self._files = {path: _File(self, path, tree) for path, tree in trees.items()}
        self._by_name: dict[str, _File] = {}
        for file in self._files.values():
            for start in range(len(file.parts)):
                self._by_name.setdefault(".".join(file.parts[start:]), file)

    def references(self) -> Iterator[tuple[Path, int, str, str]]:
        """Yield the file, the line, the module and the dotted name of each use."""
        for path, file in self._files.items():
            file.read()
            yield from ((path, *each) for each in file.references)

    def module(self, name: str) -> Value:
        base = name.removesuffix(".checked")
        key = match[1] if (match := _BINDING.fullmatch(base)) else FORMER_NAMES.get(base)
        for module, surface in self.surfaces.items():
            is_own = surface.spec.module != surface.spec.api and f".{base}".endswith(
                f".{surface.spec.module}"
            )
            if key == module or is_own:
                return Name(module, raises=base != name or surface.plan.raises)
        return Imported(name)

    def names_of(self, module: str) -> Mapping[str, Value]:
        """Programs often import the bindings in one file, and the others import from that."""
        return self._by_name[module].read() if module in self._by_name else {}


class _File:
    def __init__(self, program: Program, path: Path, tree: ast.Module) -> None:
        self._program, self._tree = program, tree
        parts = path.resolve().with_suffix("").parts
        self._package = parts[:-1]
        self.parts = self._package if parts[-1] == "__init__" else parts
        self.references: list[tuple[int, str, str]] = []
        self._globals: Scope | None = None
        self._functions: list[
            tuple[ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, Scope]
        ] = []

    def read(self) -> Scope:
        if self._globals is None:
            self._globals = ChainMap()
            self._visit(self._tree, self._globals)
            # A function runs later, and sees all that its module has defined by then.
            for function, outer in self._functions:
                self._function(function, outer)
        return self._globals

    def _function(
        self, function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, outer: Scope
    ) -> None:
        scope = outer.new_child()
        for node in ast.iter_child_nodes(function.args):
            if isinstance(node, ast.arg):
                scope[node.arg] = (node.annotation and self._visit(node.annotation, outer)) or None
            else:
                self._visit(node, outer)
        for child in ast.iter_child_nodes(function):
            if child is not function.args:
                self._visit(child, scope)

    def _visit(self, node: ast.AST, scope: Scope) -> Value:
        match node:
            case ast.Import() | ast.ImportFrom():
                self._import(node, scope)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                self._functions.append((node, scope))
                scope[getattr(node, "name", "")] = None
            case ast.Assign(targets, value):
                found = self._visit(value, scope)
                # An import that may fail is often followed by `module = None`.
                for target in () if isinstance(value, ast.Constant) else targets:
                    self._assign(target, found, scope)
            case ast.AnnAssign(target, annotation, value):
                declared = self._visit(annotation, scope)
                self._assign(
                    target, (self._visit(value, scope) if value else None) or declared, scope
                )
            case ast.NamedExpr(target, value):
                scope[target.id] = self._visit(value, scope)
                return scope[target.id]
            case ast.Name(name, context):
                if isinstance(context, ast.Store):
                    scope[name] = None
                return self._note(node.lineno, scope.get(name))
            case ast.Attribute(ast.Name("self"), name):
                return scope.get(f"self.{name}")
            case ast.Attribute(owner, name):
                return self._attribute(
                    self._visit(owner, scope), name, node.end_lineno or node.lineno
                )
            case ast.Subscript(owner, index):
                return self._item(self._visit(owner, scope), index, scope)
            case ast.Call():
                return self._call(node, scope)
            case _:
                # A long sum is a deep tree, so this goes by a list rather than by recursion.
                pending = list(ast.iter_child_nodes(node))[::-1]
                inner = scope.new_child() if isinstance(node, ast.ClassDef) else scope
                while pending:
                    if isinstance(child := pending.pop(), ast.BinOp | ast.If):
                        pending += list(ast.iter_child_nodes(child))[::-1]
                    else:
                        self._visit(child, inner)
        return None

    def _note_former(self, name: str, line: int) -> None:
        if name in FORMER_NAMES:
            self.references.append((line, FORMER_NAMES[name], name))

    def _import(self, node: ast.Import | ast.ImportFrom, scope: Scope) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                self._note_former(alias.name, alias.lineno)
                name = alias.name if alias.asname else alias.name.partition(".")[0]
                scope[alias.asname or name] = self._program.module(name)
            return
        package = self._package[: len(self._package) + 1 - node.level] if node.level else ()
        source = ".".join(filter(None, (*package, node.module)))
        owner = self._program.module(source)
        self._note_former(source, node.lineno)
        for alias in node.names:
            self._note_former(f"{source}.{alias.name}", alias.lineno)
            if alias.name != "*":
                scope[alias.asname or alias.name] = self._attribute(owner, alias.name, alias.lineno)
            elif isinstance(owner, Name):
                surface = self._program.surfaces[owner.module]
                enums = (n for each in surface.plan.enums for n in (each.name, *each.aliases))
                names = (*enums, *surface.constants, *surface.handles, *surface.structs)
                scope.update(
                    {n: Name(owner.module, n, owner.raises) for n in (*names, *surface.functions)}
                )
            elif isinstance(owner, Imported):
                scope.update(self._program.names_of(owner.name))

    def _assign(self, target: ast.expr, value: Value, scope: Scope) -> None:
        match target:
            case ast.Name(name):
                scope[name] = value
            case ast.Attribute(ast.Name("self"), name) if len(scope.maps) > 1:
                scope.maps[1][f"self.{name}"] = value
            case ast.Tuple(targets) | ast.List(targets) if isinstance(value, Results) and len(
                targets
            ) == len(value.items):
                for each, item in zip(targets, value.items, strict=True):
                    self._assign(each, item, scope)
            case _:
                self._visit(target, scope)

    def _note(self, line: int, value: Value) -> Value:
        if isinstance(value, Name) and value.path:
            self.references.append((line, value.module, value.path))
        return value

    def _attribute(self, owner: Value, name: str, line: int) -> Value:
        if isinstance(owner, Imported):
            known = self._program.names_of(owner.name).get(name)
            return self._note(line, known or self._program.module(f"{owner.name}.{name}"))
        if not isinstance(owner, Name):
            return None
        if not owner.path:
            is_checked = name == "checked"
            return self._note(
                line, Name(owner.module, "" if is_checked else name, is_checked or owner.raises)
            )
        surface = self._program.surfaces[owner.module]
        top, dot, rest = owner.path.partition(".")
        # A change is listed under a class's own name, and under an alias only if that differs.
        struct = surface.structs.get(top)
        own = (
            struct.name
            if struct
            else next((e.name for e in surface.plan.enums if top in e.aliases), top)
        )
        for each in (own, top):
            found = self._note(line, Name(owner.module, f"{each}{dot}{rest}.{name}"))
        field = surface.fields(struct).get(f"{rest}.{name}".lstrip(".")) if struct else None
        return (
            Name(owner.module, field.struct)
            if field and field.struct in surface.classes()
            else found
        )

    def _item(self, owner: Value, index: ast.expr, scope: Scope) -> Value:
        self._visit(index, scope)
        match owner, index:
            case Results(items), ast.Constant(int(at)) if at < len(items):
                return items[at]
            case Results(items), ast.UnaryOp(ast.USub(), ast.Constant(1)) if items:
                return items[-1]
            case Name(), ast.Constant(str(member)):
                return self._attribute(owner, member, index.lineno)
        return owner if isinstance(owner, Name) else None

    def _call(self, call: ast.Call, scope: Scope) -> Value:
        callee = self._visit(call.func, scope)
        arguments = [self._visit(each, scope) for each in call.args]
        for keyword in call.keywords:
            self._visit(keyword.value, scope)
            if isinstance(callee, Name) and keyword.arg:
                self._attribute(callee, keyword.arg, keyword.lineno)
        match call.func, call.args, arguments:
            case ast.Name("getattr"), [_, ast.Constant(str(name))], [owner, _]:
                return self._attribute(owner, name, call.lineno)
            case _, _, [Results(items, True), *_] if not isinstance(callee, Name):
                # Whatever takes a whole result is a helper that checks it.
                return _without_status(items[1:])
        if not isinstance(callee, Name):
            return None
        surface = self._program.surfaces[callee.module]
        if not (function := surface.functions.get(callee.path)):
            return callee if callee.path in surface.structs else None
        outputs = tuple(_struct_of(each.passing, callee.module) for each in function.outputs)
        if not function.results(callee.raises).has_status:
            return _without_status(outputs)
        return Results((None, *outputs), has_status=True)


def _without_status(outputs: tuple[Value, ...]) -> Value:
    return outputs[0] if len(outputs) == 1 else Results(outputs)


def _struct_of(output: passing.Passing, module: str) -> Value:
    match passing.result_of(output):
        case values.StructValue(name) | values.FixedArray(values.StructValue(name)):
            return Name(module, name)
    return None
