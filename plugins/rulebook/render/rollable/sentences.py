"""What the words round some dice do to the roll, as in "3d6, highest two" or "4d6; each 6 is a hit".

Plain English phrases become notation. Where the words show only that the total is not the answer, the roll
shows its faces alone.
"""

import re

from rulebook.dice import DiceError, Expression, parse
from rulebook.dice.nodes import Pool, terms
from rulebook.render.rollable.arithmetic import NUMBERS, number_of, with_sums

_COUNT = rf"(?:[0-9]{{1,2}}|{'|'.join(NUMBERS)})\b"
_FACES = r"(?:[0-9]{1,2}'?s|ones|twos|threes|fours|fives|sixes|sevens|eights|nines|tens)\b"
_ENDS = {
    "high": "h",
    "top": "h",
    "larg": "h",
    "best": "h",
    "low": "l",
    "small": "l",
    "worst": "l",
    "mid": "m",
}
_END = r"(?:highe(?:st|r)|lowe(?:st|r)|large(?:st|r)|smalle(?:st|r)|top|middle|best|worst|better|worse)\b"
_KEEP = r"(?:keep|tak|us|pick|choos|add|sum|total|count|read)(?:e|es|s|ing|ming)?"
_DROP = r"(?:drop|discard|ignor|remov|minus)(?:e|es|s|ing|ping)?"
_CHOSEN = rf"(?:the\s)?(?:single\s)?(?:(?P<count>{_COUNT})\s)?(?P<end>{_END})(?:\s(?P<after>{_COUNT}))?"
_OR_MORE = r"\s(?:or|and)\s(?:more|higher|above|up|over|greater|better)"
_STOP = r"(?=\s*(?:[^\w\s]|\Z|(?:to|and|for|as|plus|counts?|are|is|if|when|of\sthe[ms])\b))"

_SELECTION = re.compile(
    rf"""(?: \b(?:(?P<drop>{_DROP})|{_KEEP})\s(?:only\s|up\s|together\s)?
           | [,:;(]\s* (?=(?:the\s)?(?:{_COUNT}\s|{_END}(?:\s{_COUNT}|\sdic?e\b|\s*[^\w\s]|\s*\Z))) )
         {_CHOSEN} (?:\s(?P<noun>dice|die|(?:roll|result|value|number|face)s?))* {_STOP}""",
    re.VERBOSE,
)
_LOOSE_SELECTION = re.compile(
    rf"\b(?:keep|drop|discard)(?:s|ing|ping)?\s(?:only\s)?{_CHOSEN}|\A[,:;(\s]+{_END}\s{_COUNT}"
)
"""Whatever words follow these, the sum of all the dice is not the answer."""
_SELECTION_BEFORE = re.compile(
    rf"(?:\b(?P<drop>{_DROP})\s)?\b{_CHOSEN}(?:\s(?P<noun>dice|die))?\s(?:out\s)?(?:of|from)\s\Z"
)
_SUCCESSES = re.compile(
    rf"""\b(?: (?:each|every|any)\s(?:(?:die|roll|result)\s(?:of|showing|(?:that|which)\s(?:shows|rolls))\s)?
               (?:an?\s)? | (?P<counting>count(?:s|ing)?\s(?:the\s|each\s)?) )
         (?P<low>{_COUNT}|[0-9]+(?=s))s? (?: (?P<up>\+|{_OR_MORE})
           | (?P<down>\s(?:or|and)\s(?:less|lower|under|below|down))
           | (?:\s(?:or|and)\s|[-–])(?P<high>[0-9]+)s? )?
         (?(counting)|\s(?:rolled\s)?(?:is|counts\sas|scores)\s(?:an?|one|1)\s(?:hit|success)\b)""",
    re.VERBOSE,
)
_EACH_DIE = re.compile(
    rf"""\b(?: (?:each|every|any)\s(?:die\b|{_COUNT}(?:\+|[-–][0-9]|\s(?:is|or|counts|rolled|scores|gives
                 |deals|means|adds|causes|cancels|you\sroll)\b|\s*[,.;]))
             | (?:use|read|compare|assign)s?\s(?:each|them|the\sdice|one\sdie)\b
             | count(?:s|ing)?\s(?:up\s)?(?:the\s|your\s|any\s|all\s)?
               (?:successes|hits|matches|pairs|dice|how\smany|number\sof|{_FACES})
             | {_FACES}\s(?:are|count|explode|hit|succeed|cancel) | dice\sexplode | the\stens\b(?!\sof)
             | {_FACES}\sor\s(?:more|higher|better|above) | for\s(?:each|every)\s{_COUNT}\s*(?:\)|\Z)
             | (?:at|only|is)\sthe\s(?:highest|lowest)(?:\sdie)?(?:\s*[,.;)]|\Z|\s(?:counts|matters))
             | (?:look|check)\w*\sfor\s(?:matches|pairs|sets|triples|{_FACES})
             | multiply(?:ing)?\s(?:them|the\s(?:two|dice|results))\b | the\sdifference\b
             | subtract(?:ing)?\s(?:one|the\s\w+)(?:\sdie)?\sfrom\sthe\s(?:other|high|larg|first|second)
             | (?:re-?roll|ignor|discard)(?:e|s|ing)?\s(?:any\s|all\s)?{_FACES} | the\smedian | separately
             | as\s(?:the\s)?tens\b | how\smany\s(?:{_FACES}|dice|show|come\sup)
             | (?<=[,:]\s)one\s(?:die\s)?for\s(?:each|the)\b | (?<=\()one\sfor\seach\b
             | (?:each|every)\s(?:result|roll)\sof\s{_COUNT}
             | (?:keep|drop|discard|pick|choose)(?:s|ing|ping)?\s(?:any\s)?{_COUNT}
               (?:\sdic?e\b|\s*[,.;)]|\Z)
             | (?:höchst|niedrigst|best|schlechtest)en?\s(?:zwei|drei|beiden|würfel|ergebnis|[0-9])
             | (?:zwei|drei|beiden)\s(?:höchst|niedrigst|best|schlechtest)en | jede\s[0-9]+\s(?:ist|zählt)
             | (?:gard|conserv|retir|qu[eé]d|descart|manten|tien|scart|zachowaj|odrzuć)\w*\s(?:\w+\s){{0,3}}
               (?:meilleur|pire|plus\s(?:haut|bas|élev|faible)|más\s(?:alt|baj)|mejor|peor|mayor|menor|maior
                 |più\s(?:alt|bass)|miglior|najwyższ|najniższ)
             | (?:chaque|cada|ogni|każd[ay])\s[0-9]+\s(?:est|compte|es|cuenta|é|è|conta|to)\b )""",
    re.VERBOSE,
)
_UNEVEN_SPACE = re.compile(r"\s(?:\s+|(?<! ))")
_NOT_SUMMED = re.compile(r"\b(?:difference\s(?:between|of)|product\sof)\s\Z")
_LONE_FACE = re.compile(r"\b([0-9]+)(?:\+|\sor\s\w+)?\s(?:is|counts\sas)\s(?:an?|one)\s(?:hit|success)\b")
"""In "4d6: a 6 is a hit", a number that one die can show may be a face or a total."""
_NEXT_SENTENCE = re.compile(
    rf"\s(?:then,?\s)?(?:{_KEEP}\s(?:only\s)?the|{_DROP}|each|every|for\seach|count|{_FACES}"
    r"|(?:add|subtract)\s[0-9]+|multiply|divide|(?:halve|double|triple)\s(?:it|that|the))\b"
)
_CONDITION = re.compile(r"\b(?:if|when|unless|may|can|otherwise|or)\b")
_WHOLE_ROLLS = re.compile(r"\b(?:twice|again|times|(?:both|each|all)\s(?:sides?|players?)|opposed)\b")
_EXPLODING = re.compile(
    rf"""[\s,;(]* (?: explod(?:ing|es) (?:\son\s(?:an?\s)?(?P<face>[0-9]+)s?(?P<up>\+|{_OR_MORE})?)?
                     (?!\sand\s[0-9])
                   | on\san?\s(?P<again>[0-9]+),\sroll\sagain\sand\sadd(?:\sit|\sthe\sresult)? ){_STOP}""",
    re.VERBOSE,
)
_UNCLEAR = re.compile(r"[\s,(]*(?:(?:with|at)\s(?:dis)?advantage\b|(?:with\s)?[0-9]+-again\b)")
_THROWN_AGAIN = re.compile(r"[\s,(]*(?:and\s)?(?:re-?roll(?:ing)?\s(?:any\s|all\s)?[0-9o]|explod\w+\son\b)")
"""Words that change even a lone die's throw. A reroll may be made once, or until it no longer matches."""
_ANY_PHRASE = re.compile(
    rf"{_END}|{_EACH_DIE.pattern}|\b(?:each|every|any|count|explod|advantage|disadv|min|round|hit|success"
    r"|hal[fv]|twice|thrice|doub|dob|dopp|tripl|third|quarter|fifth|tenth|times|add|subtr|plus|multipl|divid"
    r"|hundred|thousand|dozen|max|square|average|moitié|mitad|met[aà]|hälfte|połow|differ|product"
    r"|less|than|least|treat|million|again|re-?roll|x\s[a-z])|[½⅓¼%×]",
    re.VERBOSE,
)


def as_worded(notation: str, language: str, before: str, after: str, *, alone: bool) -> str | None:
    """The roll that the sentence asks for, or None if no button can make it.

    `before` and `after` reach as far as the neighbouring dice; `alone` is false if there are some before.
    """
    # A sum would be written 2d8. Games that write d8+d8 keep the higher die, or deal each die apart.
    if re.fullmatch(r"([^\W\d][0-9]+)(?:\+\1)+", notation):
        return f"{notation} @faces"
    before, after = _plain(before[-60:]), _plain(after[:240])
    end = re.search(r"(?<!\bmin)[.!?](?=\s|\Z)", after)
    while end and _NEXT_SENTENCE.match(after, end.end()):
        end = end.re.search(after, end.end())
    after = after[: end.start()] if end else after
    if not _ANY_PHRASE.search(f"{before[-30:]} {after}"):
        return notation
    try:
        expression = parse(notation, language)
    except DiceError:
        return notation
    if _UNCLEAR.match(after):
        return None
    shared = not alone and not re.search(r"[.!?;:]\s", before)
    marked = _with_marks(expression, before, after, shared=shared)
    gap = 1 if marked == expression.notation else 6
    return marked and with_sums(marked, language, before, after, longest_gap=gap)


def _plain(text: str) -> str:
    return _UNEVEN_SPACE.sub(" ", text.replace("\u200b", "").lower())


def _with_marks(expression: Expression, before: str, after: str, *, shared: bool) -> str | None:
    left = expression.left
    dice = [term for term in terms(left) if not isinstance(term, int)]
    pools = [term for term in dice if isinstance(term, Pool) and not (term.keeps or term.counted)]
    if len(pools) < len(dice):
        return expression.notation
    pool = pools[0]
    if not pool.explodes and ((exploding := _EXPLODING.match(after)) or before.endswith("exploding ")):
        marks = _explosion(exploding, pool)
    elif sum(pool.size for pool in pools) < 2:
        return None if _THROWN_AGAIN.match(after) and not pool.explodes else expression.notation
    else:
        marks = _marks(pool, before, after, shared=shared, whole=left is pool)
    if marks == "" or (marks and len(pools) == 1):
        return expression.notation.replace(pool.notation, pool.notation + marks, 1)
    return None if expression.comparison or expression.label else f"{expression.notation} @faces"


def _marks(pool: Pool, before: str, after: str, *, shared: bool, whole: bool) -> str | None:
    """Marks to keep or count dice; none if they are summed; None if the words want what no mark gives.

    A `whole` pool is all of its roll, and a `shared` one stands in a clause with earlier dice.
    """
    if chosen := _SELECTION_BEFORE.search(before):
        return _keeps(chosen, pool.size)
    if chosen := _SELECTION.search(after):
        # "D12 or 2d6, keep the higher" chooses among totals.
        return "" if shared and re.search(r"\b(?:or|and)\s\Z", before) else _selection(chosen, pool.size)
    if counted := _SUCCESSES.search(after):
        others = after[: counted.start()] + after[counted.end() :]
        is_all = whole and not _EACH_DIE.search(others) and not re.search(r"[0-9]", others)
        return _successes(counted, pool) if is_all else None
    if loose := _LOOSE_SELECTION.search(after):
        return "" if _WHOLE_ROLLS.search(after[: loose.start()]) else None
    by_faces = _EACH_DIE.search(after) or _NOT_SUMMED.search(before) or (whole and _may_be_face(after, pool))
    return None if by_faces else ""


def _selection(chosen: re.Match[str], size: int) -> str | None:
    between, rest = chosen.string[: chosen.start()], chosen.string[chosen.end() :]
    if _WHOLE_ROLLS.search(between):  # "Roll 2d6 twice and take the higher" chooses among totals.
        return ""
    in_doubt = _CONDITION.search(between) or re.search(rf"{_END}|\b(?:if|when|unless)\b", rest)
    return None if in_doubt or _EACH_DIE.search(between + rest) else _keeps(chosen, size)


def _explosion(found: re.Match[str] | None, pool: Pool) -> str | None:
    """The mark for "exploding on a 6". A number that no one die shows is some other rule's."""
    face = found and (found["face"] or found["again"])
    if not (found and face) or (int(face) == pool.faces[-1] and (pool.size == 1 or found["face"])):
        return "!"
    lone = found["face"] and pool.faces[0] + bool(found["up"]) <= int(face) < pool.faces[-1]
    return f"!on{'>=' * bool(found['up'])}{face}" if lone else None


def _may_be_face(words: str, pool: Pool) -> bool:
    found = _LONE_FACE.search(words)
    return found is not None and int(found[1]) <= pool.faces[-1]


def _keeps(chosen: re.Match[str], size: int) -> str | None:
    """The marks for a phrase such as "drop the lowest", if it can mean only one thing."""
    written = chosen["count"] or chosen["after"]
    count = number_of(written) if written else 1
    end = next((end for stem, end in _ENDS.items() if chosen["end"].startswith(stem)), None)
    plural = (chosen["noun"] or "").endswith(("s", "dice")) and not written
    # The best die is the lowest in a game that rolls under, but dice that are added up are wanted high.
    judged = chosen["end"] in ("best", "worst") and (size - count if chosen["drop"] else count) == 1
    # "The lower die is damage" gives one die a part, and does not drop the other.
    named = not chosen[0][0].isalpha() and chosen.string.startswith((" is", " are"), chosen.end())
    if end is None or plural or judged or named or not 0 < count < size:
        return None
    if end != "m":
        return f"{'d' if chosen['drop'] else 'k'}{end}{count}"
    spare, odd = divmod(size - count, 2)
    return None if odd or chosen["drop"] else f"dh{spare}dl{spare}"


def _successes(counted: re.Match[str], pool: Pool) -> str | None:
    """The mark for a phrase such as "each 5 or 6 is a hit"."""
    low, top = number_of(counted["low"]), pool.faces[-1]
    if low > top:
        return None
    if not counted["high"]:
        return f"cs{'>=' if counted['up'] else '<=' if counted['down'] else '='}{low}"
    high = int(counted["high"])
    if re.search(" or | and ", counted[0]) and high != low + 1:
        return None
    return f"cs>={low}" if high == top else f"cs<={high}" if low == pool.faces[0] else None
