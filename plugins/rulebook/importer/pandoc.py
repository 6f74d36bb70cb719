"""Runs pandoc, and walks the JSON tree in which it gives a document."""

import json
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

from rulebook.model.faults import BookError, Fault, Location

Element = dict[str, Any]
"""A block or an inline: its type under "t", and its content under "c"."""

NO_ATTRIBUTES: list[Any] = ["", [], []]
_MARKDOWN = "commonmark+pipe_tables+footnotes+strikeout+tex_math_dollars"


def read(content: bytes, kind: str, name: str) -> Element:
    """The document in a `docx` or `odt` file, with its tracked changes accepted and its comments dropped."""
    document: Element = json.loads(_run(content, name, f"--from={kind}", "--to=json"))
    return document


def to_markdown(document: Element, blocks: list[Element], name: str) -> bytes:
    """These blocks of `document`, as Markdown."""
    part = json.dumps(document | {"meta": {}, "blocks": blocks}).encode()
    return _run(part, name, "--from=json", f"--to={_MARKDOWN}", "--wrap=none", "--eol=lf")


def _run(content: bytes, name: str, *options: str) -> bytes:
    try:
        from pypandoc import get_pandoc_path  # type: ignore[import-untyped]

        program = get_pandoc_path()
    except (ImportError, OSError):
        message = (
            "importing needs pandoc, which is too large for every install; run: pip install pypandoc-binary"
        )
        raise BookError([Fault(Location(name), message)]) from None
    # The sandbox stops a document from making pandoc read any other file or address.
    done = subprocess.run([program, "--sandbox", *options], input=content, capture_output=True, check=False)
    if done.returncode:
        reason = " ".join(done.stderr.decode(errors="replace").split())
        raise BookError([Fault(Location(name), f"pandoc cannot read this file: {reason:.200}")])
    return done.stdout


def element(kind: str, content: object = None) -> Element:
    return {"t": kind} if content is None else {"t": kind, "c": content}


def rewritten(tree: Any, change: Callable[[Element], list[Element]]) -> Any:
    """`tree` with each element of a list, innermost first, replaced by those that `change` gives for it."""
    if isinstance(tree, dict):
        return tree | {"c": rewritten(tree["c"], change)} if "c" in tree else tree
    if not isinstance(tree, list):
        return tree
    items = (rewritten(item, change) for item in tree)
    return [new for item in items for new in (change(item) if isinstance(item, dict) else [item])]


def elements(tree: Any) -> Iterator[Element]:
    """Every element in `tree`, outermost first."""
    if isinstance(tree, dict):
        yield tree
        yield from elements(tree.get("c"))
    elif isinstance(tree, list):
        for item in tree:
            yield from elements(item)


def words(tree: Any) -> str:
    """The text of `tree`, without its footnotes."""
    found = elements(rewritten([tree], lambda each: [] if each["t"] == "Note" else [each]))
    spaces = ("Space", "SoftBreak", "LineBreak", "Para", "Plain")
    return " ".join("".join(e["c"] if e["t"] == "Str" else " " * (e["t"] in spaces) for e in found).split())
