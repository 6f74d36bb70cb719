"""Reads YAML with 1.2's scalars: `no` is a word, `1:30` is text, and `010` is ten."""

import re
from typing import Any

import yaml

from rulebook.data.builder import FENCE, MERGE, TOO_DEEP, Builder, Size
from rulebook.data.values import Items, Record
from rulebook.mechanics.decimals import decimal

_WORDS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_WHOLE = re.compile(r"[-+]?[0-9]{1,300}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]{1,300}\.[0-9]*|[0-9]{1,100}(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_ODD_ANCHOR = re.compile(r"(?:^|[\s\[{,])([&*])([\w-]*[^-\sA-Za-z0-9_,\[\]{}][^\s,\[\]{}]*)")
_MARKDOWN_OPENER = re.compile(r"(?::|^\s*-) +(\*+[^*]+\*|\[\[?[^\]]+\]\]? *[^\s,#\]}]|[`@%])")
_LOST_TEXT = re.compile(r"(?<=\S) +#(?=\d)|(?<=:) +#(?=\w)")
_LINK_END = re.compile(r"\]\] *(?:[,#\]}]|$)", re.MULTILINE)
_PASTED_INDENT = re.compile(r"^[ -]*[\u00a0\u2002\u2003][-\w\u00a0 ]{0,40}:(?=\s)", re.MULTILINE)
_PASTED_SPACE = re.compile(r"[ -]*[\w-]+:[\u00a0\u2002\u2003]")
_COLON = re.compile(r"\s*:")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_NEARBY = 200
_STANDARD = "tag:yaml.org,2002:"


def parse_yaml(text: str, path: str) -> Any:
    """The document in `text`. Raises `BookError` with each fault's line."""
    builder = Builder(path)
    if pasted := _PASTED_INDENT.search(text):
        line = text.count("\n", 0, pasted.start()) + 1
        builder.fail(line, "this line is indented with no-break spaces; retype them as plain ones")
    try:
        _build(text, builder)
    except yaml.MarkedYAMLError as error:
        builder.fail(*explain(error, text))
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        builder.fail(line, f"YAML cannot hold the control character U+{error.character:04X}; delete it")
    return builder.finish()


class _AnyAnchorLoader(yaml.BaseLoader):
    """Allows an anchor every name that YAML 1.2 does, such as `&i18n.noun`. It is far slower than libyaml."""

    def scan_anchor(self, token: Any) -> Any:
        start, length = self.get_mark(), 1
        while self.peek(length) not in "\0 \t\r\n,[]{}":
            length += 1
        name = self.prefix(length)[1:]
        self.forward(length)
        return token(name, start, self.get_mark())


def _loader_for(text: str) -> Any:
    """The fast loader, unless the text both defines and uses an anchor whose name that one would refuse."""
    odd = set(_ODD_ANCHOR.findall(text)) if "&" in text else set()
    return (
        _AnyAnchorLoader if any(("&", name) in odd for sign, name in odd if sign == "*") else yaml.CBaseLoader
    )


def _build(text: str, builder: Builder) -> None:
    anchors: dict[str | None, tuple[Any, Size]] = {}
    opened: list[yaml.CollectionStartEvent] = []
    for event in yaml.parse(text, Loader=_loader_for(text)):
        line = event.start_mark.line + 1 if event.start_mark else 1
        tag = getattr(event, "tag", None)
        if tag and (not tag.startswith(_STANDARD) or "python" in tag):
            builder.report(line, f'the tag "{tag}" means nothing here; quote text that starts with !')
        match event:
            case yaml.ScalarEvent():
                value = _scalar(event, builder)
                if not event.style:
                    _check_unquoted(
                        event, value, text, builder, in_brackets=bool(opened and opened[-1].flow_style)
                    )
                builder.add(value, line, len(event.value))
                if event.anchor:
                    anchors[event.anchor] = value, Size(0, len(event.value))
            case yaml.CollectionStartEvent():
                builder.begin(Record if isinstance(event, yaml.MappingStartEvent) else Items, line)
                opened.append(event)
            case yaml.CollectionEndEvent():
                anchors[opened.pop().anchor] = builder.end()
            case yaml.AliasEvent(anchor=anchor) if anchor in anchors:
                builder.repeat(*anchors[anchor], line)
            case yaml.AliasEvent(anchor=anchor):
                builder.fail(
                    line, f'no anchor "&{anchor}" is complete before this; quote text that starts with *'
                )


def _check_unquoted(
    event: yaml.ScalarEvent, value: object, text: str, builder: Builder, *, in_brackets: bool
) -> None:
    """Report text that is sound YAML but not what was meant: `Room #4`, `[[Rope]]` or `[2,000]`."""
    assert event.start_mark
    assert event.end_mark
    line, start, end = event.start_mark.line + 1, event.start_mark.index, event.end_mark.index
    if isinstance(value, str | None):
        if _LOST_TEXT.match(text, end):
            builder.report(line, "YAML drops the rest of this line from the #; put the text in quotes")
        elif _LINK_END.match(text, end) and text.endswith("[[", 0, start):
            advice = f"put straight quotes round a link, or write lists as [ [{event.value}] ]"
            builder.report(line, f"YAML reads [[{event.value}]] as a list in a list; {advice}")
    if in_brackets and _is_cut_at_comma(text, start, end, builder):
        message = f'in {{ }} or [ ] a comma ends a value, so "{event.value}" is cut off'
        builder.report(line, f"{message}; quote the whole value")


def _is_cut_at_comma(text: str, start: int, end: int, builder: Builder) -> bool:
    """Whether this unquoted text, inside braces or brackets, is the rest of the value before it."""
    container = builder.innermost()
    if isinstance(container, Record):
        # `{flying, undead}` is a set of words, but a bare word after a field with a value was cut from it.
        is_bare = builder.wants_key() and not _COLON.match(text, end)
        return is_bare and any(value is not None for value in container.values())
    # `[100,200]` is two numbers, but not `[2,000]`, nor `[1,500, 20]` with its spaces elsewhere.
    grouped = start > 1 and _THOUSANDS.match(text, start - 2)
    return bool(grouped) and (text[start] == "0" or _is_spaced(text, start))


def _is_spaced(text: str, index: int) -> bool:
    """Whether the list around `index` parts any nearby items with a comma and a space."""
    before = text[max(index - _NEARBY, 0) : index].rpartition("[")[2]
    return ", " in before + text[index : index + _NEARBY].partition("]")[0]


def _scalar(event: yaml.ScalarEvent, builder: Builder) -> object:
    text: str = event.value
    if event.style or event.tag == f"{_STANDARD}str":
        return text
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "0123456789+-.−–":
        # A word processor turns the minus of "-2" into a dash.
        number = f"-{text[1:]}" if text[0] in "−–" else text
        if _WHOLE.fullmatch(number):
            return int(number)
        if _DECIMAL.fullmatch(number):
            return decimal(number)
    return MERGE if text == "<<" and builder.wants_key() else text


def explain(error: yaml.MarkedYAMLError, document: str) -> tuple[int, str]:
    """The line of a syntax error, and its likely cause in plain words."""
    mark, lines = error.problem_mark, document.split("\n")
    index = min(mark.line if mark else 0, len(lines) - 1)
    context, problem, text = error.context or "", error.problem or "", lines[index]
    if opener := _MARKDOWN_OPENER.search(text):
        message = f"put straight quotes round text that starts with {opener[1][0]}"
    elif ("anchor" in context or "alias" in context) and (odd := _ODD_ANCHOR.search(text)):
        message = (
            f'YAML takes "{odd[1]}{odd[2]}" for an anchor or an alias, and it has no partner; quote the text'
        )
    elif "\t" in text[: len(text) - len(text.lstrip(" \t-"))]:
        message = "this line is indented with a tab; YAML needs spaces"
    elif pasted := [n for n in (max(index - 1, 0), index) if _PASTED_SPACE.match(lines[n])]:
        index, message = pasted[0], "a no-break space follows the colon here; retype it as a plain one"
    elif text.startswith("```"):
        message = FENCE
    elif "maximum nesting depth" in problem:
        message = TOO_DEEP
    elif "mapping values are not allowed" in problem:
        message = 'unexpected ": " here; put straight quotes round text that holds one, and check the indent'
    else:
        message = f"{problem} {context}".strip()
        if error.context_mark and error.context_mark.line != index:
            message += f" that starts on line {error.context_mark.line + 1}"
    return index + 1, message
