"""All that JavaScript calls: it sends a request as JSON, and gets the answer as JSON."""

import json
from importlib import import_module
from traceback import extract_tb
from typing import Any

from rulebook.dice import DiceError
from rulebook.dice.percentages import using_mark
from rulebook.mechanics.readings import on_page

# Named and not imported, so that a roll never waits for the tools' code.
_ACTIONS = {"throw": "rolls", "explain": "rolls", "call": "calls", "run_tool": "calls", "draw_odds": "decks"}


def problem(error: Exception) -> dict[str, Any]:
    """A `ValueError` is a refusal in words for the reader. Anything else is a fault in the book's code."""
    field = getattr(error, "field", None)
    if isinstance(error, DiceError):
        return {"message": error.message, "text": error.text, "column": error.column, "field": field}
    if isinstance(error, ValueError):
        return {"message": str(error), "field": field}
    frame = extract_tb(error.__traceback__)[-1]
    where = f"{frame.filename.rpartition('.zip/')[2]}:{frame.lineno}"
    return {"message": f"{where}: {type(error).__name__}: {error}", "fault": True}


def answer(request: str) -> str:
    """`{"value": …}` or `{"problem": …}`. The request holds `action`, a decimal `seed`, and arguments.

    Its `readings` names those that hold on the reader's page.
    """
    arguments = json.loads(request)
    action = arguments.pop("action")
    on_page[:] = arguments.pop("readings", "").split()
    arguments["seed"] = int(arguments["seed"])
    try:
        act = getattr(import_module(f"rulebook.runtime.{_ACTIONS[action]}"), action)
        with using_mark(arguments.pop("mark", ".")):
            return json.dumps({"value": act(**arguments)}, allow_nan=False)
    except Exception as error:
        return json.dumps({"problem": problem(error)})
