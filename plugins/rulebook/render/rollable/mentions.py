"""Finding dice in running text, where a dash may be a dash and "!" may end a sentence."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rulebook.dice.spelling import ASCII, die_letters
from rulebook.render.rollable.sentences import as_worded

# Thai, Chinese, Japanese and Korean set dice right against a word; the scripts here do not.
_WORD = r"0-9A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u1e00-\u1fff"
_PREFIX = r"[\u05d0-\u05ea\u0621-\u0652]"
"""Hebrew and Arabic join words such as "and" to the next."""
_LETTER = r"[^\W\d_]"
_SPACE = r"[ \n\u00a0\u2009\u200b\u202f]{1,3}"
_GAP = rf"(?:{_SPACE})?"
_UNIT = r"(?i:s|[gscpe]?p|[hmx]p|ft|[kcm]?m|mi|yds?|kg|lbs?|hrs?|dmg)"
_MARKS = r"""(?: [kd][hl][0-9]* | (?:ro|rr|cs|df|(?<=[!w])on)(?:[<>]=?|[=≤≥])?[0-9]+ | min[0-9]+
               | sets[0-9]* | match | [ ](?:[kd][hl][0-9]+|[k][hl]\b) | (?:[-−–]|[ ][-−–][ ])[LH]\b
               | !! | !new )"""
_EXPLODES = rf"!(?={_MARKS}|[-+−][0-9]|[,.;\[]|{_SPACE}(?:[a-z]|\+))"
_COMMON_SIDES = r"(?:3|4|6|8|10|12|20|44|66|88|100|666|1000|%)"
_LABEL = rf"(?: \[{_LETTER}[^\[\]]{{0,30}}\] | [ ]\[{_LETTER}+\] )?"
_THOUSANDS = r"(?:[,.'’\u00a0\u2009\u202f](?=[0-9]{3}(?![0-9]))|[ ](?=000(?![0-9])))"
_DIGITS = rf"(?>[1-9][0-9]{{0,2}}(?:{_THOUSANDS}[0-9]{{3}})+|[0-9]+)"
_TIMES = rf"(?:{_GAP}[xX×*]{_GAP}|{_SPACE}(?:times|multiplied[ ]by){_SPACE})"
_PLAIN = ASCII | dict.fromkeys(map(ord, "‐‑‒"), "-")
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
_WORD_SIGNS = {"plus": "+", "minus": "-", "times": "*", "multiplied by": "*", "divided by": "/"}

# "+ 2 × level", "+ 1/2 level" and "+1 per level" are the reader's to add, as "+ Rank" is.
_BY_THE_READER = rf"""[0-9]+ (?: {_GAP}[x×*]{_GAP}(?<![0-9]x)(?<![ ]x){_LETTER} | /[2-9]{_SPACE}{_LETTER}
                              | {_SPACE}times[ ](?:your|its|their|the|level)\b
                              | (?:/|{_SPACE}per{_SPACE}) (?:\w+[ ])? (?:level|lvl|rank) )"""

# What shows that a formula goes on in a way that was not understood.
_UNFINISHED = re.compile(
    rf"""(?: {_GAP}[+×*÷±^−]{_GAP} | {_GAP}[xX]{_GAP} | [-–] ) (?!{_BY_THE_READER}|[0-9]+(?:st|nd|rd|th))
             (?:[0-9½¼¾⅓]|\.[0-9]) (?![0-9]*{_LETTER}[0-9])
         | [²³½¼¾] | !+[0-9A-Za-z<>=≤≥] | [ ](?:[kr]|r[or]|cs)[<>=]*[0-9]+\b | [ ]d1\b
         | [<>=≤≥]+[0-9]+f[<>=]*[0-9]
         | /(?:[5-9]|10|100)(?![0-9]|[-–/]|{_GAP}{_LETTER})""",
    re.VERBOSE,
)

# What stands before the first die: a sign, or numbers that the dice are added to or taken from.
_LEAD = re.compile(
    rf"""(?<![{_WORD}.,/)\]*×+−–-]) (?<![*×/−–-][ ]) (?<![ ]x[ ])
         (?: \+? (?P<numbers> [-−–]? (?:{_DIGITS}
                   (?: [-+−–×*x÷] | {_SPACE}(?:[-+−–×*x÷]|plus|minus|times){_SPACE} ))+ )
           | (?<![0-9][ ]) [-−–] ) \Z""",
    re.VERBOSE,
)
_NUMBERED = re.compile(
    r"(?i:\b(?:level|lvl|room|area|day|step|tier|rank|page|round|turn|hex|on(?: an?)?)\s|#)\Z"
)


class Mention(NamedTuple):
    """Where dice stand in a text, and what to parse for them."""

    start: int
    end: int
    notation: str

    @property
    def totalled(self) -> str:
        """Its notation where the total is surely wanted, as it is over a roll table."""
        return self.notation.removesuffix(" @faces")


@cache
def hint(language: str) -> re.Pattern[str]:
    """A quick search that every mention passes."""
    letters = die_letters(language)
    letters += letters.upper()
    wide = "".join(chr(code) for code, plain in ASCII.items() if plain in letters)
    return re.compile(rf"[{letters}{wide}](?:[\d%％FＦ{{]|f(?<=\d..))")


@lru_cache(maxsize=256)  # The heads of tables say the same again and again.
def mentions(text: str, language: str) -> tuple[Mention, ...]:
    """The dice in `text`, each with its arithmetic and as its sentence words it.

    Dice are left out when what is written round them changes the roll in a way that is not understood.
    """
    return tuple(_mentions(text.translate(_PLAIN) if _NOT_PLAIN.search(text) else text, language))


def _mentions(plain: str, language: str) -> Iterator[Mention]:
    found: list[re.Match[str]] = []
    for opening in _openings(language).finditer(plain):
        taken = found and opening.start() < found[-1].end()
        if not taken and (formula := _pattern(language).match(plain, opening.start())):
            found.append(formula)
    for place, formula in enumerate(found):
        earlier = found[place - 1].end() if place else 0
        later = found[place + 1].start() if place + 1 < len(found) else len(plain)
        start, end = _start(formula, earlier), formula.end()
        if start is None or _UNFINISHED.match(plain, end):
            continue
        before, after = plain[earlier:start], plain[end:later]
        if notation := as_worded(_notation(plain[start:end]), language, before, after, alone=not place):
            yield Mention(start, end, notation)


def _start(formula: re.Match[str], earliest: int) -> int | None:
    """Where the formula begins, with what leads up to its first die; None if that could mean two things."""
    text, start = formula.string, formula.start()
    lead = _LEAD.search(text, max(earliest, start - 40), start)
    if not lead or not lead["numbers"]:
        return lead.start() if lead else start
    first = lead.start("numbers")
    if not lead["numbers"].rstrip().endswith(("-", "–")):
        return first
    # "20 - 1d6" is a sum, but a dash also follows a heading or a row's number: "Room 12 - 1d6 rats".
    numbers = re.findall(r"[0-9]+", _notation(lead["numbers"]))
    if _NUMBERED.search(text, max(first - 10, 0), first) or re.match(r"[0-9]+[-–][0-9]+\s", lead["numbers"]):
        return start
    count, sides = re.findall(r"([0-9]*)[^\W\d]([0-9]*)", formula[0])[0]
    mean = int(count or 1) * (int(sides or 100) + 1) / 2
    opens_line = not text[:first].strip() and re.match(rf"\s{_LETTER}", text[formula.end() :])
    spaced = lead["numbers"][-1].isspace()
    return None if spaced and (opens_line or int(numbers[-1]) < mean) else first


@lru_cache(maxsize=1024)
def _notation(written: str) -> str:
    """A formula as the parser reads it."""
    notation = re.sub(r"[-−–] ?([LH])\b", r"d\g<1>1", written.replace("\u200b", ""))
    if not re.search(r"\{|m(?:ax|in)\(", notation):
        notation = re.sub(rf"(?<=[0-9]){_THOUSANDS}", "", notation)
    return re.sub(rf"\s({'|'.join(_WORD_SIGNS)})\s", lambda word: _WORD_SIGNS[word[1]], notation)


@cache
def _openings(language: str) -> re.Pattern[str]:
    """Where a formula may begin. Trying the whole pattern at every letter takes ten times as long."""
    letters = die_letters(language)
    return re.compile(rf"[0-9({{m{letters}{letters.upper()}](?:(?<=[0-9({{])|(?=[0-9%Ff{{]|ax\(|in\())")


@cache
def _pattern(language: str) -> re.Pattern[str]:
    lower = die_letters(language)
    upper = lower.upper()
    letter = f"[{lower}{upper}]"
    whole = rf"(?![.,][0-9]+(?![0-9]*{letter}[0-9]))"
    end = rf"(?={_UNIT}?(?![{_WORD}])|[xX]{_GAP}[0-9]){whole}"
    sides = r"(?:[1-9][0-9]*|%|[Ff]|\{[-−+0-9, ]+\})"

    # Brackets count when they hold nothing but notation, to a depth of three.
    inside = rf"(?:[-+−–×*x/÷0-9 !%F{lower}{upper}]|k[hl]|d[hl]|r[or]|cs[<>=]*|df[<>=]*|min|max|\[\w+\])"
    listed = rf"(?:{inside}|,)"
    for _ in range(2):
        listed = rf"(?>{inside}|,|[({{]{listed}++[)}}])"
    has_dice = rf"(?=[^)}}]{{0,200}}?{letter}[0-9%F{{])"
    bracket = rf"\((?>[0-9],(?=[0-9]{{3}})|(?!,){listed})++\)"

    # With no count, a capital is more often a room, a droid or a vitamin, unless its die is a common one.
    dice = rf"""(?: (?> (?: (?:[1-9][0-9]*|{bracket}){letter}{sides}
                          | [{lower}](?![1f]\b){sides}
                          | [{upper}]{_COMMON_SIDES}(?![0-9]) )
                        (?:{_MARKS}|{_EXPLODES})*
                      | \{{{has_dice}{listed}++\}} {_MARKS}+ ) {end}
                  | m(?:ax|in)\({has_dice}{listed}++\) ) {_LABEL}"""
    # Any word may follow a number as its unit, but not the letter of a die or the end of "2nd".
    number = rf"""{_DIGITS} {whole} (?!{letter}(?:[0-9%]|\b)|(?:st|nd|rd|th|[kKM])\b|[ ][0-9]{{3}}(?![0-9]))
                  {_LABEL}"""
    # "1d6/2" is halved, but "1d4/1d10" and "1d6/10 minutes" offer two things.
    scale = rf"""(?: {_TIMES} (?:{number}|{bracket})
                   | (?:{_GAP}÷{_GAP}|{_SPACE}divided[ ]by{_SPACE}) {number}
                   | (?:/|[ ]/[ ]) [234] {end} (?![-–/]) )"""
    sign = rf"(?:{_GAP}[+−]{_GAP}(?:[-+−–][ ]?(?=[0-9{lower}]))?|{_SPACE}(?:plus|minus){_SPACE})"
    dash = rf"(?:[-–]|{_SPACE}[-–]{_SPACE}[-−–]?|{_SPACE}[-–])"
    # A bonus is not scaled: in "1d4+1 x 10" people may mean the whole roll, so that is left unfinished.
    bonus = rf"(?!{_BY_THE_READER}) {number} (?!/[2-9](?![{_WORD}]))"
    # After a spaced dash, "1: a rat", "1-3 rats" and "5 or more" begin a list of results.
    result = (
        rf"{_SPACE}[-–]{_SPACE}[0-9]+(?::|\+(?![0-9])|[-–][0-9]+\b|[ ](?:=|is|means|or[ ](?:more|less))\b)"
    )
    # "d4-d12" and "1d4–1d6" are ranges of dice, but "d6-d6" and "2d6-1d4" are differences.
    less = rf"""(?: (?:-|{_SPACE}-{_GAP}) (?=[0-9]) | {dash} (?=(?P=first)(?![0-9]))
                  | {dash} (?(many)(?=1?{letter})|(?!)) )"""
    added = rf"(?> (?:{sign}|(?!{result}){dash}) {bonus} )"
    # The pattern of dice is long, and each use of it adds a hundredth of a second to every command.
    step = rf"""(?: (?: {_TIMES} | {added}*? (?:{sign}|{less}) ) {dice} | {scale}
                  | {added}*? (?:{sign}|{dash}(?!{_SPACE})) {bracket} {_LABEL} )"""
    # Brackets belong to a formula only beside a sign or a label, and not in "12 (2d6 + 5)".
    bracketed = rf"""(?=\(){has_dice}
                     (?: (?:(?<=[0-9][-+−–×*x])|(?<=[0-9][ ][-+−–×*x][ ])) {bracket}
                       | {bracket} (?={scale}|{_TIMES}{dice}|\+|[ ]\+[ ]|\[) ) {_LABEL}"""
    return re.compile(
        rf"""(?: (?<![{_WORD}\#@\\]) | (?<={_PREFIX})(?=[0-9d]) )
             (?<![0-9A-Za-z]\.)
             (?:[1-9][0-9]?\#)?
             (?=(?P<many>[2-9]|[1-9][0-9])?)
             (?P<first>{dice}|{bracketed})
             {step}* {added}*
             (?:{_GAP}(?:[<>]=?|[≤≥]){_GAP}{number}(?!{_GAP}[-+−×*/]|f))?
             (?:[ ]\#[ ]{_LETTER}+(?:[ ]{_LETTER}+){{0,2}}(?=[.,;:)]|\s*\Z))?""",
        re.VERBOSE,
    )
