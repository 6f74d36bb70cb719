"""A book's mechanics, read without running them: what they import, and which data they reach."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}


@dataclass(frozen=True)
class Needs:
    """Each of `data` is the names that follow `rules`.

    `reaches` is every dotted name that an import may lead to, with the leading dots of a relative one.
    `words` is every name and string in the code, in lower case.
    """

    data: frozenset[tuple[str, ...]]
    reaches: frozenset[str]
    words: frozenset[str]
    code: bytes
    """The source without its comments and docstrings."""


def source_files(name: str, path: Path) -> Mapping[str, Path]:
    """The Python files of one named module, by their path in its archive."""
    if path.is_file():
        return {f"{name}.py": path}
    inside = (file.relative_to(path) for file in sorted(path.rglob("*.py")))
    modules = (file for file in inside if all(part.isidentifier() for part in file.with_suffix("").parts))
    return {f"{name}/{file.as_posix()}": path / file for file in modules}


@lru_cache(maxsize=1024)
def _parsed(source: bytes) -> ast.Module:
    """Empty for a file that does not parse: importing it has already reported that."""
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.parse("")


def imports_in(source: bytes) -> Iterator[tuple[str, int]]:
    """Each absolute import with its line, but for those that may fail or never run."""
    return _imports(_parsed(source))


def _imports(node: ast.AST) -> Iterator[tuple[str, int]]:
    match node:
        case ast.Import(names=names):
            yield from ((alias.name, node.lineno) for alias in names)
        case ast.ImportFrom(module="rulebook", names=names):
            yield from ((f"rulebook.{alias.name}", node.lineno) for alias in names)
        case ast.ImportFrom(module=str(module), level=0):
            yield module, node.lineno
    skipped = _optional_statements(node)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr | ast.arguments) and child not in skipped:
            yield from _imports(child)


def _optional_statements(node: ast.AST) -> list[ast.stmt]:
    """The body of `if TYPE_CHECKING:`, or of a `try:` that catches a failed import."""
    match node:
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            return node.body
        case ast.Try(handlers=handlers):
            caught = (name for handler in handlers if handler.type for name in ast.walk(handler.type))
            if any(isinstance(name, ast.Name) and name.id in _IMPORT_ERRORS for name in caught):
                return node.body
    return []


def _step(node: ast.AST | None, owner: ast.AST) -> str | None:
    """The name that `node` looks up in `owner`, if it is written out."""
    match node:
        case ast.Attribute(attr=name) | ast.Subscript(slice=ast.Constant(str(name))) if node.value is owner:
            return name
    return None


def _data(parents: Mapping[ast.AST, ast.AST]) -> Iterator[tuple[str, ...]]:
    """Each path that the code looks up in `rules`, or gives to `OneOf`."""
    names: dict[str, str] = {}
    for node in parents:
        if isinstance(node, ast.alias):
            bound = {"rules": "rules", "OneOf": "OneOf"} if node.name == "*" else {}
            names |= bound or {node.asname or node.name.partition(".")[0]: node.name}

    def meaning(node: ast.AST) -> str | None:
        """What an imported name, or an attribute of one, is called where it comes from."""
        if isinstance(node, ast.Attribute):
            return node.attr if meaning(node.value) else None
        return names.get(node.id) if isinstance(node, ast.Name) else None

    for node in parents:
        if isinstance(node, ast.Call) and meaning(node.func) == "OneOf":
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
            written = given[0].value if given and isinstance(given[0], ast.Constant) else None
            yield tuple(written.split("/")) if isinstance(written, str) else ()
        elif meaning(node) == "rules":
            path = []
            while (step := _step(parents.get(node), node)) is not None:
                path.append(step)
                node = parents[node]
            yield tuple(path)


def _reaches(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            yield from ("." * level + ".".join(filter(None, (module, alias.name))) for alias in names)
        case ast.Call(
            ast.Name("import_module") | ast.Attribute(attr="import_module"), [ast.Constant(str(name))]
        ):
            yield name


def _drop_docstrings(node: ast.AST) -> None:
    body = getattr(node, "body", None)
    if isinstance(body, list) and body:
        code = [
            line for line in body if not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        ]
        body[:] = code or [ast.Pass()]


@lru_cache(maxsize=1024)
def needs(source: bytes) -> Needs:
    tree, reads_docstrings = _parsed(source), b"__doc__" in source or b"getdoc" in source
    nodes: list[ast.AST] = [tree]
    parents = {}
    for node in nodes:  # One walk serves every question, and the list grows as it goes.
        if not reads_docstrings:
            _drop_docstrings(node)
        for child in ast.iter_child_nodes(node):
            parents[child] = node
            nodes.append(child)
    return Needs(
        data=frozenset(_data(parents) if b"rules" in source or b"OneOf" in source else ()),
        reaches=frozenset(name for node in nodes for name in _reaches(node)),
        words=frozenset(v.casefold() for node in nodes for v in vars(node).values() if isinstance(v, str)),
        code=ast.unparse(tree).encode(),
    )
