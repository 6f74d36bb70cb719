"""Checks data against its JSON Schema, and reads what the schema says about each field."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urljoin

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from jsonschema_specifications import REGISTRY as SPECIFICATIONS  # type: ignore[import-untyped]
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from rulebook.data.values import Items, Record, Worksheet, locate
from rulebook.model.faults import BookError, Fault, Location, suggestion

_ANNOTATING = frozenset({"x-refers-to", "x-collection", "contentMediaType", "title", "enum"})
_LONGEST_MESSAGE = 200


class Annotation(NamedTuple):
    """A schema that applies to `container[key]`, or to the key itself."""

    container: Record | Items
    key: Any
    schema: Record
    about_key: bool = False


class Schemas:
    """A book's schemas by their path under the data folder, by which they may also `$ref` each other."""

    def __init__(self, schemas: Mapping[str, Any]) -> None:
        self._schemas = schemas
        self._registry = _registry(schemas)
        self._json_registry = _registry(_as_json(schemas))

    def apply(self, path: str, value: Any, start: Location) -> tuple[list[Fault], list[Annotation]]:
        """The faults of `value` under the schema at `path`, and its annotations."""
        schema = self._schemas[path]
        kind = validator_for(schema, default=Draft202012Validator)
        document = Items(start)
        document.append(value)
        try:
            errors = kind({"$ref": _uri(path)}, registry=self._json_registry).iter_errors(_as_json(value))
            faults = [fault for error in errors for fault in _faults(error, value, start)]
            found = self._registry.resolver().lookup(_uri(path))
            return faults, list(_annotations(document, 0, found.contents, found.resolver))
        except Unresolvable as error:
            message = f'this schema refers to "{error.ref}", which is not in the book'
            raise BookError([Fault(locate(schema), message)]) from None
        except RecursionError:
            raise BookError([Fault(locate(schema), "this schema refers to itself without end")]) from None


def check_schema(schema: Any, start: Location) -> None:
    """Raise `BookError` unless `schema` is a JSON Schema."""
    if not isinstance(schema, Record):
        raise BookError([Fault(start, 'a schema is a mapping, such as {"type": "array"}')])
    errors = _schema_checker(validator_for(schema, default=Draft202012Validator)).iter_errors(schema)
    if faults := [fault for error in errors for fault in _faults(error, schema, start)]:
        raise BookError(faults)


@cache
def _schema_checker(kind: type[Validator]) -> Validator:
    """Newer drafts define a schema in several parts. Joined into one, they are checked twice as fast."""
    meta = dict(kind.META_SCHEMA)
    for part in meta.pop("allOf", ()):
        found = SPECIFICATIONS.contents(urljoin(meta["$id"], part["$ref"]))
        meta |= {key: found.get(key, {}) | meta.get(key, {}) for key in ("properties", "$defs")}
        meta["$id"] = urljoin(meta["$id"], "joined")
    return kind(meta, format_checker=kind.FORMAT_CHECKER)


def _registry(schemas: Mapping[str, Any]) -> Registry[Any]:
    resources = ((_uri(path), DRAFT202012.create_resource(schema)) for path, schema in schemas.items())
    return Registry().with_resources(resources)


def _uri(path: str) -> str:
    return f"file:///{path}"


def _keys(record: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key): key for key in record}


def _as_json(value: Any) -> Any:
    """A schema takes every key for text, where YAML reads the 6 of `6: Hail` as a number."""
    if isinstance(value, Worksheet):  # To a schema, an empty cell is a field that was left out.
        return [{key: cell for key, cell in row.items() if cell is not None} for row in value]
    if isinstance(value, Mapping):
        return {str(key): _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, list) else value


def _faults(error: ValidationError, value: Any, at: Location) -> Iterator[Fault]:
    error = best_match([error]) or error
    for step in error.absolute_path:
        key = step if isinstance(value, list) else _keys(value)[str(step)]
        at, value = locate(value, key), value[key]
    schema = error.schema if isinstance(error.schema, Mapping) else {}
    if error.validator == "additionalProperties" and "patternProperties" not in schema:
        known = schema.get("properties", {})
        for name in _keys(value).keys() - known.keys():
            at = locate(value, _keys(value)[name])
            yield Fault(at, f'unknown field "{name}"{suggestion(name, known)}')
        return
    message = error.message
    if isinstance(value, dict | list):
        message = message.replace(repr(error.instance), "this")
    if error.validator == "enum":
        message += suggestion(str(value), map(str, schema["enum"]))
    name = next((f"{key}: " for key in reversed(error.absolute_path) if isinstance(key, str)), "")
    yield Fault(at, (name + message)[:_LONGEST_MESSAGE])


def _annotations(container: Record | Items, key: Any, schema: Any, resolver: Any) -> Iterator[Annotation]:
    value = container[key]
    for part, scope in _parts(schema, resolver):
        if not _ANNOTATING.isdisjoint(part):
            yield Annotation(container, key, part)
        if isinstance(value, Items):
            leading = part.get("prefixItems", ())
            for index in range(len(value)):
                inner = leading[index] if index < len(leading) else part.get("items")
                yield from _annotations(value, index, inner, scope)
        elif isinstance(value, Record):
            for name in value:
                for inner in _property_schemas(part, name):
                    yield from _annotations(value, name, inner, scope)
                for about, _ in _parts(part.get("propertyNames"), scope):
                    yield Annotation(value, name, about, about_key=True)


def _property_schemas(schema: Record, name: Any) -> list[Any]:
    patterns = schema.get("patternProperties", {})
    matches = [inner for pattern, inner in patterns.items() if re.search(pattern, str(name))]
    properties = schema.get("properties", {})
    matches += [properties[key] for key in {name, str(name)} if key in properties]
    return matches or [schema.get("additionalProperties")]


def _parts(schema: Any, resolver: Any) -> Iterator[tuple[Record, Any]]:
    """`schema`, and every schema that it brings to bear on the same value."""
    if isinstance(schema, Record):
        yield schema, resolver
        if "$ref" in schema:
            found = resolver.lookup(schema["$ref"])
            yield from _parts(found.contents, found.resolver)
        for keyword in ("allOf", "anyOf", "oneOf"):
            for inner in schema.get(keyword, ()):
                yield from _parts(inner, resolver)
