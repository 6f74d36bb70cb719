"""The size, place and caption that an author gives a picture."""

import re
from dataclasses import dataclass

from rulebook.model.tree import Node, make

PLACINGS = ("left", "right", "wide", "edge", "full-page", "full-bleed", "opener")

_LENGTH = re.compile(r"(\d+(?:\.\d*)?|\.\d+)\s*(mm|cm|in|pt|px|rem|em|%|)")


@dataclass(frozen=True)
class Length:
    """A length as CSS writes it."""

    amount: float
    unit: str

    def __str__(self) -> str:
        return f"{self.amount:g}{self.unit}"


def given_length(image: Node, side: str) -> Length | None:
    """The "width" or "height" in a picture's `style`, or else in its attribute."""
    declared = (rule.partition(":") for rule in image.get("style", "").lower().split(";"))
    styled = [value.removesuffix("!important") for name, _, value in declared if name.strip() == side]
    found = _LENGTH.fullmatch((styled[-1] if styled else image.get(side, "")).strip().lower())
    return Length(float(found[1]), found[2] or "px") if found and float(found[1]) else None


def placing_of(node: Node) -> str | None:
    """Which of `PLACINGS` a picture or its figure asks for."""
    asked = [*node.get("class", "").split(), node.get("align")]
    return next((placing for placing in PLACINGS if placing in asked), None)


def arrange_pictures(tree: Node) -> None:
    """Put each picture with a placing or a caption in a figure, and each size where a browser reads it."""
    for image in tree.select(".//img"):
        figure = _figure(image)
        lengths = {side: length for side in ("width", "height") if (length := given_length(image, side))}
        if figure is not None and placing_of(figure) in ("left", "right"):
            width = lengths.get("width")
            # A floated figure shrinks to its picture, so a percentage must be put on the figure.
            if width and width.unit == "%":
                figure.set("style", f"width:{width}")
                lengths["width"] = Length(100, "%")
        if {length.unit for length in lengths.values()} - {"px"} or list(lengths) == ["height"]:
            sizes = [f"{side}:{length}" for side, length in lengths.items()]
            image.set("style", ";".join(filter(None, [image.get("style"), *sizes])))
            for side in lengths:
                image.attrib.pop(side, None)


def _figure(image: Node) -> Node | None:
    """The figure that now holds `image`, if it is to have one."""
    shown, holder, *outer = [*image.lineage(), image]
    if holder.tag == "a" and _holds_only(holder, shown):
        shown, holder, *outer = holder, *outer
    placing, alone = placing_of(image), holder.tag == "p" and _holds_only(holder, shown)
    figure = outer[0] if alone and outer[0].tag == "figure" else holder
    if figure.tag == "figure":
        if len(figure.xpath(".//img | .//text()[normalize-space()][not(ancestor::figcaption)]")) > 1:
            return None
    elif alone and (placing or image.get("title")):
        figure.tag = "figure"
        if caption := image.attrib.pop("title", None):
            figure.append(make("figcaption", caption))
    elif holder.tag == "p" and placing in ("left", "right"):
        figure = make("figure")
        holder.addprevious(figure)
        place = make("span")
        shown.addprevious(place)
        place.tail, shown.tail = shown.tail, None
        figure.append(shown)
        place.drop_tree()
    else:
        return None
    figure.classes.update(filter(None, ("rb-picture", placing)))
    image.attrib.pop("align", None)
    return figure


def _holds_only(holder: Node, node: Node) -> bool:
    return list(holder) == [node] and not holder.text_content().strip()
