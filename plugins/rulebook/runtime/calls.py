"""Running a book's own function for a tool's form, or for a script."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from rulebook.runtime import arguments as checking
from rulebook.runtime.parameters import signature
from rulebook.runtime.requests import problem
from rulebook.runtime.results import blocks, plain
from rulebook.runtime.throws import FacesError, TypedDice, source


def find(name: str) -> Callable[..., Any]:
    """The function with this dotted name."""
    module, _, attribute = name.rpartition(".")
    function: Callable[..., Any] = getattr(import_module(module), attribute)
    return function


def dotted_name(function: object) -> str | None:
    """The name by which `find` gets `function`; None unless it is at the top level of a module."""
    module, name = getattr(function, "__module__", ""), getattr(function, "__name__", "")
    found = callable(function) and getattr(sys.modules.get(module), name, None) is function
    return f"{module}.{name}" if found else None


def call(function: str, arguments: Mapping[str, Any], seed: int, faces: str = "") -> Any:
    """The result of `module.function` as plain data."""
    found = find(function)
    wanted = signature(found)
    dice = dict.fromkeys(wanted.dice, source(seed, faces))
    return plain(found(**checking.arguments(wanted.fields, arguments), **dice))


def run_tool(
    function: str,
    arguments: Mapping[str, Any],
    seed: int,
    faces: str = "",
    preview: str | None = None,
    run: bool = True,
) -> dict[str, Any]:
    """All that a form shows for these values. A problem comes with whatever was worked out before it."""
    found = find(function)
    wanted = signature(found)
    shown: dict[str, Any] = {"offers": {}}
    try:
        values = checking.arguments(wanted.fields, arguments, offers=shown["offers"])
        if preview:
            forecast = find(preview)
            shown["preview"] = blocks(forecast(**checking.taken(forecast, values)))
        if run:
            dice = source(seed, faces)
            result = found(**values, **dict.fromkeys(wanted.dice, dice))
            shown["unused"] = dice.unused if isinstance(dice, TypedDice) else []
            shown["result"] = blocks(result)
            shown["thrown"] = dice.throws
    except FacesError as error:
        shown["problem"] = {"message": str(error), "faces": True}
    except ValueError as error:
        shown["problem"] = problem(error)
    return shown
