"""Works out how large a picture prints, from the size and the placing that its author gave it."""

from dataclasses import dataclass
from math import ceil

from rulebook.features.theme.figures import Length, given_length
from rulebook.model.tree import Node
from rulebook.outputs.papers import MM_PER_INCH, POINTS_PER_MM, Paper
from rulebook.outputs.pictures import Picture, Pictures
from rulebook.outputs.print.nodes import Element

LEAST_PPI = 200
# Shares of the text's height, or of a line for a picture with text beside it.
TALLEST = 0.78
TALLEST_OPENER = 0.5
ROOM_FOR_CAPTION = 0.08
USUAL_BESIDE, WIDEST_BESIDE = 0.4, 0.6
# In ems: the widest picture in a line of text that is taken for an icon.
WIDEST_ICON = 4

_PIXELS_PER_EM = 16


@dataclass(frozen=True)
class Frame:
    """Where a picture goes: on `paper`, among lines `measure` ems long, and alone or within a line."""

    paper: Paper
    bleed: float
    measure: float
    placing: str | None = None
    alone: bool = False

    @property
    def em(self) -> float:
        return self.paper.size / POINTS_PER_MM

    def millimetres(self, length: Length | None, whole: float) -> float | None:
        """A pixel is a sixteenth of the text's size, as on the site, and 100 % is `whole`."""
        units = {"mm": 1, "cm": 10, "in": MM_PER_INCH, "pt": 1 / POINTS_PER_MM, "%": whole / 100}
        units |= {"em": self.em, "rem": self.em, "px": self.em / _PIXELS_PER_EM}
        return length.amount * units[length.unit] if length else None


def sized(image: Node, picture: Picture, frame: Frame, pictures: Pictures) -> tuple[Element, str | None]:
    """The node that prints `image`, and a warning if it has too few pixels for its size."""
    width, height = _printed_size(image, picture, frame)
    # A cropped picture is drawn wider than what shows of it.
    drawn = max(width, height * picture["shape"])
    file = pictures.fitted(picture, drawn)["file"]
    node = {"t": "picture", "file": file, "width": round(width, 2), "height": round(height, 2)}
    inches = drawn / MM_PER_INCH
    if file.endswith(".svg") or round(picture["width"] / inches) >= LEAST_PPI:
        return node, None
    needed = f"{ceil(inches * LEAST_PPI)} × {ceil(inches * LEAST_PPI / picture['shape'])} pixels"
    smaller = f"{int(picture['width'] / LEAST_PPI * MM_PER_INCH)}mm"
    return node, (
        f"prints {width:.0f} mm wide at {picture['width'] / inches:.0f} ppi, and will look blurred; "
        f"for {LEAST_PPI} ppi it needs {needed}, or a width of {smaller}"
    )


def _printed_size(image: Node, picture: Picture, frame: Frame) -> tuple[float, float]:
    """The millimetres across and down that `image` takes. Only one that runs off the paper is cropped."""
    paper, shape = frame.paper, picture["shape"]
    line, depth = frame.measure * frame.em, paper.depth * frame.em
    width = frame.millimetres(given_length(image, "width"), line)
    height = frame.millimetres(given_length(image, "height"), depth)
    across = paper.width + 2 * frame.bleed
    if frame.placing == "full-bleed":
        return across, paper.height + 2 * frame.bleed
    if frame.placing in ("edge", "opener"):
        tallest = TALLEST_OPENER if frame.placing == "opener" and not height else TALLEST
        return across, min(height or across / shape, tallest * depth)

    widest, tallest = line, TALLEST * depth
    natural = frame.millimetres(Length(picture["width"], "px"), 0) or line
    if frame.placing in ("wide", "full-page"):
        natural = line
        tallest = (1 - ROOM_FOR_CAPTION) * depth if frame.placing == "full-page" else tallest
    elif frame.placing in ("left", "right"):
        natural, widest = min(natural, USUAL_BESIDE * line), WIDEST_BESIDE * line
        if (share := given_length(image.select("ancestor::figure")[-1], "width")) and share.unit == "%":
            width = frame.millimetres(share, line)
    elif not frame.alone and picture["width"] <= WIDEST_ICON * _PIXELS_PER_EM:
        natural = shape * frame.em
    asked = [size for size in (width, height and height * shape) if size] or [natural]
    fitting = min(*asked, widest, tallest * shape)
    return fitting, fitting / shape
