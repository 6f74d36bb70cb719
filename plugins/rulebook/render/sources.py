"""A page as its author wrote it, and the YAML at its top."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from rulebook.data.yaml_file import parse_yaml
from rulebook.mechanics.keys import aliases_of
from rulebook.model.audience import Audience
from rulebook.model.faults import BookError, Fault, Location, first_line_with
from rulebook.model.ids import slug
from rulebook.render.mkdocs_macros import Attributes
from rulebook.render.scanner import without_closed_notes

_FRONT_MATTER = re.compile(
    r"(\s*\n(?=---\s*\n\w+:))?---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
_PRIVATE_KEY = re.compile(
    r"(?:(?![#`~ ]).*\n){0,20}?(?P<key>(?:(?:draft|spoiler) *[:=] *(?:true|yes)|publish *[:=] *(?:false|no)"
    r"|_?only *[:=] *(?:[\w\"'-]+|\[.*\])) *$)",
    re.IGNORECASE | re.MULTILINE,
)
"""A line above the first heading or code that would keep the page back, if it were in front matter."""
_TITLE = re.compile(r"\s*# +(.+?)(?: *\{:? *#.*\})? *$", re.MULTILINE)


class FrontMatter(NamedTuple):
    """`meta` includes what the page inherits. The page's Markdown starts at the character `end`."""

    meta: Mapping[str, Any]
    end: int = 0
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True)
class Source:
    """A page as its author wrote it. `path` is under `docs/`; `file` is how messages name it."""

    path: str
    url: str
    file: str
    text: str
    title: str | None = None
    inherited: Mapping[str, Any] = field(default_factory=dict)
    """Front matter that the page's folders give it."""
    excluded: bool = False
    """Whether the host's own options leave it out."""

    @property
    def has_macros(self) -> bool:
        """A page without any does not depend on data, templates or mechanics."""
        return "{{" in self.text or "{%" in self.text

    def locate(self, needle: str) -> Location:
        """The first line that holds `needle`, or else the first line."""
        return first_line_with(needle, self.text, self.file)

    def is_for(self, audience: Audience) -> bool:
        return not self.excluded and audience.admits_page(self.front_matter.meta)

    @cached_property
    def front_matter(self) -> FrontMatter:
        if match := _FRONT_MATTER.match(self.text):
            try:
                meta = parse_yaml((match[1] or "") + "\n" + (match[2] or ""), self.file) or {}
            except BookError as error:
                faults = (replace(f, message=f"in the front matter: {f.message}") for f in error.faults)
                return FrontMatter(self.inherited, match.end(), tuple(faults))
            if isinstance(meta, dict):
                return FrontMatter(merged(self.inherited, _plain(meta)), match.end())
        if stray := _PRIVATE_KEY.match(self.text):
            message = (
                f'"{stray["key"]}" is not read; put it as `key: value` between two lines of --- at the top'
            )
            return FrontMatter(self.inherited, 0, (Fault(self.locate(stray["key"]), message),))
        return FrontMatter(self.inherited)

    @property
    def variables(self) -> dict[str, Any]:
        """What macros know as `page`."""
        meta, end, _ = self.front_matter
        heading = _TITLE.match(self.text, end)
        title = self.title or (heading[1] if heading else self.name)
        file = Attributes(src_uri=self.path, src_path=self.path)
        return {"title": title, "url": self.url, "file": file, **meta, "meta": meta, "path": self.path}

    @cached_property
    def name(self) -> str:
        """The file's name in words. An alias that spells it with its punctuation is better."""
        folder, name = posixpath.split(posixpath.splitext(self.path)[0])
        if name.lower() in ("index", "readme"):
            name = posixpath.basename(folder) or "Home"
        words = name if " " in name else name.replace("-", " ").replace("_", " ")
        spellings = (alias for alias in aliases_of(self.front_matter.meta) if slug(alias) == slug(words))
        words = next(spellings, words)
        return words.capitalize() if words.islower() else words


def merged(inherited: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Front matter in which a page's `own` keys win, at every depth."""
    both = {key for key in own if isinstance(own[key], Mapping) and isinstance(inherited.get(key), Mapping)}
    return {**inherited, **own, **{key: merged(inherited[key], own[key]) for key in both}}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, str):
        return without_closed_notes(value)
    return [_plain(item) for item in value] if isinstance(value, list) else value
