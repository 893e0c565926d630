"""Writes values as Python source, so that one text can be run here and printed for the user."""

import ast
import inspect
import keyword
import re
import sys
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from types import ModuleType
from typing import Any

from sgdcheck.errors import Error

# The names that scripts use for themselves.
TAKEN = re.compile(
    r"[a-fx](_grad|_gradients)?|steps?|tensor|found|due|make|take_step|state|seen|optimiser|scheduler"
    r"|saved|fresh|moved|numbers|rates|params|gradients|updates"
)


def indented(lines: Iterable[str]) -> list[str]:
    return ["    " + line for line in lines]


def public_module(value: Any, name: str) -> str | None:
    """The shortest name of a module that has the value under this name."""
    parts = str(getattr(value, "__module__", "")).split(".")
    for length in range(1, len(parts) + 1):
        module = ".".join(parts[:length])
        scope = getattr(sys.modules.get(module), "__dict__", {})
        is_a_test = module == "__main__" or "sgdcheck" in scope or "gate" in scope
        if scope.get(name) is value and not is_a_test:
            return module
    return None


def definition_of(function: Any) -> str:
    text = textwrap.dedent(inspect.getsource(function)).rstrip()
    if function.__name__ != "<lambda>":
        return text
    tree = ast.parse("".join(inspect.findsource(function)[0]))
    code = function.__code__
    [node] = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda)
        and node.lineno == code.co_firstlineno
        and [one.arg for one in node.args.args] == list(code.co_varnames[: code.co_argcount])
    ]
    return ast.unparse(node)


class Names:
    """The objects that scripts refer to, and the lines that would define them elsewhere."""

    def __init__(self) -> None:
        self.objects: dict[str, Any] = {}

    def text(self, value: Any, hint: str) -> str:
        if isinstance(value, float):
            return repr(float(value)) if abs(value) < float("inf") else f'float("{value}")'
        if value is None or type(value) in (bool, int, str):
            return repr(value)
        if type(value) in (tuple, list):
            items = ", ".join(self.text(item, hint) for item in value)
            return f"[{items}]" if type(value) is list else f"({items}{',' * (len(value) == 1)})"
        name = getattr(value, "__name__", "")
        name = name if name.isidentifier() else hint
        while TAKEN.fullmatch(name) or self.objects.setdefault(name, value) is not value:
            name += "_"
        return name

    def keywords(self, arguments: Mapping[str, Any]) -> list[str]:
        for name in arguments:
            if not name.isidentifier() or keyword.iskeyword(name):
                raise Error(f"{name!r} is not the name of an argument")
        return [f"{name}={self.text(value, name)}" for name, value in arguments.items()]

    def definitions(self, script: str) -> list[str]:
        lines: dict[str, str] = {}
        self.define_those_in(script, self.objects, lines)
        is_import = {line: line.startswith(("import ", "from ")) for line in lines.values()}
        imports = sorted(filter(is_import.get, is_import), key=lambda line: (line[0] == "f", line))
        return imports + [line for line in is_import if not is_import[line]]

    def define_those_in(self, text: str, scope: Mapping[str, Any], lines: dict[str, str]) -> None:
        nodes = list(ast.walk(ast.parse(text)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        for name in (node.id for node in names):
            if name in scope and name not in lines and name not in own:
                lines[name] = ""
                line = self.definition(name, scope[name], lines)
                del lines[name]
                lines[name] = line

    def definition(self, name: str, value: Any, lines: dict[str, str]) -> str:
        if isinstance(value, ModuleType):
            return f"import {value.__name__}" + f" as {name}" * (name != value.__name__)
        own = getattr(value, "__name__", name)
        if module := public_module(value, own):
            return f"from {module} import {own}" + f" as {name}" * (name != own)
        with suppress(OSError, TypeError, ValueError, SyntaxError):
            text = definition_of(value)
            scope = dict(vars(sys.modules[value.__module__]))
            if inspect.isfunction(value):
                scope |= inspect.getclosurevars(value).nonlocals
            scope.pop(own, None)
            self.define_those_in(text, scope, lines)
            if own == "<lambda>":
                return f"{name} = {text}"
            return f"\n{text}\n" + f"{name} = {own}\n" * (name != own)
        if type(value).__module__ == "builtins" and not callable(value):
            return f"{name} = {value!r}"
        return f"{name} = ...  # {type(value).__name__}: put yours here"
