"""The document as data. A node is text, or a mapping whose `t` names a form in `typst/forms.typ`.

A node's content is under `c`; a node made of several parts has a list of contents under `items`.
"""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

Element = dict[str, Any]
TypstNode = str | Element


def as_json(value: object) -> bytes:
    """As Typst is handed it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def plain(nodes: Iterable[TypstNode]) -> str:
    """The words that `nodes` show in the running text, with a line break for each new line."""
    parts: list[str] = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(node)
        elif node["t"] == "break":
            parts.append("\n")
        elif node["t"] == "elsewhere":
            parts.append(f" ({node['text']})")
        elif node["t"] != "note":
            parts.append(node.get("text", "") + plain(node.get("c", ())))
            for item in node.get("items", ()):
                parts += plain(item), "\n"
            if node["t"] == "par":
                parts.append("\n")
    return "".join(parts)


def elements(nodes: Iterable[TypstNode]) -> list[Element]:
    """Every element among `nodes` and inside them, in reading order."""
    found = []
    for node in nodes:
        if not isinstance(node, str):
            found.append(node)
            if "c" in node:
                found += elements(node["c"])
            if "items" in node:
                found += elements(chain.from_iterable(node["items"]))
    return found


def trimmed(nodes: list[TypstNode]) -> list[TypstNode]:
    """A run of inline nodes without doubled spaces, or spaces at the ends of its lines."""
    run: list[TypstNode] = []
    for node in nodes:
        last = run[-1] if run else None
        if not isinstance(node, str):
            if node["t"] == "break" and isinstance(last, str):
                run[-1] = last.rstrip(" ")
            run.append(node)
        elif isinstance(last, str):
            run[-1] = last + (node.lstrip(" ") if last.endswith(" ") else node)
        elif text := (node.lstrip(" ") if last is None or last["t"] == "break" else node):
            run.append(text)
    if run and isinstance(run[-1], str):
        run[-1] = run[-1].rstrip(" ")
    return [node for node in run if node]
