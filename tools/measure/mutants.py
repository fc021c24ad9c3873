"""Mutants are mutmut's small faults. Each can be planted in the running program, with no file changed."""

import ast
import difflib
import importlib
import inspect
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from types import CodeType
from typing import NamedTuple

import libcst
from mutmut.mutation.file_mutation import Mutation, create_mutations


class Mutant(NamedTuple):
    path: Path
    module: libcst.Module
    mutation: Mutation

    @property
    def lines(self) -> range:
        span = self.mutation.source_span
        assert span
        return range(span.start_line, span.end_line + 1)

    def source(self) -> str:
        mutated = self.module.deep_replace(self.mutation.original_node, self.mutation.mutated_node)
        return str(mutated.code)

    def function(self, source: str) -> tuple[str, ast.FunctionDef]:
        """The one that the fault is in, with its qualified name."""
        for node in ast.parse(source).body:
            owner = f"{node.name}." if isinstance(node, ast.ClassDef) else ""
            for each in node.body if isinstance(node, ast.ClassDef) else [node]:
                if isinstance(each, ast.FunctionDef) and self.lines[0] <= (each.end_lineno or 0):
                    return owner + each.name, each
        raise LookupError(self.path)

    def plant(self) -> None:
        """It stays for the life of the process."""
        source = self.source()
        name, definition = self.function(source)
        module = importlib.import_module(".".join(self.path.with_suffix("").parts).removesuffix(".__init__"))
        function = inspect.unwrap(reduce(getattr, name.split("."), module))  # type: ignore[arg-type]
        function = getattr(function, "__func__", function)
        function.__code__ = next(
            code for code in _codes_in(compile(source, self.path, "exec")) if code.co_qualname == name
        )
        if self.lines[0] < definition.body[0].lineno:
            arguments = definition.args
            function.__defaults__ = tuple(
                eval(ast.unparse(each), vars(module)) for each in arguments.defaults
            )
            function.__kwdefaults__ = {
                argument.arg: eval(ast.unparse(default), vars(module))
                for argument, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
                if default
            }

    def __str__(self) -> str:
        changes = difflib.unified_diff(self.module.code.splitlines(), self.source().splitlines(), n=0)
        lines = [f"    {line[0]} {line[1:].strip()}" for line in list(changes)[3:]]
        return "\n".join([f"{self.path}:{self.lines[0]}", *lines])


def mutants_in(path: Path) -> list[Mutant]:
    module, mutations, _, _ = create_mutations(str(path), path.read_text(encoding="utf-8"))
    return [
        Mutant(path, module, mutation)
        for mutation in mutations
        if isinstance(mutation.contained_by_top_level_function, libcst.FunctionDef)
    ]


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes_in(inner)
