"""Sums that are written in words round some dice, as in "twice 1d6" or "roll 2d6 and add 3"."""

import re

from rulebook.dice import DiceError, Expression, parse
from rulebook.dice.nodes import Chain

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LARGER = {"dozen": 12, "twenty": 20, "fifty": 50, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_FACTORS = {
    **dict.fromkeys(("half", "halve", "halved"), "/2"),
    **dict.fromkeys(("twice", "double", "doubled"), "*2"),
    **dict.fromkeys(("thrice", "triple", "tripled"), "*3"),
    "third": "/3",
    "quarter": "/4",
    "fifth": "/5",
    "tenth": "/10",
}
_SIGNS = {
    **dict.fromkeys(("add", "plu"), "+"),
    **dict.fromkeys(("sub", "min", "les"), "-"),
    **dict.fromkeys(("mul", "tim", "x", "×"), "*"),
    "div": "/",
}
"""By a word's first three letters."""

_NUMBER = (
    rf"(?:an?\s|one\s(?=hundred|thousand))?(?:[0-9]+(?:,[0-9]{{3}})*|{'|'.join((*NUMBERS, *_LARGER))})\b"
)
_IT = r"(?:it|that|this|the\s(?:result|total|roll|sum|number))\b"
_OF = r"(?:\s(?:a|the)\s(?:roll|result|total)\sof|\san?)?\s\Z"
_BEFORE = re.compile(
    rf"""\b(?: (?P<factor>half|third|quarter|fifth|tenth)\sof
             | (?<!\ba\s)(?P<whole>twice|thrice|double|triple|halve) | (?P<number>{_NUMBER})\stimes ){_OF}""",
    re.VERBOSE,
)
_UNCLEAR_BEFORE = re.compile(
    rf"""\b(?: (?<!other\s)(?<!first\s)(?<!second\s)(?<!\ba\s)half
             | (?:thirds|quarters|square|average|[0-9]+\s?%)\sof
             | {_NUMBER}\s(?:less|(?:more|less|fewer)\sthan)
             | (?:roll|throw)s?\s(?:twice|thrice|double|triple|{_NUMBER}\stimes)
             | (?:moitié|mitad|metade|double|doble|dobro|triple)\sde | (?:hälfte|doppelte)\svon
             | (?:metà|doppio)\sdi | połow\w+ ){_OF} | [½⅓¼](?:\sof)?\s\Z""",
    re.VERBOSE,
)
_UNCLEAR_AFTER = re.compile(
    rf"""[\s,(]* (?: squared | cubed | rounded\s(?:off|to\s(?:the\s)?nearest)
                  | treat(?:ing)?\s(?:any\s|an?\s)?(?:result|roll|[0-9])
                  | and\ssubtract\s{_IT}\sfrom\s{_NUMBER} )""",
    re.VERBOSE,
)
_STEP = re.compile(
    rf"""(?P<gap>(?:[\s,]+\w+){{0,6}}?) (?: (?:[,;(]|\.(?=\s)|\s(?:and|then)\b)\s? )+
         (?: (?P<verb>halve|double|triple)\s{_IT} | (?P<factor>halved|doubled|tripled)\b
           | (?P<sign>add|subtract|minus|plus|times|(?:multipl|divid)\w+(?:\s{_IT})?\sby)(?:ing)?
             \s\+?(?P<number>{_NUMBER})(?:\s(?:to|from)\s{_IT})? )""",
    re.VERBOSE,
)
_NEXT_WORD = re.compile(
    rf"""\s(?: (?P<factor>halved|doubled|tripled)\b | (?=hundred|thousand|million|dozen)(?P<many>{_NUMBER})
             | (?P<sign>plus|minus|less|[x×]|times|multiplied\sby|divided\sby)\s(?P<number>{_NUMBER}) )""",
    re.VERBOSE,
)
_DEPENDS = re.compile(r"\b(?:if|when|whenever|unless|on|per|each|every|against|vs|with|while|may|can|or)\b")
_COMPLETE = re.compile(r"\s?(?:[.,;:)](?![0-9])|\Z|(?:and|then|to\s(?:get|find|see|determine))\b)")
_MOST = re.compile(r"\s?[(,]\s?(?:to\sa\s|up\sto\sa\s)?max(?:imum|\.)?\s(?:of\s)?([0-9]+)(?=[).,;]|\Z)")
_LEAST = re.compile(
    rf"""\s?(?:\w+\s?)? (?:[(,;]\s?|(?=to\sa\smin))
         (?:(?:to\sa\s|with\sa\s)?min(?:imum|\.)?(?:\sof)?|at\sleast) \s({_NUMBER})""",
    re.VERBOSE,
)
_ROUNDING = re.compile(r"\bround(?:ed|ing)? (up|down)\b")


def with_sums(notation: str, language: str, before: str, after: str, *, longest_gap: int) -> str | None:
    """`notation` with the sums that these words make of it, or None if they leave the result in doubt.

    At most `longest_gap` words, such as "damage", may stand between the dice and a sum.
    """
    taken_from = before.endswith("subtract ") and re.match(rf"\sfrom\s{_NUMBER}", after)
    if taken_from or _UNCLEAR_BEFORE.search(before) or _UNCLEAR_AFTER.match(after):
        return None
    steps = [_step(lead)] if (lead := _BEFORE.search(before)) else []
    while found := _NEXT_WORD.match(after) or _STEP.match(after):
        gap, rest, step = found.groupdict().get("gap", ""), after[found.end() :], _step(found)
        if len(gap.split()) > longest_gap or not _changes_roll(gap, step, rest):
            break
        # "Half of 2d6 plus one" may be read two ways.
        if lead or re.match(r"[./][0-9]", rest):
            return None
        steps, after = [*steps, step], rest
    rounding = _ROUNDING.search(after)
    if any(step[0] == "/" for step in steps) and not rounding:
        return None
    try:
        summed = _with_steps(parse(notation, language), steps, language)
    except DiceError:
        return None if steps else notation
    return summed and _limited(summed, after, rounding)


def _changes_roll(gap: str, step: str, rest: str) -> bool:
    """Whether `step`, which stands between these words, is always applied, and to the roll."""
    clause = re.split(r"[.;)]|, (?:and|then)\b", rest)[0]
    if _DEPENDS.search(gap) or _DEPENDS.search(" ".join(clause.split()[:3])):
        return False
    # "Plus one leader" and "add 1 to your Strength" are not added to the roll.
    return step[0] not in "+-" or bool(_COMPLETE.match(rest))


def _with_steps(dice: Expression, steps: list[str], language: str) -> str | None:
    if steps and (dice.comparison or dice.label or not dice.totalled):
        return None
    for step in steps:
        bracketed = isinstance(dice.left, Chain) and step[0] in "*/"
        dice = parse(f"({dice.notation}){step}" if bracketed else dice.notation + step, language)
    return dice.notation


def _limited(notation: str, after: str, rounding: re.Match[str] | None) -> str | None:
    if "/" in notation and rounding and rounding[1] == "up":
        halved = re.fullmatch(r"(\w+|\([^()]*\))/([0-9]+)", notation)
        return halved and f"({halved[1]}+{int(halved[2]) - 1})/{halved[2]}"
    least = _LEAST.match(after[rounding.end() :] if rounding else after) or _LEAST.match(after)
    if least and re.fullmatch(r"[\w+*/()-]+[-/][0-9]+", notation):
        return f"max({notation},{number_of(least[1])})"
    if (most := _MOST.match(after)) and re.fullmatch(r"[\w+*/()-]+", notation):
        return f"min({notation},{most[1]})"
    return notation


def _step(found: re.Match[str]) -> str:
    """A sign and a number."""
    parts = {name: words for name, words in found.groupdict().items() if words}
    if word := parts.get("factor") or parts.get("whole") or parts.get("verb"):
        return _FACTORS[word]
    return f"{_SIGNS[parts.get('sign', 'times')[:3]]}{number_of(parts.get('number') or parts['many'])}"


def number_of(words: str) -> int:
    word = words.split()[-1].replace(",", "")
    return NUMBERS.index(word) + 1 if word in NUMBERS else _LARGER.get(word) or int(word)
