"""The pictures that an author gives for a book's covers and a card's back."""

from rulebook.model.faults import BookError, Fault, Location
from rulebook.outputs.papers import MM_PER_INCH
from rulebook.outputs.pictures import Picture, Unprintable
from rulebook.outputs.print.inlines import Surroundings
from rulebook.outputs.print.nodes import Element

_USUAL_BLEED = MM_PER_INCH / 8
_UNNOTICED_CROP = 0.03


def finished_picture(path: str, width: float, height: float, around: Surroundings) -> Element:
    """A picture for a whole cover of these millimetres. Its shape tells what `bleed` it was drawn with."""
    picture = cover_picture(path, width, height, around)

    def crop(bleed: float) -> float:
        shapes = picture["shape"], (width + 2 * bleed) / (height + 2 * bleed)
        return float(round(1 - min(shapes) / max(shapes), 3))

    bleed = min((0, _USUAL_BLEED), key=crop)
    if crop(bleed) > _UNNOTICED_CROP:
        message = f'"{path}" loses {crop(bleed):.0%} at its edges to fill {width:g} × {height:g} mm'
        around.faults.append(Fault(Location("mkdocs.yml"), message, fatal=False))
    return {"file": picture["file"], "bleed": bleed}


def cover_picture(path: str, width: float, height: float, around: Surroundings) -> Picture:
    """The picture at `path` under `docs/`, with only the pixels that fill these millimetres and a bleed."""
    try:
        picture = around.pictures.asset(path)
    except Unprintable as error:
        message = f'cannot print the cover "{path}": {error}'
        raise BookError([Fault(Location("mkdocs.yml"), message)]) from error
    beyond = 2 * max(around.bleed, _USUAL_BLEED)
    return around.pictures.fitted(picture, max(width + beyond, (height + beyond) * picture["shape"]))
