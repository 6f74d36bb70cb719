"""A function's form, with every field checked and filled in at build time."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any

from rulebook.data.values import Name
from rulebook.mechanics import Choices, OneOf, keys
from rulebook.model.book import Book
from rulebook.model.faults import Fault, suggestion
from rulebook.runtime.arguments import FieldError, arguments, chosen, entries_of, options, taken, token
from rulebook.runtime.calls import dotted_name
from rulebook.runtime.parameters import REQUIRED, Field, signature
from rulebook.runtime.results import blocks, plain

_ROW = "row"
"""What messages call an item of a list, which has no name."""


@dataclass(frozen=True)
class Control:
    """A field as the template lays it out. A list's `parts` are its rows, and `blank` is a new one."""

    field: Field
    value: Any
    options: tuple[tuple[str, str], ...] = ()
    parts: tuple["Control", ...] = ()
    blank: "Control | None" = None

    @cached_property
    def entries(self) -> dict[str, str]:
        """By option, the id of the entry that it names."""
        among = self.field.among
        names = (keys.field(row, "name") for row in entries_of(among)) if isinstance(among, OneOf) else ()
        return {str(name): name._id for name in names if isinstance(name, Name)}


@dataclass(frozen=True)
class Form:
    """`forecast` is what the preview shows before anything is touched."""

    function: str
    preview: str | None
    caption: str
    rolls: bool
    controls: tuple[Control, ...]
    forecast: list[dict[str, Any]]


def _address(function: Callable[..., Any]) -> str:
    if name := dotted_name(function):
        return name
    raise ValueError("tool() needs a top-level function of the book's mechanics, with no () after its name")


def _wording(option: object) -> str:
    spelled = isinstance(option, Enum) and not isinstance(option.value, str)
    return token(option).replace("_", " ").capitalize() if spelled else token(option)


def _offered(field: Field, earlier: Mapping[str, Any]) -> list[Any]:
    try:
        return options(field, earlier)
    except (KeyError, TypeError) as error:
        if not isinstance(field.among, OneOf):
            raise
        raise ValueError(f'OneOf("{field.among.collection}") names no list of named entries') from error


def _control(field: Field, given: Any, earlier: Mapping[str, Any] | None = None) -> Control:
    """`earlier` holds the values before a top-level field."""
    value = field.default if given is REQUIRED else given
    value = None if value is REQUIRED else value
    match field.kind:
        case "any" | "mapping":
            raise ValueError(
                f'a form cannot ask for "{field.name or _ROW}"; annotate it as int, float, bool, str, '
                "an Enum, a Literal, a dataclass or a list of one of these"
            )
        case "list":
            item = replace(field.parts[0], label=field.label)
            rows = tuple(_control(item, row) for row in plain(value) or ())
            return Control(field, [row.value for row in rows], parts=rows, blank=_control(item, REQUIRED))
        case "group":
            return _group(field, plain(value) or {})
        case "choice":
            return _choice(field, value, earlier)
        case "switch":
            return Control(field, bool(value))
        case "integer" | "number" if value is None and not field.optional:
            value = min(max(0, field.between.low), field.between.high) if field.between else 0
    return Control(field, "" if value is None else str(value))


def _group(field: Field, values: Mapping[str, Any]) -> Control:
    if field.optional:
        raise ValueError(f'a form cannot leave "{field.name or _ROW}" empty; ask for a list of them instead')
    parts = tuple(_control(part, values.get(part.name, REQUIRED)) for part in field.parts)
    return Control(field, {part.field.name: part.value for part in parts}, parts=parts)


def _choice(field: Field, value: Any, earlier: Mapping[str, Any] | None) -> Control:
    if isinstance(field.among, Choices) and earlier is None:
        raise ValueError(f'"{field.name or _ROW}" is inside a row or a group, where Choices cannot be used')
    offered = tuple((token(option), _wording(option)) for option in _offered(field, earlier or {}))
    offered = (("", "—"), *offered) if field.optional else offered
    unset = value is None or (isinstance(field.among, Choices) and token(value) not in dict(offered))
    wanted = next(iter(offered), ("",))[0] if unset else token(value)
    return Control(field, chosen([key for key, _ in offered], wanted) or wanted, offered)


def form(
    function: Callable[..., Any],
    preview: Callable[..., Any] | None,
    values: Mapping[str, Any],
    fixed: Mapping[str, Any],
    words: Mapping[str, str],
) -> Form:
    """Raises `ValueError` if a parameter cannot be asked for, or starts at a value it would refuse.

    `words` rewords top-level fields by name, and their options by value.
    """
    name = _address(function)
    wanted = signature(function)
    names = [field.name for field in wanted.fields]
    for key in {*values, *fixed} - {*names}:
        raise ValueError(f'{function.__name__}() has no parameter "{key}"{suggestion(key, names)}')
    controls: list[Control] = []
    checked: dict[str, Any] = {}
    raw = plain(fixed)
    for place, field in enumerate(wanted.fields):
        if field.name not in fixed:
            worded = replace(field, label=words.get(field.name, field.label))
            control = _control(worded, values.get(field.name, REQUIRED), checked)
            offered = tuple((key, words.get(key, wording)) for key, wording in control.options)
            controls.append(replace(control, options=offered))
            raw[field.name] = control.value
        # Only a `Choices` needs the values so far.
        following = wanted.fields[place + 1 : place + 2]
        if not following or isinstance(following[0].among, Choices):
            checked = _checked(function, wanted.fields[: place + 1], raw)
    forecast = _forecast(preview, function, checked) if preview else []
    described = inspect.getdoc(function) or function.__name__.replace("_", " ").capitalize()
    caption = described.splitlines()[0].removesuffix(".")
    return Form(name, preview and _address(preview), caption, bool(wanted.dice), tuple(controls), forecast)


def _forecast(
    preview: Callable[..., Any], function: Callable[..., Any], values: Mapping[str, Any]
) -> list[Any]:
    needed = signature(preview)
    if needed.dice or any(one.default is REQUIRED and one.name not in values for one in needed.fields):
        raise ValueError(f"a preview takes no dice, and only parameters that {function.__name__}() has")
    try:
        return blocks(preview(**taken(preview, values)))
    except ValueError as refusal:
        return blocks(str(refusal))


def _checked(
    function: Callable[..., Any], fields: tuple[Field, ...], raw: Mapping[str, Any]
) -> dict[str, Any]:
    try:
        return arguments(fields, {field.name: raw[field.name] for field in fields}, offers={})
    except FieldError as error:
        where = ".".join(map(str, error.field))
        raise ValueError(
            f'{function.__name__}() would refuse the first value of "{where}": {error}'
        ) from error


def unpublished(book: Book) -> Iterator[Fault]:
    """Each tool whose function lies outside the modules that the browser is given."""
    for page in book.pages.values():
        named = (
            form.get(key) for form in page.select(".//rb-tool") for key in ("data-function", "data-preview")
        )
        for name in filter(None, named):
            if not name.startswith("rulebook.runtime.") and name.partition(".")[0] not in book.mechanics:
                message = f"the browser cannot reach {name}; name its module under mechanics: in mkdocs.yml"
                yield Fault(page.locate(name.rpartition(".")[2]), message)
