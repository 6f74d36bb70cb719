"""Takes out what is private: comments, and the sections and entries that are for other readers."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lxml import etree
from markupsafe import Markup

from rulebook.data.loader import Data
from rulebook.data.values import Items, Name, Prose, Record, locate, prose
from rulebook.mechanics.keys import field, key_of
from rulebook.model.audience import Audience
from rulebook.model.faults import Fault
from rulebook.model.footnotes import drop_uncited_footnotes
from rulebook.model.tree import Heading, Node, make
from rulebook.render.scanner import without_closed_notes, without_notes
from rulebook.render.stash import current, inline

_EXCERPT_END = "more"
"""The one comment that is kept, since Material's blog cuts a post's excerpt there."""

_MISSPELT_ATTRIBUTE = "descendant::*/@*[starts-with(name(), 'only:') or name() = '_only']/.."
_BRACED_TEXT = (
    "descendant::text()[contains(., '{')][not(ancestor::code or ancestor::script or ancestor::style)]"
)
_MARK_AS_TEXT = re.compile(r"\{[^{}]*only *=|\{:? *(?:[#._]|\w+=|(?=only))[^{}]*only *:", re.IGNORECASE)


def fault_marks(numbers: Iterable[int]) -> Markup:
    """What stands where an expression failed, so that a fault in a part that is left out can be dropped."""
    return Markup("".join(inline(f'<span data-fault="{number}"></span>') for number in numbers))


def take_private(root: Node, audience: Audience) -> Node:
    """Move all that `audience` may not see out of `root`, and give a node that holds it."""
    taken = make("body")
    for comment in list(root.iter(etree.Comment)):
        if (comment.text or "").strip() != _EXCERPT_END:
            taken.append(make("template", comment.text))
            comment.drop_tree()
    for note in drop_uncited_footnotes(root):
        message = "nothing on this page refers to this footnote, so it is left out"
        current().report(f"[^{note.attrib['id'].partition(':')[2]}]:", message)
        taken.append(note)
    if marked := root.having("only"):
        for node in marked:
            if root in node.lineage() and not audience.admits(node.get("only")):
                _take_marked(node, taken)
            del node.attrib["only"]
        _drop_private_definitions(root, taken)
        taken.extend(drop_uncited_footnotes(root))
        excused = set(taken.xpath(".//@data-fault"))
        current().faults[:] = [fault for n, fault in enumerate(current().faults) if str(n) not in excused]
    places = [node for node in root.iter("template") if "data-defines" in node.attrib]
    for place in places:
        place.drop_tree()
    if places or marked:
        etree.strip_attributes(root, "data-uses")
    return taken


def _take_marked(node: Node, taken: Node) -> None:
    """Move `node` into `taken`; a heading takes its section with it."""
    parts = [node]
    if isinstance(node, Heading):
        # The page's footnotes stand at its end, wherever they were written.
        parts += (part for part in node.section() if part.get("class") != "footnote")
        _check_it_hides(node, parts[1:])
        for part in parts:
            # Words between two elements are the section's too.
            taken.append(make("p", part.tail))
            part.tail = None
    for part in parts:
        taken.append(part.copy())
        part.drop_tree()


def _drop_private_definitions(root: Node, taken: Node) -> None:
    """What the published text takes from a definition that stood in a private part is private too."""
    names = set(taken.xpath(".//@data-defines"))
    for node in root.having("data-uses") if names else ():
        if (name := node.attrib["data-uses"]) not in names:
            continue
        if node.tag != "abbr":
            message = f"{name} is defined in a part for other readers, so the published text goes without it"
            current().report(f"{name}:", f"{message}; if it is for all, move it out of that part")
        taken.append(make("a", None, {"href": node.get("href") or node.get("src") or ""}))
        if node.tag == "sup":
            node.drop_tree()
        else:
            node.text = node.get("alt", node.text)
            node.drop_tag()


def report_unread_marks(root: Node) -> None:
    """A mark that is misspelt or misplaced hides nothing, or hides a heading's words and not its section."""
    unread = root.select(_MISSPELT_ATTRIBUTE)
    for text in root.xpath(_BRACED_TEXT):
        if _MARK_AS_TEXT.search(text):
            unread.append(text.getparent().getparent() if text.is_tail else text.getparent())
    for node in root.having("only"):
        unread += (
            above
            for above in node.lineage()
            if isinstance(above, Heading)
            and above.get("only") is None
            and above.text_content().strip() == node.text_content().strip()
        )
    for node in unread:
        message = "this reader's mark hides nothing; put {only=gm} on a line of its own under a paragraph"
        if any(isinstance(above, Heading) for above in node.lineage()):
            message = "this heading's reader cannot be read; end the heading with {only=gm} or {#id only=gm}"
        current().report(max(map(str, node.itertext()), key=len, default="only").strip(), message, fatal=True)


def _check_it_hides(heading: Heading, section: list[Node]) -> None:
    following = heading.getnext()
    if not section and isinstance(following, Node) and following.entry:
        message = "the entries after this heading are not under it; give them a deeper `level`"
        current().report(heading.text_content().strip(), message, fatal=True)


def prune_contents(root: Node, listed: set[str]) -> None:
    """Leave in a `[TOC]` only the headings at these anchors. It was written before any was taken out."""
    for item in root.select("descendant::div/@class[contains(., 'toc')]/..//li[a[starts-with(@href, '#')]]"):
        if item[0].get("href", "")[1:] not in listed:
            item.drop_tree()


def public_text(value: object) -> object:
    """A value from data, less any notes to self if it is text."""
    if not isinstance(value, str) or (text := without_notes(value)) == value:
        return value
    return prose(text, value._at) if isinstance(value, Prose) else text


def data_for(data: Data, audience: Audience) -> Data:
    """`data`, changed in place to hold no record that is for other readers, and no note in plain text."""
    seen: set[int] = set()

    def admitted(value: object) -> bool:
        return not isinstance(value, Record) or audience.admits(field(value, "_only"))

    def prune(value: Any) -> None:
        if isinstance(value, Record | Items) and id(value) not in seen:
            seen.add(id(value))
            keys = list(value) if isinstance(value, Record) else range(len(value) - 1, -1, -1)
            for key in keys:
                if not admitted(value[key]):
                    del value[key]
                elif type(value[key]) is str:
                    value[key] = without_closed_notes(value[key])
                elif isinstance(value[key], Name) and without_closed_notes(value[key]) != value[key]:
                    message = "a name is published whole; move its note to a field such as `_note`"
                    faults.append(Fault(locate(value, key), message))
                else:
                    prune(value[key])

    faults = [
        Fault(locate(file, key), "`_only` marks one entry, not a whole file; put it on each entry")
        for file in data.files.values()
        if isinstance(file, Record) and (key := key_of(file, "_only"))
    ]
    for file in data.files.values():
        prune(file)
    collections = {
        name: kept
        for name, entries in data.collections.items()
        if (kept := tuple(entry for entry in entries if id(entry.fields) in seen))
    }
    return replace(data, collections=collections, faults=(*data.faults, *faults))
