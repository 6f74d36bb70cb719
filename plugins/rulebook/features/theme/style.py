"""A design on the site and in an EPUB: the classes that a page is given, and the CSS for them."""

from pathlib import Path

from rulebook.features.theme.boxes import add_drop_capitals, arrange_boxes
from rulebook.features.theme.designs import Design, DesignOptions, design_of, own_colours
from rulebook.features.theme.figures import arrange_pictures
from rulebook.markup import markup
from rulebook.model.tree import Node

_FOLDER = Path(__file__).with_name("designs")


def arrange(tree: Node, design: Design) -> None:
    """Mark up the boxes, pictures and drop capitals in `tree`."""
    arrange_boxes(tree)
    arrange_pictures(tree)
    if design.drop_capitals:
        add_drop_capitals(tree)


def design_css(options: DesignOptions) -> str:
    """The design's own rules, then the faces and colours that its author chose."""
    design = design_of(options)
    names = ["paperback", design.name, "boxes", *(["large-print"] if design.large_print else [])]
    sheets = [(_FOLDER / f"{name}.css").read_text("utf-8") for name in dict.fromkeys(names)]
    return "\n".join(
        [*sheets, markup("theme/choices.css.jinja", design=design, colours=own_colours(options))]
    )
