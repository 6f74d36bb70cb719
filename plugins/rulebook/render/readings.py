"""The `readings:` option, checked and turned into what rolls and answers."""

import ast
import inspect
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword
from typing import Any, get_type_hints

from rulebook.dice import DiceError, TooCostly
from rulebook.dice.answer_odds import answer_ways
from rulebook.dice.answers import FUNCTIONS
from rulebook.dice.readings import Reading, filled, find
from rulebook.dice.spelling import as_typed
from rulebook.mechanics.readings import readings, use_readings
from rulebook.model.faults import Fault, Location, suggestion
from rulebook.render.roll_patterns import roll_pattern
from rulebook.render.rollable.ranges import read_totals
from rulebook.render.volumes import matches

_KEYS = ("roll", "dice", "symbols", "cancels", "total", "answers", "also", "function", "push", "pages")
_BUILT_IN = ("total", "highest", "lowest")
_RESERVED = (*_BUILT_IN, "faces", "count", "otherwise", *FUNCTIONS)
_ARITHMETIC = (
    *(ast.Expression, ast.BoolOp, ast.boolop, ast.Compare, ast.Name, ast.Load, ast.Constant, ast.Call),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.UnaryOp, ast.USub, ast.Not),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


class Misread(ValueError):
    """A fault in a reading, at the key or the words given."""

    def __init__(self, key: object, message: str) -> None:
        super().__init__(message)
        self.key = str(key)


def load_readings(
    given: Mapping[Any, Any], language: str, mechanics: Collection[str], locate: Callable[..., Location]
) -> list[Fault]:
    """Put the sound ones to use, and give the faults of the rest. `mechanics` must be importable by now."""
    sound, faults = [], []
    for name, settings in given.items():
        try:
            reading = _reading(str(name), settings, language, mechanics)
            _try_out(reading)
            sound.append(reading)
        except Misread as error:
            faults.append(
                Fault(locate("readings", str(name), error.key), f'in the reading "{name}": {error}')
            )
    use_readings(sound)
    return faults


def readings_on(path: str) -> list[str]:
    """The names of the readings that hold on a page."""
    return [name for name, each in readings.items() if any(matches(path, pattern) for pattern in each.pages)]


def _reading(name: str, given: Any, language: str, mechanics: Collection[str]) -> Reading:
    _check_keys(name, given)
    spellings = {text: _pattern(text, language) for text in _texts(given, "roll")}
    first, *others = (re.compile(pattern).groupindex for pattern in spellings.values())
    blanks = [blank for blank in first if all(blank in other for other in others)]
    dice = _dice(given)
    parts = list(dice) or ["dice"]
    symbols = _symbols(_mapping(given, "symbols"), parts)
    signs = list(
        dict.fromkeys(sign for faces in symbols.values() for face in faces.values() for sign in face)
    )
    own = [*blanks, *parts, *signs]
    _check_words(own)
    cancels = {str(first): str(second) for first, second in _mapping(given, "cancels").items()}
    push = _texts(given, "push") if "push" in given else None
    _check_symbols("cancels", [*cancels, *cancels.values()], signs)
    _check_symbols("push", push or [], signs)
    pages = _texts(given, "pages") if "pages" in given else ["*"]

    needs: dict[str, None] = {}
    shown = given.get("total", False if signs else parts[0])
    total = None if shown is False else _python("total", str(shown), [*own, "highest", "lowest"], needs)
    known = [*own, *_BUILT_IN[not total :]]
    answers, also = (_conditions(_mapping(given, key), known, needs) for key in ("answers", "also"))
    function = str(given["function"]) if "function" in given else None
    parameters = _parameters(function, known, parts, mechanics) if function else {}
    needs |= dict.fromkeys(parameters.values())
    return Reading(
        name,
        language,
        spellings,
        dice,
        symbols,
        cancels,
        total,
        answers,
        also,
        function,
        parameters,
        [*needs],
        push,
        pages,
    )


def _check_keys(name: str, given: Any) -> None:
    if not re.fullmatch(r"[\w-]+", name) or name == "faces":
        raise Misread(name, 'its name must be one word, and not "faces"')
    if not isinstance(given, Mapping) or "roll" not in given:
        raise Misread(name, "it needs the roll that it reads, such as roll: 2d6+{stat}")
    for key in given.keys() - _KEYS:
        raise Misread(key, f'unknown key "{key}"{suggestion(str(key), _KEYS)}')
    if ("answers" in given) == ("function" in given):
        raise Misread(name, "it needs either answers: or function:")


def _check_words(own: Sequence[str]) -> None:
    for word in own:
        if not word.isidentifier() or iskeyword(word) or "__" in word or word in _RESERVED:
            raise Misread(word, f'"{word}" cannot name a blank, dice or a symbol; choose another plain word')
        if own.count(word) > 1:
            raise Misread(
                word, f'"{word}" names two things; blanks, dice and symbols each need their own word'
            )


def _check_symbols(key: str, words: Sequence[str], signs: Sequence[str]) -> None:
    for word in words:
        if word not in signs or words.count(word) > 1:
            why = "is named twice" if word in signs else f"is not a symbol{suggestion(word, signs)}"
            raise Misread(key, f'"{word}" {why}')


def _texts(given: Mapping[str, Any], key: str) -> list[str]:
    texts = given[key] if isinstance(given[key], list) else [given[key]]
    if not (texts or key == "push") or not all(isinstance(text, str) and text.strip() for text in texts):
        raise Misread(key, f'{key}: takes text or a list of it; put it in quotes if it starts with "{{"')
    return [text.strip() for text in texts]


def _mapping(given: Mapping[str, Any], key: str) -> Mapping[Any, Any]:
    found = given.get(key, {})
    if not isinstance(found, Mapping):
        raise Misread(key, f"{key}: takes lines of the form name: value")
    return found


def _dice(given: Mapping[str, Any]) -> dict[str, str]:
    dice = given.get("dice", {})
    named = dice if isinstance(dice, Mapping) else {"dice": dice}
    if not all(isinstance(notation, str) for notation in named.values()):
        raise Misread("dice", 'dice: takes notation; put it in quotes if it starts with "{"')
    return {str(name): notation for name, notation in named.items()}


def _symbols(given: Mapping[Any, Any], parts: list[str]) -> dict[str, dict[str, list[str]]]:
    """Faces straight under `symbols:` are those of all the dice."""
    named = dict.fromkeys(parts, given) if all(isinstance(key, int) for key in given) else given
    for name, faces in named.items():
        if name not in parts:
            raise Misread(name, f'no dice are named "{name}"{suggestion(str(name), parts)}')
        if not isinstance(faces, Mapping) or not all(isinstance(face, int) for face in faces):
            raise Misread(name, "symbols are listed by face, as in {6: success, 1: harm}")
    return {
        name: {str(face): re.findall(r"[^\s,'\[\]]+", str(words or "")) for face, words in faces.items()}
        for name, faces in named.items()
    }


def _pattern(spelling: str, language: str) -> str:
    pattern = roll_pattern(spelling, language)
    try:
        re.compile(pattern)
    except re.error:
        raise Misread("roll", f"each blank of {spelling} needs a plain word of its own") from None
    return pattern


def _conditions(given: Mapping[Any, Any], known: list[str], needs: dict[str, None]) -> list[tuple[str, str]]:
    """Each answer with Python for its condition: "otherwise", totals such as `7-9`, or a comparison."""
    found = []
    for words, written in given.items():
        if isinstance(words, bool) or words is None:
            raise Misread("answers", 'put an answer such as "Yes" or "No" in quotes')
        if spans := read_totals(str(written)):
            written = " or ".join(f"{span.low} <= total <= {span.high}" for span in spans)
        found.append(
            (str(words), "1" if written == "otherwise" else _python(words, str(written), known, needs))
        )
    return found


def _python(key: object, written: str, known: list[str], needs: dict[str, None]) -> str:
    """Arithmetic as dice notation writes it, in Python. The values that it uses are added to `needs`."""
    text = as_typed(written)
    text = re.sub(r"/+", "//", re.sub(r"(?<![<>=!])=(?!=)", "==", text))
    text = re.sub(r"\bcount\(\s*([0-9]+)\s*\)", r"count__\1", text)
    refusal = Misread(
        key, f'cannot read "{written:.60}"; write totals such as 7-9, or a test such as total >= 7'
    )
    try:
        nodes = list(ast.walk(ast.parse(text.strip(), mode="eval")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise refusal from None
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for node in nodes:
        if not isinstance(node, _ARITHMETIC) or (
            isinstance(node, ast.Constant) and type(node.value) is not int
        ):
            raise refusal
        if isinstance(node, ast.Call) and (len(node.args) == 1) != (ast.unparse(node.func) == "abs"):
            raise refusal
        if isinstance(node, ast.Name):
            choices = FUNCTIONS if any(node is each.func for each in calls) else known
            if node.id not in choices and not re.fullmatch(r"count__[0-9]+", node.id):
                advice = suggestion(node.id, choices) or f"; it knows {', '.join(choices)}"
                raise Misread(key, f'nothing is named "{node.id}"{advice}')
            needs |= {} if choices is FUNCTIONS else {node.id: None}
    return text.strip()


def _parameters(name: str, known: list[str], parts: list[str], mechanics: Collection[str]) -> dict[str, str]:
    """The value for each of the function's parameters. Named dice give their faces unless it is an int."""
    module, _, attribute = name.rpartition(".")
    function = None
    if module.partition(".")[0] in mechanics:
        with suppress(ImportError):
            function = getattr(import_module(module), attribute, None)
    if not callable(function):
        raise Misread("function", f'"{name}" is not a function of the modules named under mechanics:')
    hints, parameters = get_type_hints(function), {}
    for key, parameter in inspect.signature(function).parameters.items():
        if key in parts and key not in hints:
            raise Misread(
                "function", f'annotate "{key}" as int for its total, or Sequence[int] for its faces'
            )
        if key in (*known, "faces"):
            parameters[key] = f"faces__{key}" if key in parts and hints[key] is not int else key
        elif parameter.default is parameter.empty:
            advice = suggestion(key, known) or f"; it may take {', '.join(known)} or faces"
            raise Misread("function", f'{name}() asks for "{key}", which the reading does not have{advice}')
    return parameters


def _try_out(reading: Reading) -> None:
    """Work out the odds with small numbers in the blanks, which finds bad dice and a roll with no answer."""
    for spelling, pattern in reading.spellings.items():
        errors = []
        blanks = re.compile(pattern).groupindex
        for first, rest in ((2, 2), (6, 1), (1, 6), (6, 6)):
            written = filled(
                spelling, {blank: rest if place > 1 else first for blank, place in blanks.items()}
            )
            try:
                read = find(f"{written} @{reading.name}", {reading.name: reading}, ())
            except DiceError as error:
                errors.append(error.message)
            else:
                break
        else:
            raise Misread("roll", errors[0])
        try:
            with suppress(TooCostly):
                answer_ways(read, 20) if read else None
        except Exception as error:
            cause = error.message if isinstance(error, DiceError) else f"{type(error).__name__}: {error}"
            key = "function" if reading.function else "answers"
            raise Misread(key, cause.replace(f'the reading "{reading.name}"', "it")) from error
