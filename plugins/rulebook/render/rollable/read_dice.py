"""Dice in a page that one of the book's readings takes."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from rulebook.dice import DiceError, TooCostly, parse
from rulebook.dice.answer_odds import answer_ways
from rulebook.dice.readings import find
from rulebook.dice.spelling import PLAIN
from rulebook.mechanics.readings import readings
from rulebook.model.tree import Die, Node
from rulebook.render.rollable.buttons import EMPHASIS, Run, insert_buttons, is_quiet, runs_with
from rulebook.render.rollable.mentions import Mention, mentions

_DIGIT = re.compile(r"\d")
_JOINED = re.compile(r"(?:[0-9A-Za-z#@.]|[-+]|[0-9] [-+*] )\Z")
# A roll that goes on, as "2d6 + Cool" does, has no answer until the reader has added the rest.
_ADDS = re.compile(r"\s*[+*]|-[A-Z0-9]|\s[-x]\s[A-Z0-9]|,?\s(?:plus|minus|(?:and )?add(?:ing)?)\b")
_GOES_ON = re.compile(rf"{_ADDS.pattern}|[0-9A-Za-z]|[.,/][0-9]")
_AMOUNTS = (
    r"(?:damage|dmg|harm|wounds?|stress|strain|healing|hp|hit (?:points?|dice)|points?|xp|coins?|gold|silver"
    r"|[gsc]p|rounds?|turns?|minutes?|hours?|days?|weeks?|months?|years?|feet|ft|metres|meters|miles)"
)
_AMOUNT_AFTER = re.compile(
    rf"\s*(?!(?:and|or|to|for|each|every|per|when|if|on)\b)(?:\w+ )?{_AMOUNTS}\b", re.IGNORECASE
)
_AMOUNT_BEFORE = re.compile(
    rf"\b(?:{_AMOUNTS}|(?:deal|take|suffer|heal|gain|lose|regain)s?)[\s:(]*\Z", re.IGNORECASE
)
_EFFORT = 10


def add_own_spellings(root: Node, here: Sequence[str], language: str) -> None:
    """Make a button of each roll that only a reading can read, such as `3d` or `d6+2 vs 2d10`."""
    patterns = [
        re.compile(each, re.IGNORECASE) for name in here for each in readings[name].spellings.values()
    ]
    for run in runs_with(root, _DIGIT):
        if any(each.search(run.text.translate(PLAIN)) for each in patterns) and not is_quiet(run.parent):
            insert_buttons(run, list(_spelled(run, patterns, language)))


def _spelled(run: Run, patterns: Sequence[re.Pattern[str]], language: str) -> Iterator[Mention]:
    text, done = run.text.translate(PLAIN), 0
    spans = sorted(
        (fit.span() for each in patterns for fit in each.finditer(text)), key=lambda s: (s[0], -s[1])
    )
    ordinary = list(mentions(run.text, language))
    for start, end in spans:
        touched = (dice for dice in ordinary if dice.start < end and start < dice.end)
        within = all(start <= dice.start and dice.end <= end and dice[:2] != (start, end) for dice in touched)
        if (
            start >= done
            and within
            and not _JOINED.search(text[:start][-4:])
            and not _GOES_ON.match(text, end)
        ):
            done = end
            yield Mention(start, end, run.text[start:end])


def name_readings(root: Node, here: Sequence[str], report: Callable[[str, str], None]) -> None:
    """Name the reading in each button that one takes. A button that its reading cannot answer is a fault."""
    for button in root.every(Die):
        if not button.notation or (_keeps_its_total(button) and _is_notation(button.notation)):
            continue
        try:
            # A reading replaces an `@faces` that came from the sentence, but not one the author wrote.
            asked = "@faces" in button.text_content()
            written = button.notation if asked else button.notation.removesuffix(" @faces")
            if read := find(written, readings, here):
                with suppress(TooCostly):
                    answer_ways(read, _EFFORT)
                button.set("data-dice", read.notation)
        except DiceError as error:
            report(button.text_content(), f"{button.text_content()} cannot be read: {error.message}")
            button.drop_tag()


def _is_notation(text: str) -> bool:
    try:
        return bool(parse(text))
    except DiceError:
        return False


def _keeps_its_total(button: Die) -> bool:
    """A table's own die, an amount such as "2d6 damage", or dice that the reader has more to add to."""
    lineage = list(button.lineage())
    if any(node.has_class("no-reading") or node.tag == "thead" for node in lineage):
        return True
    line = next(node for node in lineage[1:] if node.tag not in EMPHASIS)
    # A table's heading or a fact's name says what its dice are.
    names = line.xpath("self::dd/preceding-sibling::dt[1]")
    if line.tag == "td":
        place = len(line.xpath("preceding-sibling::*")) + 1
        names = line.xpath("ancestor::table[1]/thead/tr[last()]/*[$place]", place=place)
    texts = [(text, text.getparent() is button and text.is_text) for text in line.xpath(".//text()")]
    place = next((place for place, (_, own) in enumerate(texts) if own), len(texts))
    before = "".join(name.text_content() for name in names) + " " + "".join(text for text, _ in texts[:place])
    after = "".join(text for text, _ in texts[place + 1 : place + 4]).translate(PLAIN)
    return bool(_AMOUNT_BEFORE.search(before[-30:]) or _AMOUNT_AFTER.match(after) or _ADDS.match(after))
