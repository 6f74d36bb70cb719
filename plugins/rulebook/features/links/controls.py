"""Adds to a page each rule's link control, and to each entry the list of what refers to it."""

from rulebook.languages.wording import Wording
from rulebook.markup import macros, markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.tree import Heading, Node, parse


def add_controls(book: Book, page: Page, tree: Node, label: Wording) -> None:
    for mark in tree.select(".//span[@class='rb-origin'][@title]"):
        mark.attrib.update({"role": "button", "tabindex": "0"})
    if not page.homes:
        return
    root = root_of(page.url)
    (control,) = parse(markup("links/control.html", label=label)).select("*")
    for home in tree.having("id"):
        if key := page.homes.get(home.attrib["id"]):
            link = control.copy()
            link.set("href", f"{root}r/{key}/")
            if isinstance(home, Heading):
                home.append(link)
                if book.rules[key].entry and (referrers := book.referrers.get(key)):
                    _end(home, macros("links/parts.html")["referred_to_by"](referrers, root, label))
            elif home.tag == "tr":
                origin = home[0].find("span[@class='rb-origin']")
                home[0].insert(len(home[0]) if origin is None else home[0].index(origin), link)


def _end(heading: Heading, html: str) -> None:
    """Add `html` where a rule ends: with its section if it has one, or else at the next heading."""
    _, box, *_ = heading.lineage()
    if box.tag == "section" and box[0] is heading:
        box.add(html)
        return
    last: Node = heading
    for node in heading.itersiblings("*"):
        if node.every(Heading) or node.has_class("footnote"):
            break
        last = node
    last.addnext(parse(html)[0])
