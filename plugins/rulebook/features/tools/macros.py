"""`tool()` and `odds_lab()`: forms that run Python in the reader's browser."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Undefined

from rulebook.dice.figures import WORDS
from rulebook.features.tools.forms import form
from rulebook.languages.labels import odds_words
from rulebook.languages.wording import Wording
from rulebook.markup import markup
from rulebook.model.faults import suggestion
from rulebook.render.readings import readings_on
from rulebook.render.stash import block, current
from rulebook.runtime import lab
from rulebook.runtime.results import plain


def tool(
    function: Callable[..., Any],
    *,
    preview: Callable[..., Any] | None = None,
    values: Mapping[str, Any] | None = None,
    fixed: Mapping[str, Any] | None = None,
    caption: str = "",
    button: str = "",
) -> str:
    """A form for `function`. `values` start its fields, and `fixed` ones are not asked for."""
    if isinstance(function, Undefined):
        function()  # Raises the error that names the misspelling.
    made = form(function, preview, values or {}, fixed or {}, {})
    caption = caption or made.caption
    return block(markup("tools/tool.html", form=made, caption=caption, button=button, fixed=plain(fixed)))


def odds_lab(*rolls: str, caption: str = "", words: Mapping[str, str] | None = None) -> str:
    """A form that compares any rolls, starting with these. `words` translates its fields and tables."""
    words = words or {}
    known = [*WORDS, "rolls", "show", "fractions"]
    for key in words.keys() - known:
        raise ValueError(f'the odds lab has no word "{key}"{suggestion(key, known)}')
    wording = {**odds_words(current().labels), **words}
    fixed = {"language": current().language, "words": wording, "here": readings_on(current().path)}
    label = Wording(current().labels)
    fields = {
        "rolls": label("lab.rolls", "Rolls"),
        "show": label("lab.show", "Show"),
        "fractions": label("lab.fractions", "Fractions"),
    }
    caption = caption or label("lab.caption", "Compare the odds of your own rolls")
    made = form(lab.odds_lab, lab.odds_lab, {"rolls": rolls} if rolls else {}, fixed, fields | wording)
    if made.forecast[0]["type"] == "text":
        raise ValueError(made.forecast[0]["text"])
    return block(markup("tools/tool.html", form=made, caption=caption, button="", fixed=fixed))
