"""Writes `AsyncClient` from the source of `Client`, so that each route and each retry is written once.

A function that waits, or calls one that does, becomes a coroutine. Whatever does not wait stays in its own module, and
is used from there. `make generated` runs this, and then has ruff tidy the result.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parent / "src" / "hapwhite_client"
TARGET = PACKAGE / "_async.py"
HEADING = '"""Written by client/write_async.py. Change the plain client, and run `make generated`."""\n'

_WAITS_ITSELF = {"http.send", "closed.wait", "self._api.http.close"}
_CONNECTION_WAITS = {"get", "post", "delete", "upload", "download", "poll", "send"}
_RENAMED = {
    "httpx.Client": "httpx.AsyncClient",
    "httpx.BaseTransport": "httpx.AsyncBaseTransport",
    "self._api.http.close": "self._api.http.aclose",
    "Iterator": "AsyncIterator",
    "Event": "AsyncEvent",
}
_PROTOCOL = {"__enter__": "__aenter__", "__exit__": "__aexit__"}
_IMPORTS = """
from __future__ import annotations
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING
from hapwhite_client._async_event import AsyncEvent
"""

Definition = ast.ClassDef | ast.FunctionDef


def async_source() -> str:
    modules = {path.stem: ast.parse(path.read_text()) for path in sorted(PACKAGE.glob("_[a-z]*.py")) if path != TARGET}
    copied = list(_copied(modules))
    renamed = _RENAMED | {each.name: f"Async{each.name}" for _, each in copied if isinstance(each, ast.ClassDef)}
    waiting = _waiting_methods([each for _, each in copied])
    sources = sorted({name for name, _ in copied})
    body = [*ast.parse(f"{_IMPORTS}from hapwhite_client import {', '.join(sources)}").body]
    imports = [each for name in sources for each in _imports(modules[name])]
    # For the type checker alone, so that the package still loads while shapes.py is out of date.
    shapes = [each for each in imports if "hapwhite_client.shapes" in ast.unparse(each)]
    body += [*(each for each in imports if each not in shapes), ast.If(ast.Name("TYPE_CHECKING"), shapes, [])]
    for name, definition in copied:
        left_behind = {each: f"{name}.{each}" for each in _top_level_names(modules[name]) - {definition.name}}
        body.append(_Rewriter(left_behind | renamed, waiting[definition.name]).visit(definition))
    return f"{HEADING}# ruff: noqa: A002\n{ast.unparse(ast.fix_missing_locations(ast.Module(body, [])))}\n"


def _copied(modules: dict[str, ast.Module]) -> Iterator[tuple[str, Definition]]:
    """The retries, the connection, each class that holds one, and then their subclasses."""
    defined = {
        each.name: (name, each) for name in modules for each in modules[name].body if isinstance(each, Definition)
    }
    holders = [name for name, (_, each) in defined.items() if "self._api" in ast.unparse(each) and not _bases(each)]
    names = ["send_until_answered", "Connection", *holders]
    for base in names:
        names += [name for name, (_, each) in defined.items() if base in _bases(each)]
    return (defined[name] for name in names)


def _bases(definition: Definition) -> list[str]:
    return [ast.unparse(base) for base in getattr(definition, "bases", [])]


def _waiting_methods(definitions: list[Definition]) -> dict[str, set[str]]:
    """For each class, the calls that must be awaited in it, like `self._move`."""
    found: dict[str, set[str]] = {}
    for definition in definitions:
        waiting = {"send_until_answered", *_WAITS_ITSELF}.union(*(found[base] for base in _bases(definition)))
        waiting |= {f"{holder}.{name}" for holder in ("self._api", "visitor") for name in _CONNECTION_WAITS}
        methods = [each for each in definition.body if isinstance(each, ast.FunctionDef) and not _yields(each)]
        while more := {f"self.{each.name}" for each in methods if _calls(each) & waiting} - waiting:
            waiting |= more
        found[definition.name] = waiting
    return found


def _calls(function: ast.AST) -> set[str]:
    return {ast.unparse(each.func) for each in ast.walk(function) if isinstance(each, ast.Call)}


def _yields(function: ast.AST) -> bool:
    return any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(function))


def _imports(module: ast.Module) -> Iterator[ast.stmt]:
    for each in module.body:
        if isinstance(each, ast.ImportFrom):
            each.names = [name for name in each.names if name.name not in ("annotations", "send_until_answered")]
        if isinstance(each, ast.Import | ast.ImportFrom) and each.names:
            yield each
        elif isinstance(each, ast.If):
            yield from each.body


def _top_level_names(module: ast.Module) -> set[str]:
    assigned = {ast.unparse(each.targets[0]) for each in module.body if isinstance(each, ast.Assign)}
    return assigned | {each.name for each in module.body if isinstance(each, Definition)}


class _Rewriter(ast.NodeTransformer):
    def __init__(self, renamed: dict[str, str], waiting: set[str]) -> None:
        self.renamed, self.waiting = renamed, waiting

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.name = self.renamed[node.name]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        waits = node.name in _PROTOCOL or _calls(node) & self.waiting
        node.name = _PROTOCOL.get(node.name, node.name)
        if isinstance(node.returns, ast.Constant) and isinstance(node.returns.value, str):
            node.returns = ast.parse(node.returns.value, mode="eval").body
        self.generic_visit(node)
        return ast.AsyncFunctionDef(**dict(ast.iter_fields(node))) if waits else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = ast.unparse(node.func)
        if called == "cast":
            node.args[0] = ast.Constant(re.sub(r"\bIterator\b", "AsyncIterator", ast.unparse(node.args[0]).strip("'")))
        self.generic_visit(node)
        return ast.Await(node) if called in self.waiting else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.YieldFrom):
            return ast.parse(f"for each in {ast.unparse(node.value.value)}: yield each").body[0]
        return node

    def visit_Name(self, node: ast.expr) -> ast.AST:
        new_name = self.renamed.get(ast.unparse(node))
        is_read = isinstance(getattr(node, "ctx", None), ast.Load)
        return ast.parse(new_name, mode="eval").body if new_name and is_read else self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)


if __name__ == "__main__":
    TARGET.write_text(async_source())
