"""Reads JSON, keeping each value's line, and writes it, keeping each number's decimal places."""

import json
import re
from typing import Any

from rulebook.data.builder import FENCE, Builder
from rulebook.data.values import Items, Record
from rulebook.mechanics.decimals import Padded, decimal

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_LAST_COMMA = re.compile(r",\s*([\]}])")
_CONSTANTS = {"true": True, "false": False, "null": None}
_NUMBER = re.compile(r"-?[0-9]{1,300}(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")


def parse_json(text: str, path: str) -> Any:
    """The document in `text`. Raises `BookError` with each fault's line."""
    builder = Builder(path)
    if text.strip():
        _check_syntax(text, builder)
    line = 1
    for token in _TOKEN.findall(text):
        first = token[0]
        if first == '"':
            builder.add(_string(token, builder, line) if "\\" in token else token[1:-1], line)
        elif first == "\n":
            line += 1
        elif first in "[{":
            builder.begin(Record if first == "{" else Items, line)
        elif first in "]}":
            builder.end()
        elif token in _CONSTANTS:
            builder.add(_CONSTANTS[token], line)
        elif number := _NUMBER.fullmatch(token):
            builder.add(decimal(token) if any(number.groups()) else int(token), line)
        else:
            builder.fail(line, f"{token[:20]} is not a number that a book can use; put it in quotes")
    return builder.finish()


def dump_json(value: object, indent: int = 0) -> str:
    """`value` as JSON. The standard encoder would write 2.50 as 2.5, so it gets only the other parts."""
    if not _holds_padded(value):
        separators = None if indent else (",", ":")
        return json.dumps(value, ensure_ascii=False, indent=indent or None, separators=separators)
    if isinstance(value, dict):
        keys = (
            json.dumps(key if isinstance(key, str) else dump_json(key), ensure_ascii=False) for key in value
        )
        colon = ": " if indent else ":"
        brackets = "{}"
        parts = [
            key + colon + dump_json(item, indent) for key, item in zip(keys, value.values(), strict=True)
        ]
    elif isinstance(value, list | tuple):
        brackets, parts = "[]", [dump_json(item, indent) for item in value]
    else:
        return repr(value)
    line = "\n" if indent else ""
    inside = (line + f",{line}".join(parts)).replace("\n", "\n" + " " * indent)
    return brackets[0] + inside + line + brackets[1]


def _holds_padded(value: object) -> bool:
    waiting = [value]
    for item in waiting:
        if isinstance(item, (dict, list, tuple)):
            waiting += item
            waiting += item.values() if isinstance(item, dict) else ()
    return Padded in set(map(type, waiting))


def _check_syntax(text: str, builder: Builder) -> None:
    try:
        json.loads(text, parse_int=str)
    except RecursionError:
        return  # The builder stops at its own, lower limit, and knows the line.
    except json.JSONDecodeError as error:
        found, before = text[error.pos : error.pos + 1], text[: error.pos].rstrip()
        if found and found in "“”‘’'":
            builder.fail(error.lineno, f'JSON needs straight double quotes (") in place of {found}')
        # Python points at the bracket, or from 3.13 at the comma.
        comma = len(before) - 1 if before.endswith(",") else error.pos
        if last := _LAST_COMMA.match(text, comma):
            builder.fail(text.count("\n", 0, comma) + 1, f"JSON allows no comma before {last[1]}; delete it")
        if found == "`":
            builder.fail(error.lineno, FENCE)
        if found in ("/", "#"):
            builder.fail(error.lineno, "JSON has no comments; delete this one, or name the file .yaml")
        builder.fail(error.lineno, f"not valid JSON at column {error.colno}: {error.msg}")


def _string(token: str, builder: Builder, line: int) -> str:
    text: str = json.loads(token)
    try:
        text.encode()
    except UnicodeEncodeError:
        builder.fail(line, "this text holds half of a \\u surrogate pair")
    return text
