"""What a character sheet asks of Python: to show a character, change it, or say what an action needs.

`sheet` is the page's `{module, id, redirects}`, and `situation` holds the parameters of the game's `layout`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from rulebook.dice import Dice
from rulebook.mechanics import Carry, Choices
from rulebook.runtime.arguments import arguments, options, taken
from rulebook.runtime.calls import find
from rulebook.runtime.layouts import CHARACTER, Data, Layout, asked, control
from rulebook.runtime.parameters import REQUIRED, Field, signature
from rulebook.runtime.results import blocks, plain
from rulebook.runtime.stored_characters import Record, RecordError, SheetModule


def _sheet(given: Any) -> SheetModule:
    return SheetModule(import_module(given["module"]), given["id"], given.get("redirects", {}))


def _checked(fields: Iterable[Field], raw: Any, trusted: Mapping[str, Any], *, settle: bool = False) -> Data:
    """Values for `fields`. With `settle`, a choice that is no longer offered gives way to one that is."""
    wanted = [replace(one, kind="any", among=()) if one.name in trusted else one for one in fields]
    given = {**raw, **trusted}
    return arguments(
        wanted,
        {one.name: given[one.name] for one in wanted if one.name in given},
        offers={} if settle else None,
    )


def _situation(sheet: SheetModule, character: Any, raw: Any) -> Data:
    if character is None:
        return {}
    values = _checked(signature(sheet.module.layout).fields, raw or {}, {CHARACTER: character}, settle=True)
    return {name: value for name, value in values.items() if name != CHARACTER}


def _parts(sheet: SheetModule, character: Any, raw: Any) -> list[Data]:
    game, situation = sheet.module, _situation(sheet, character, raw)
    known = situation | {CHARACTER: character}
    layout = Layout(signature(game.Character).fields, vars(character), asked(game.layout, ()), known)
    return layout.parts(game.layout(character, **situation))


def _shown(sheet: SheetModule, character: Any, record: Record, raw: Any) -> Data:
    game = sheet.module
    return {
        "record": record,
        "summary": game.summary(character) if hasattr(game, "summary") else "",
        "problems": list(game.problems(character)) if hasattr(game, "problems") else [],
        "parts": _parts(sheet, character, raw),
        # The sheet without the situation, for printing and for the next visit.
        "plain": _parts(sheet, character, {}) if raw else None,
    }


def show(sheet: Any, record: Any, situation: Any = None) -> Data:
    """The sheet for a record, or else `{"refused": why}`."""
    game = _sheet(sheet)
    try:
        return _shown(game, *game.open(record), situation)
    except RecordError as error:
        return {"refused": str(error)}


def edit(sheet: Any, record: Any, name: str, value: Any, situation: Any = None) -> Data:
    """The sheet after one of the character's fields is set to what the player chose."""
    game = _sheet(sheet)
    character, record = game.open(record)
    others = {key: held for key, held in vars(character).items() if key != name}
    values = _checked(signature(game.module.Character).fields, {name: value}, others)
    return _shown(game, *game.save(game.module.Character(**values), record), situation)


def _first(field: Field) -> object:
    """What a form starts with, for a parameter that has no default."""
    if field.optional or field.kind == "text":
        return ""
    if field.kind == "choice":
        return next(iter(options(field, {})), "")
    return False if field.kind == "switch" else field.between.low if field.between else 0


def _values(
    game: SheetModule, character: Any, action: Any, answers: Any, situation: Any, *, settle: bool
) -> Data:
    function = find(action["function"])
    fields = signature(function).fields
    trusted = _situation(game, character, situation)
    trusted = {name: value for name, value in trusted.items() if name not in action["values"]}
    unset = (one for one in asked(function, [*action["values"], *trusted]) if one.default is REQUIRED)
    first = {one.name: _first(one) for one in unset if not isinstance(one.among, Choices)}
    raw = {**first, **(answers or {}), **action["values"]}
    return _checked(fields, raw, trusted | {CHARACTER: character}, settle=settle)


def _outcome(game: SheetModule, function: Callable[..., Any], values: Data, dice: Dice) -> list[Any]:
    for field in signature(function).fields:
        if field.link:
            # Few sheets read links, and the others need not load zlib and base64.
            from rulebook.runtime.character_links import linked_character

            values = values | {field.name: linked_character(values[field.name], field.link, game.redirects)}
    result = function(**values, **dict.fromkeys(signature(function).dice, dice))
    return list(result) if type(result) in (list, tuple) else [result]


def prompt(
    dice: Dice, sheet: Any, record: Any, action: Any, answers: Any = None, situation: Any = None
) -> Data:
    """The fields that an action asks for and, found by rehearsing it, the first roll that it would make."""
    game, function = _sheet(sheet), find(action["function"])
    character = game.open(record)[0] if record else None
    values = _values(game, character, action, answers, situation, settle=True)
    fields = asked(function, [*action["values"], *_situation(game, character, situation)])
    try:
        rehearsed = _outcome(game, function, values, dice)
    except ValueError:
        if not fields:
            raise
        rehearsed = []
    results = blocks([one for one in rehearsed if not isinstance(one, game.module.Character)])
    return {
        "controls": [control(field, values) for field in fields],
        "notation": next((block["notation"] for block in results if block["type"] == "roll"), ""),
    }


def act(dice: Dice, sheet: Any, record: Any, action: Any, answers: Any = None, situation: Any = None) -> Data:
    """The sheet after an action, with its `results`. Without a record, the action must make a character."""
    game, function = _sheet(sheet), find(action["function"])
    character, record = game.open(record) if record else (None, None)
    values = _values(game, character, action, answers, situation, settle=False)
    outcome = _outcome(game, function, values, dice)
    kind = game.module.Character
    character = next((one for one in reversed(outcome) if isinstance(one, kind)), character)
    if character is None:
        raise TypeError(f"{function.__name__}() starts a character, so it must return one")
    spent = taken(function, situation or {})
    left = {name: value for name, value in (situation or {}).items() if name not in spent}
    for carry in (one for one in outcome if isinstance(one, Carry)):
        left |= plain(carry.values)
    return _shown(game, *game.save(character, record), left) | {
        "results": blocks([one for one in outcome if not isinstance(one, kind | Carry)]),
        "situation": left,
        "unused": getattr(dice, "unused", []),
    }
