"""Obsidian's and pandoc's `^[footnotes]`, which are written where they are cited."""

import re
from itertools import count
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

_PLAIN = r"\\.|[^\[\]\\]"
_TOKEN = re.compile(
    rf"""(`+).+?\1 | \\. | \[\^(?P<name>[^\]]+)\]
       | \^\[(?P<note>(?:{_PLAIN}|\[(?:{_PLAIN})*+\])++)\](?!\()""",
    re.VERBOSE | re.DOTALL,
)


class InlineNotes(Treeprocessor):
    """Makes each an ordinary footnote, just before those are gathered. A cell from data can have none."""

    def run(self, root: Element) -> None:
        if "^[" not in "".join(root.itertext()):
            return
        notes = self.md.treeprocessors["footnote"].footnotes.footnotes  # type: ignore[attr-defined]
        names, cited = (f"inline-{number}" for number in count(1)), []

        def cite(token: re.Match[str]) -> str:
            if not token["note"]:
                cited.append(token["name"])
                return token[0]
            if self.md.treeprocessors["rulebook-unwrap"].lone_paragraph:  # type: ignore[attr-defined]
                return f" ({token['note']})"
            cited.append(next(name for name in names if name not in notes))
            notes[cited[-1]] = token["note"]
            return f"[^{cited[-1]}]"

        def read(element: Element) -> None:
            if element.text and not isinstance(element.text, AtomicString):
                element.text = _TOKEN.sub(cite, element.text)
            for child in element:
                read(child)
                child.tail = child.tail and _TOKEN.sub(cite, child.tail)

        read(root)
        # Footnotes are numbered in the order of their definitions, and these have none.
        for name in dict.fromkeys([*cited, *notes]):
            if name in notes:
                notes.move_to_end(name)
