"""The words that the site's scripts show, and whether a book's translations fit them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from rulebook.dice.figures import WORDS
from rulebook.languages.wording import BLANK
from rulebook.model.faults import suggestion

_PACKAGE = Path(__file__).parents[1]
_EXTRACTORS = {".js": "javascript", ".html": "jinja2.ext:babel_extract", ".py": "python"}
_OPTIONS = {"parse_template_string": True, "silent": "false"}
# Fields that the generator names, or treats as its own, and that head a column of a table.
_FIELDS = ("name", "reason", "result", "text", "value")
_CALL = re.compile(rb'label\(\s*"\w+\.')


@cache
def defaults() -> Mapping[str, str]:
    """The English for each key, read from the `label("key", "English")` calls in the package."""
    from babel.messages.extract import extract_from_file  # Most builds never ask.

    found = {odds_label(key): english for key, english in WORDS.items()}
    found |= {f"field.{key}": key.title() for key in _FIELDS}
    for path in _PACKAGE.rglob("*.*"):
        ours = path.suffix in _EXTRACTORS and not path.is_relative_to(_PACKAGE / "vendor")
        if ours and _CALL.search(path.read_bytes()):  # The search spares parsing most files.
            calls = extract_from_file(_EXTRACTORS[path.suffix], path, {"label": (1, 2)}, options=_OPTIONS)
            found.update((words[0], words[1]) for _, words, _, _ in calls if all(words))
    return dict(sorted(found.items()))


def odds_label(word: str) -> str:
    """The key of one of the words that head a table of odds."""
    return f"odds.{word.replace(' ', '_')}"


def odds_words(labels: Mapping[str, str]) -> dict[str, str]:
    """The words of a figure of odds, as a book's labels give them."""
    return {key: labels.get(odds_label(key), english) for key, english in WORDS.items()}


def misfits(labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The key and a message for each label that no script asks for, or could fill in."""
    for key, text in labels.items():
        english = defaults().get(key)
        if english is None:
            yield key, f'no label named "{key}"{suggestion(key, defaults())}'
            continue
        for blank in sorted(set(BLANK.findall(text)) - set(BLANK.findall(english))):
            yield key, f'the label "{key}" has no {{{blank}}} to fill in; in English it is "{english}"'
