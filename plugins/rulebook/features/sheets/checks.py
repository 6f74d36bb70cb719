"""A game's sheet module, tried out at build time so that its faults never reach a player."""

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from random import Random
from types import ModuleType
from typing import Any

from rulebook.mechanics.sheets import Action
from rulebook.runtime import characters
from rulebook.runtime.layouts import CHARACTER, Data, Layout
from rulebook.runtime.parameters import REQUIRED, Field, signature


def _untyped(fields: Iterable[Field], within: str = "") -> Iterator[str]:
    for field in fields:
        path = f"{within}.{field.name}".strip(".")
        if field.kind == "any":
            yield path
        yield from _untyped(field.parts, path)


def _check(module: Any) -> None:
    if not isinstance(module, ModuleType):
        raise ValueError("sheet() takes a module of the book's mechanics, such as sheet(game.sheet)")
    name, character = module.__name__, getattr(module, "Character", None)
    if not (isinstance(character, type) and is_dataclass(character)):
        raise ValueError(f"{name} needs a dataclass named Character")
    fields = signature(character).fields
    if not any(field.name == "name" and field.kind == "text" for field in fields):
        raise ValueError(f"{name}.Character needs the field `name: str`")
    for field in fields:
        if field.default is REQUIRED:
            raise ValueError(
                f"give {name}.Character.{field.name} a default, for characters stored without it"
            )
    for path in _untyped(fields):
        raise ValueError(
            f"{name}.Character.{path} cannot be stored; annotate it as int, float, bool, str, an Enum, "
            "a Literal, a dataclass, or a tuple, list or dict of these"
        )
    parameters = signature(module.layout).fields if hasattr(module, "layout") else ()
    if not parameters or parameters[0].name != CHARACTER:
        raise ValueError(f"{name} needs a function layout({CHARACTER})")
    if getattr(module, "VERSION", 1) > 1 and not hasattr(module, "upgrade"):
        raise ValueError(f"{name} is past VERSION 1, so it needs upgrade(data, version) for older characters")


def _actions(parts: Iterable[Data]) -> Iterator[Data]:
    for part in parts:
        if part["type"] == "action":
            yield part
        yield from _actions(
            [*part.get("parts", ()), *part.get("buttons", ()), *filter(None, [part.get("tap")])]
        )


def starts(module: Any, key: str) -> list[Data]:
    """The ways to start a character, as the page lays them out. Each is run once, to find its faults."""
    _check(module)
    parts = Layout().parts(module.starts() if hasattr(module, "starts") else ())
    blank = Layout().parts([Action("", module.Character)])[0] | {"asks": False}
    parts = parts or [blank]
    for action in _actions(parts):
        characters.act(Random(0), {"module": module.__name__, "id": key}, None, action)
    return parts
