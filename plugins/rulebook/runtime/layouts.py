"""A sheet's parts as data for the page to draw."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebook.mechanics import Between, Choices
from rulebook.mechanics.sheets import Action, Ask, Edit, Line, Part, Section
from rulebook.runtime.arguments import MOST_CHARACTERS, options, taken, token
from rulebook.runtime.calls import dotted_name
from rulebook.runtime.parameters import REQUIRED, Field, signature
from rulebook.runtime.results import blocks, plain

CHARACTER = "character"
"""The parameter through which a function is given the character."""

_MOST_BOXES = 120
# Picking a number from a short list is quicker on a phone than typing it.
_MOST_LISTED = 30
# The page stores a typed number without asking Python, so it needs the limits that loading has.
_STORABLE = Between(-(10**14), 10**14)

Data = dict[str, Any]


def asked(function: Callable[..., Any], given: Iterable[str]) -> list[Field]:
    """The parameters of `function` that are left for the player to fill in."""
    known = {CHARACTER, *given}
    return [field for field in signature(function).fields if field.name not in known]


def _help(field: Field, chosen: str, values: Mapping[str, Any]) -> str:
    """What the chosen option does, if the game says; or else the field's own line of help."""
    if isinstance(field.among, Choices):
        offered = field.among.options(**taken(field.among.options, values))
        if isinstance(offered, Mapping):
            return offered.get(chosen, field.help)
    return field.help


def control(field: Field, values: Mapping[str, Any]) -> Data:
    """A field to fill in, holding its value among `values`."""
    if field.kind in ("list", "mapping", "group", "any"):
        raise TypeError(
            f'a sheet cannot ask for "{field.name}"; it asks for numbers, text, switches and choices'
        )
    value = values.get(field.name, field.default)
    shown = "" if value is None or value is REQUIRED else token(value)
    offered = options(field, values) if field.kind == "choice" else None
    limits = field.between or _STORABLE
    if field.kind == "integer" and limits.high - limits.low <= _MOST_LISTED:
        offered = list(range(int(limits.low), int(limits.high) + 1))
    return {
        "name": field.name,
        "label": field.label,
        "help": _help(field, shown, values),
        "kind": field.kind,
        "value": value is True if field.kind == "switch" else shown,
        "options": None
        if offered is None
        else list(dict.fromkeys([*[""] * field.optional, *map(token, offered), shown])),
        "limits": {"min": limits.low, "max": limits.high},
        "longest": MOST_CHARACTERS,
    }


@dataclass(frozen=True)
class Layout:
    """The fields that `Edit` and `Ask` may name, and the values that they hold."""

    editable: Iterable[Field] = ()
    character: Mapping[str, Any] | None = None
    circumstances: Iterable[Field] = ()
    situation: Mapping[str, Any] | None = None

    def parts(self, parts: Iterable[Part]) -> list[Data]:
        return [self._part(part) for part in parts if part != ""]

    def _part(self, part: Part) -> Data:
        match part:
            case str():
                return {"type": "text", "text": part}
            case Section(title, parts, folded, columns):
                look = {"folded": folded, "columns": columns}
                return {"type": "section", "title": title, "parts": self.parts(parts), **look}
            case Line():
                return self._line(part)
            case Action():
                return self._action(part)
            case Edit(names, lines):
                controls = _controls(names, self.editable, self.character or {}, "the character has no field")
                return {"type": "edit", "controls": controls, "lines": lines}
            case Ask(names):
                controls = _controls(
                    names, self.circumstances, self.situation or {}, "layout() has no parameter"
                )
                return {"type": "ask", "controls": controls}
        raise TypeError(
            f"a sheet is made of Section, Line, Action, Edit, Ask and str, not {type(part).__name__}"
        )

    def _line(self, line: Line) -> Data:
        titled = (replace(one, title=one.title or f"{line.name}: {one.label}") for one in line.buttons)
        boxes = [mark for mark, count in line.boxes for _ in range(min(count, _MOST_BOXES + 1))]
        return {
            "type": "line",
            "name": line.name,
            "value": " ".join(block.get("text", "") for block in blocks(line.value)),
            "note": line.note,
            "tap": line.tap and self._action(line.tap),
            "buttons": [self._action(one) for one in titled],
            "boxes": boxes if len(boxes) <= _MOST_BOXES else [],
            "rule": line.rule,
        }

    def _action(self, action: Action) -> Data:
        function = action.function
        if not (name := dotted_name(function)):
            raise TypeError(
                f'the action "{action.label}" needs a top-level function, with no () after its name'
            )
        wanted = signature(function)
        for unknown in action.values.keys() - {field.name for field in wanted.fields}:
            raise TypeError(f'{function.__name__}() has no parameter "{unknown}"')
        return {
            "type": "action",
            "label": action.label,
            "title": action.title or action.label,
            "function": name,
            "values": plain(action.values),
            "asks": bool(asked(function, [*action.values, *(self.situation or ())])),
            "rolls": bool(wanted.dice),
            "once": action.once,
        }


def _controls(
    names: Iterable[str], fields: Iterable[Field], values: Mapping[str, Any], lack: str
) -> list[Data]:
    known = {field.name: field for field in fields}
    wanted = [names] if isinstance(names, str) else list(names)
    for name in {*wanted} - known.keys():
        raise TypeError(f'{lack} "{name}"')
    return [control(known[name], values) for name in wanted]
