"""Makes a card of each entry, from a page of entries or from a whole collection."""

from dataclasses import replace

from rulebook.model.book import Book, Page
from rulebook.model.tree import Node
from rulebook.outputs.appendices import collection_title
from rulebook.outputs.options import bundled
from rulebook.outputs.papers import Paper, card_size
from rulebook.outputs.print.blocks import Blocks
from rulebook.outputs.print.inlines import Surroundings
from rulebook.outputs.print.nodes import Element, TypstNode, elements, plain


def card_paper(size: str, sheet: Paper) -> Paper:
    """The page of a card of that name or size."""
    form = bundled("print/handouts.yaml")["cards"]
    width, height = card_size(size)
    share = min(1, width / form["page"]["width"])
    scaled = {name: length * share for name, length in form["page"].items()}
    scaled |= {"width": width, "height": height, "size": max(scaled["size"], form["smallest"])}
    return replace(sheet, **scaled)


def page_cards(page: Page, around: Surroundings, measure: float) -> list[Element]:
    """The entries that `page` shows, each marked with the heading that it stands under."""
    reader = Blocks(page, around, measure)
    cards, deck = [], page.title
    for element in reader.root.select(".//h2[not(ancestor::section)] | .//section[@data-entry]"):
        if element.tag == "h2":
            deck = plain(reader.flow(element)).strip()
        else:
            cards.append(_card(reader.flow(element), deck))
    return cards


def collection_cards(book: Book, collection: str, around: Surroundings, measure: float) -> list[Element]:
    """Every entry of a collection: as its own page shows it in full, or else in the default layout."""
    read: dict[str, tuple[Blocks, dict[str | None, Node]]] = {}

    def shown(page: Page, entry: str) -> list[TypstNode]:
        if page.path not in read:
            reader = Blocks(page, around, measure)
            sections = reversed(reader.root.select(".//section"))
            read[page.path] = reader, {section.entry: section for section in sections}
        reader, found = read[page.path]
        return reader.flow(found[entry]) if entry in found else []

    cards = []
    for entry in book.whole_data.collections()[collection]:
        home = book.rules[entry.id].page if entry.id in book.rules else None
        blocks = (home and shown(book.pages[home], entry.id)) or shown(book.entry_page(entry), entry.id)
        cards.append(_card(blocks, collection_title(collection)))
    return cards


def _card(blocks: list[TypstNode], deck: str) -> Element:
    """Its heading is the card's title, and the first picture that stands alone is its art."""
    name = ""
    match blocks:
        case [{"t": "heading", "c": list(title)}, *rest]:
            name, blocks = plain(title), rest
    art = None
    for block in blocks:
        pictures = [element for element in elements([block]) if element["t"] == "picture"]
        if len(pictures) == 1 and not plain([block]).strip():
            art, blocks = pictures[0]["file"], [other for other in blocks if other is not block]
            break
    for element in elements(blocks):
        if element["t"] in ("table", "box"):
            element["whole"] = False
    return {"t": "card", "title": name, "deck": deck, "art": art, "c": blocks}
