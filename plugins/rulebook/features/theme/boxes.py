"""Gives sidebars, stat blocks, handouts and drop capitals their classes, for the site, print and EPUB."""

from rulebook.model.tree import Heading, Node

HANDOUTS = ("letter", "cutting", "report")
# These show no title unless the author gives one; other boxes show the name of their kind.
KINDS = ("sidebar", "read-aloud", "epigraph", "statblock", *HANDOUTS)
SHORTEST_WITH_DROP_CAPITAL = 140


def arrange_boxes(tree: Node) -> None:
    """Changes `tree` in place."""
    for holder in tree.select("descendant::div/@class[contains(., 'statblock')]/.."):
        if holder.has_class("statblock") and not holder.has_class("admonition"):
            _box_entries(holder)
    for box in tree.select("descendant::div/@class[contains(., 'admonition')]/.."):
        kind = next((kind for kind in KINDS if box.has_class(kind)), None)
        for title in box.select("p[@class='admonition-title']") if kind else ():
            if title.text_content().strip().lower().replace(" ", "-") == kind:
                title.drop_tree()
        for last in box.select("p[position() > 1][last()]") if kind == "epigraph" else ():
            if last.text_content().lstrip().startswith(("—", "–", "--")):
                last.classes.add("rb-source")


def add_drop_capitals(tree: Node) -> None:
    """Mark the paragraph that opens each chapter, if it is long enough to go round a capital."""
    before = " or ".join(f"contains(@class, '{name}')" for name in ("opener", "epigraph", "rb-downloads"))
    for first in tree.select(f"h1/following-sibling::*[not({before})][1][self::p]"):
        long = len(first.text_content()) >= SHORTEST_WITH_DROP_CAPITAL
        if long and (first.text or "")[:1].isupper():
            first.classes.add("drop-cap")


def _box_entries(holder: Node) -> None:
    """A box for each entry in `holder`, with the entry's name as its title; or one box, if it holds none."""
    entries = holder.select(".//section[@data-entry]")
    holder.classes.remove("statblock")
    for box in entries or [holder]:
        box.classes.update(("admonition", "statblock"))
        if len(box) and isinstance(box[0], Heading):
            box[0].classes.add("admonition-title")
