"""Finds markup that was not read as markup, and so would be shown to readers as it was typed."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulebook.render.markdown.signs import any_sign
from rulebook.render.stash import current

_ADVICE = {
    r"^ *\|.*\| *$|^ *:?--+:? *\|": "a table needs a header row, then a row of dashes such as |---|---|",
    r"(?<![\w*])\*\*(?=[^\s*])|\*\* +\w[^*\n]*\*\*|(?<![\w~])~~(?=\w)": (
        "close it with the same marks, straight after a word and before a space"
    ),
    r"\]\([^)\n]*\)|\[\[[^\]\n]+\]\]": "write a link as [words](address) or [[Name]]",
    r"\[\^[^\]\s]+\]|(?<!\S)\^\[|(?<=[\w.])\^\[": "a footnote is ^[words], or [^name] and [^name]: words",
    r"^ *(?:!!!|\?\?\?\+?) *\w|^ *=== +[\"“]": 'write !!! note "Title", with straight quotes',
    r"\[![\w-]+\]": "a callout's first line is > [!note] Title",
    r"^ *(?:#+|[-*+])\xa0": "a no-break space follows the mark, so retype it as a plain one",
    r"^ *:::": "a block opens with ::: and a name, and closes with ::: alone",
    r"^ *(?:```|~~~)": "a code fence needs a line of its own",
    r"^ *#{2,6} *\w": "a heading starts its own line, with a space after the #",
    r"\{(?::? *[.#][^\W\d]|: *\w+=)[^}\n]*\}": "attributes follow a heading and a space, or a line break",
}
_MARKUP = re.compile("|".join(f"({pattern})" for pattern in _ADVICE), re.MULTILINE)
_HINT = any_sign(*"|*~[]`#{\xa0", "!!!", "???", "===", ":::", "%%")
_SECRETS = {
    re.compile(r"(?:^ *(?:\?\?\?\+?|!!!) *|\[!)spoiler\b", re.IGNORECASE | re.MULTILINE): (
        'this spoiler is not folded; write ??? spoiler "Title", with straight quotes'
    ),
    re.compile("%%"): "this %% note is not hidden; look above it for a code fence or a raw block left open",
}
_NOT_TYPED = re.compile(r"[\n\x02&<>\ufdd0-\ufdef\U00100000-\U0010ffff]")


def report_leftovers(root: Element) -> None:
    """`root` has had its inline markup read, and its backslash escapes are still placeholders."""
    for fold in root.iter("details"):
        if "spoiler" in fold.get("class", "") and len(fold) == 1:
            title = _NOT_TYPED.split(fold[0].text or "")[0]
            message = "this spoiler hides nothing; indent its text by four spaces, or start each line with >"
            current().report(
                f'"{title}"' if current().locate(f'"{title}"').line > 1 else title, message, fatal=True
            )
    if _HINT.search("\n".join(root.itertext())):
        for text in filter(_HINT.search, _prose(root)):
            report_markup(text)


def report_markup(text: str) -> None:
    """Report the first piece of markup in `text`. One that was meant to hide something stops the build."""
    for pattern, message in _SECRETS.items():
        if found := pattern.search(text):
            current().report(_as_typed(found), message, fatal=True)
            return
    if found := _MARKUP.search(text):
        shown, advice = _as_typed(found), list(_ADVICE.values())[(found.lastindex or 1) - 1]
        message = f'"{shown}" is shown as it was typed; {advice} (to keep it, put \\ before it)'
        current().report(shown, message)


def _as_typed(found: re.Match[str]) -> str:
    """The text from the start of `found`, for as long as it is what the author's file has."""
    return _NOT_TYPED.split(found.string[found.start() : found.start() + 60].lstrip())[0].rstrip()


def _prose(element: Element) -> Iterator[str]:
    if element.tag not in ("code", "pre", "kbd"):
        yield element.text or ""
        for child in element:
            yield from _prose(child)
            yield f"\0{child.tail or ''}"  # It does not start a line.
