"""Follows the types through GDScript, and reports each use of something that does not exist.

gdtoolkit only parses. A member of a value whose type is unknown counts as a fault, so nothing
passes unchecked.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from gdtoolkit.parser import parser
from lark import Token, Tree

from api import GLOBALS, Api, Class, Member

Node = Tree[Token] | Token
LITERALS = {"string": "String", "string_name": "StringName", "array": "Array", "dict": "Dictionary"}
CONVERTIBLE = ({"bool", "int", "float"}, {"String", "StringName", "NodePath"})


@dataclass
class Value:
    type: str = "Variant"
    is_class: bool = False
    member: Member | None = None


Scope = dict[str, Value]


def trees(node: Tree[Token], *prefixes: str) -> Iterator[Tree[Token]]:
    return (c for c in node.children if isinstance(c, Tree) and c.data.startswith(prefixes or ""))


def hint(node: Tree[Token]) -> str | None:
    hints = (c for c in node.children if isinstance(c, Token) and c.type == "TYPE_HINT")
    return next(map(str, hints), None)


def signature(header: Tree[Token]) -> Member:
    args = [arg for args in trees(header, "func_args", "signal_args") for arg in trees(args)]
    params = [hint(arg) or "Variant" for arg in args]
    optional = sum(any(trees(arg, "expr")) for arg in args)
    return Member("method", hint(header) or "Variant", params, optional)


class Script:
    """One script. Making it adds its class to `api`; `check` it once all have been made."""

    def __init__(self, api: Api, path: str, text: str) -> None:
        self.api, self.path, self.name = api, path, path
        self.faults: list[str] = []
        self.line = 0
        self.tree: Tree[Token] = parser.parse(text, gather_metadata=True)
        self.own = Class("RefCounted")
        for statement in trees(self.tree):
            self.declare(statement)
        api[self.name] = self.own

    def declare(self, statement: Tree[Token]) -> None:
        first: Any = statement.children[0]
        if statement.data == "classname_stmt":
            self.name = str(first)
        elif statement.data == "extends_stmt":
            self.own.base = str(first)
        elif statement.data == "signal_stmt":
            self.own.members[first] = replace(signature(statement), kind="signal")
        elif statement.data == "func_def":
            self.own.members[first.children[0]] = signature(first)
        elif statement.data == "static_func_def":
            header = first.children[0]
            self.own.members[header.children[0]] = replace(signature(header), static=True)
        elif statement.data == "class_var_stmt":
            self.own.members[first.children[0]] = Member("property", hint(first) or "Variant")
        elif statement.data == "const_stmt":
            self.own.members[first.children[0]] = Member("constant", hint(first) or "Variant")
        elif statement.data != "annotation":
            self.line = statement.meta.line
            self.fault(f"the checker does not know a {statement.data} yet")

    def check(self) -> list[str]:
        self.require_type(self.own.base or "")
        for statement in trees(self.tree):
            for declaration in trees(statement, "class_var_", "const_"):
                self.own.members[str(declaration.children[0])].type = self.bind(declaration, {})
            if statement.data in ("func_def", "static_func_def"):
                self.visit(statement, {})
        return self.faults

    def fault(self, message: str) -> Value:
        self.faults.append(f"{self.path}:{self.line}: {message}")
        return Value()

    def require_type(self, name: str) -> None:
        for part in name.rstrip("]").split("["):
            if part not in self.api and part not in ("Variant", "void"):
                self.fault(f"there is no type {part}")

    def require_fit(self, given: str, wanted: str, what: str) -> None:
        pair = {given, wanted}
        if "Variant" in pair or any(pair <= kinds for kinds in CONVERTIBLE):
            return
        if all("Array" in name for name in pair) and not all("[" in name for name in pair):
            return
        if wanted != given and wanted not in self.api.lineage(given):
            self.fault(f"{what} takes {wanted}, not {given}")

    def bind(self, declaration: Tree[Token], scope: Scope) -> str:
        """Checks a variable, constant or parameter, and gives its type."""
        name, declared = str(declaration.children[0]), hint(declaration)
        given = [self.visit(value, scope).type for value in trees(declaration, "expr")]
        if declared:
            self.require_type(declared)
            for value in given:
                self.require_fit(value, declared, name)
        elif not declaration.data.endswith("_inf") or given == ["Variant"]:
            self.fault(f"{name} needs a type")
        scope[name] = Value(declared or next(iter(given), "Variant"))
        return scope[name].type

    def visit(self, node: Node, scope: Scope) -> Value:
        if isinstance(node, Token):
            return self.token(node, scope)
        self.line = getattr(node.meta, "line", self.line)
        kind = str(node.data)
        first: Any = next(iter(node.children), None)
        if kind in ("get_node", "unique_node_path"):
            return Value()
        if kind in ("getattr", "attr_pattern"):
            value = self.visit(first, scope)
            for name in node.children[2::2]:
                value = self.attribute(value, str(name))
            return value
        if kind in ("getattr_call", "standalone_call"):
            return self.call(first, node.children[1:], scope)
        if kind in ("func_def", "lambda"):
            return self.function(first, node.children[1:], dict(scope))
        if kind in ("func_var_stmt", "const_stmt"):
            self.bind(first, scope)
            return Value()
        if kind in ("for_stmt", "for_stmt_typed"):
            self.require_type(hint(node) or self.fault(f"{first} needs a type").type)
            scope = {**scope, str(first): Value(hint(node) or "Variant")}
        elif kind.endswith("_branch") or kind == "while_stmt":
            scope = dict(scope)
        return self.combine(node, [self.visit(child, scope) for child in node.children])

    def combine(self, node: Tree[Token], parts: list[Value]) -> Value:
        kind = str(node.data).removeprefix("asless_")
        if kind in ("expr", "par_expr"):
            return parts[0]
        if kind == "actual_type_cast":
            return Value(hint(node) or "Variant")
        if kind == "subscr_expr" and parts[0].type.startswith("Array["):
            return Value(parts[0].type[len("Array[") : -1])
        if kind == "assnmnt_expr":
            if parts[0].member and parts[0].member.read_only:
                self.fault("that property is read-only")
            self.require_fit(parts[2].type, parts[0].type, "the assignment")
        return Value(LITERALS.get(kind, "Variant"))

    def token(self, token: Token, scope: Scope) -> Value:
        self.line = token.line or self.line
        if token.type == "NUMBER":
            return Value("float" if "." in token else "int")
        if token.type == "TYPE_HINT":
            self.require_type(token)
        if token.type != "NAME" or token == "null":
            return Value()
        if token in ("true", "false"):
            return Value("bool")
        if token == "self":
            return Value(self.name)
        if token in scope:
            return scope[token]
        for owner in (self.name, GLOBALS):
            if self.api.find(owner, token):
                return self.attribute(Value(owner), token)
        if token in self.api:
            return Value(str(token), is_class=True)
        return self.fault(f"there is no {token}")

    def attribute(self, owner: Value, name: str) -> Value:
        if owner.type == "Variant":
            return self.fault(f"cannot check .{name} on a value with no type")
        if owner.is_class and name == "new" and self.api[owner.type].instantiable:
            return Value("Callable", member=Member("method", owner.type))
        member = self.api.find(owner.type, name)
        if member is None:
            return self.fault(f"{owner.type} has no {name}")
        if owner.is_class and member.kind != "constant" and not member.static:
            return self.fault(f"{owner.type}.{name} needs an instance")
        kinds = {"method": "Callable", "signal": "Signal"}
        return Value(kinds.get(member.kind, member.type), member=member)

    def function(self, header: Tree[Token], body: list[Node], scope: Scope) -> Value:
        for args in trees(header, "func_args"):
            for arg in trees(args):
                self.bind(arg, scope)
        self.require_type(hint(header) or self.fault("a function needs a return type").type)
        for statement in body:
            self.visit(statement, scope)
        return Value("Callable", member=signature(header))

    def call(self, callee: Node, nodes: list[Node], scope: Scope) -> Value:
        name, receiver = str(callee), Value()
        if isinstance(callee, Tree):
            name, path = str(callee.children[-1]), callee.children[:-2]
            receiver = self.visit(Tree("getattr", path), scope)
            function = self.attribute(receiver, name)
        else:
            function = self.visit(callee, scope)
        args = [self.visit(node, scope) for node in nodes]
        if function.is_class:
            return Value(function.type)
        method = function.member
        if method is None or method.kind != "method":
            return self.fault(f"{name} is not a method")
        self.arguments(name, method, [arg.type for arg in args])
        self.option_keys(name, method, nodes)
        if target := receiver.member:
            if target.kind == "signal" and name == "connect" and args:
                if handler := args[0].member:
                    self.arguments("the handler", handler, target.params)
            elif target.kind == "signal" and name == "emit":
                self.arguments("the signal", target, [arg.type for arg in args])
            elif target.kind == "method" and name == "bind":
                left = target.params[: len(target.params) - len(args)]
                return Value("Callable", member=replace(target, params=left))
        return Value(method.type)

    def arguments(self, name: str, method: Member, given: list[str]) -> None:
        most = len(given) if method.vararg else len(method.params)
        least = 0 if method.vararg else most - method.optional
        if not least <= len(given) <= most:
            self.fault(f"{name} takes {least} to {most} arguments, not {len(given)}")
        for value, wanted in zip(given, method.params, strict=False):
            self.require_fit(value, wanted, name)

    def option_keys(self, name: str, method: Member, args: list[Node]) -> None:
        """The keys written in a call must be ones that the add-on's method documents."""
        if not method.doc:
            return
        for options in trees(Tree("args", args), "dict"):
            for entry in trees(options):
                for key in trees(Tree("key", entry.children[:1]), "string"):
                    word = str(key.children[0]).strip('"')
                    if f"[code]{word}[/code]" not in method.doc:
                        self.fault(f"{name} has no option {word}")
