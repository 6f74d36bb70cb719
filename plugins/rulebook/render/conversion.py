"""Markdown to HTML, with the book's own extensions.

markdown-it-py takes the place of Python-Markdown's block parser, and every other stage is Python-Markdown's.
Those stages try every processor on every piece of text. So each page is given an instance without the
processors whose syntax appears nowhere on it, which changes the time and not the result.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.treeprocessors import Treeprocessor

from rulebook.model.faults import Location
from rulebook.model.ids import slug
from rulebook.model.tree import HEADINGS
from rulebook.render.markdown.blocks import read_blocks
from rulebook.render.markdown.builder import BARE, Builder
from rulebook.render.markdown.definitions import MarkUses, may_define_in_private
from rulebook.render.markdown.extension_blocks import ExtensionBlocks, extension_processors
from rulebook.render.markdown.fences import add_fence
from rulebook.render.markdown.inline_notes import InlineNotes
from rulebook.render.markdown.inlines import (
    add_inlines,
    keep_placeholders,
    open_dice_spans,
    size_pictures,
    spare_plain_text,
)
from rulebook.render.markdown.leftovers import report_leftovers
from rulebook.render.marks import replace_marks
from rulebook.render.scanner import mark_markdown, needs_jinja, prepare
from rulebook.render.stash import BRACE, current, restore, split_blocks

_GITHUB = {
    "pymdownx.magiclink": {},
    "pymdownx.mark": {},
    "pymdownx.tasklist": {},
    "pymdownx.tilde": {"subscript": False},
}
"""The extensions for GitHub's and Obsidian's forms. A book that lists one itself has its own settings."""

# What must be on a page for an extension, or one of Markdown's own processors, to have work to do.
_SIGNS = {
    "admonition": ("!!!",),
    "attr_list": ("{",),
    "footnotes": ("[^", "^["),
    "fenced_code": ("```", "~~~"),
    "md_in_html": ("markdown",),
    "pymdownx.details": ("???",),
    "pymdownx.magiclink": ("://", "www.", "@"),
    "pymdownx.mark": ("==",),
    "pymdownx.superfences": ("```", "~~~"),
    "pymdownx.tabbed": ("===",),
    "pymdownx.tasklist": ("[ ]", "[x]", "[X]"),
    "pymdownx.tilde": ("~",),
    "toc": ("[TOC]", "toc}", "toc }"),
    "normalize_whitespace": ("\t", "\r", "\x02", "\x03", " \n"),
    "backtick": ("`", "\\"),
    "escape": ("\\",),
    "backslash-break": ("\\",),
    "superscript": ("^",),
    "reference": ("]:",),
    "short_reference": ("]:",),
    "image_reference": ("]:",),
    "short_image_ref": ("]:",),
    "link": ("](",),
    "image_link": ("![",),
    "autolink": ("<",),
    "automail": ("<",),
    "html": ("<",),
    "entity": ("&",),
}
_EACH_SIGN = {sign for signs in _SIGNS.values() for sign in signs}
_DEFINITION = re.compile(r":(?<![^\s>]:)[ \t]")
_WELL_KNOWN = re.compile(
    r"abbr|admonition|attr_list|def_list|fenced_code|footnotes|md_in_html|sane_lists|smarty|tables|toc"
    r"|pymdownx\.(caret|details|highlight|keys|magiclink|mark|superfences|tabbed|tasklist|tilde)"
    r"|(?P<reads_prose>nl2br|pymdownx\.smartsymbols)"
)
_BLOCK_PREPROCESSORS = ("fenced_raw_block", "fenced_code_block", "html_block")
"""The stages that are run on single blocks only. They stay registered, since extensions look them up."""


class _CommonMarkParser(BlockParser):
    """Reads a page with markdown-it. The parser that it replaces still reads what an extension claims."""

    marks_definitions = False

    def __init__(self, markdown: Markdown) -> None:
        super().__init__(markdown)
        self.blockprocessors, self.state = markdown.parser.blockprocessors, markdown.parser.state
        stages = markdown.preprocessors
        taken = {name: stages[name].run for name in _BLOCK_PREPROCESSORS if name in stages}
        for name in taken:
            stages[name].run = list  # type: ignore[assignment,method-assign]
        self._extensions = ExtensionBlocks(extension_processors(markdown), list(taken.values()))
        self._fence = partial(add_fence, taken.get("fenced_code_block", list))

    def parseDocument(self, lines: Iterable[str]) -> ElementTree:
        self.root = Element(self.md.doc_tag)
        builder = Builder(self.md, self.root, self._fence, self.marks_definitions)
        env: dict[str, Any] = {"builder": builder, "extensions": self._extensions}
        builder.catch_up(read_blocks("\n".join(lines), env))
        for label, link in env.get("references", {}).items():
            self.md.references[label.lower()] = link["href"], link["title"]
        return ElementTree(self.root)


class _LiftBlocks(Treeprocessor):
    """A macro's table or entry cannot stand in a paragraph, so the paragraph is split round it."""

    def run(self, root: Element) -> None:
        for paragraph in list(root.iter("p")):
            if parts := split_blocks(paragraph.text or ""):
                paragraph.tag, paragraph.text = "div", None
                paragraph.attrib.update(BARE)
                for place, (text, is_block) in enumerate(parts):
                    paragraph.insert(place, part := Element("div", BARE) if is_block else Element("p"))
                    part.text = text


class _Review(Treeprocessor):
    """Runs after `attr_list` and before `toc`, when only the author's own ids are set."""

    def run(self, root: Element) -> None:
        for level in HEADINGS:
            for heading in root.iter(level):
                if "id" in heading.attrib:
                    heading.set("data-rule", "")
        open_dice_spans(root)
        size_pictures(root)
        keep_placeholders(self.md)
        report_leftovers(root)


class _Unwrap(Treeprocessor):
    """The last stage. With `lone_paragraph`, a page that is one paragraph is written without its `<p>`."""

    lone_paragraph = False

    def run(self, root: Element) -> None:
        bare = [div for div in root.iter("div") if BARE.keys() <= div.attrib.keys()]
        if self.lone_paragraph and len(root) == 1 and root[0].tag == "p" and not root[0].attrib:
            bare.append(root[0])
        for element in bare:
            element.tag = None  # type: ignore[assignment]


@dataclass(frozen=True)
class PageFolder(PathLike[str]):
    """In an extension's settings, the folder of whichever page is being rendered."""

    root: Path

    def __fspath__(self) -> str:
        return str((self.root / current().locate("").path).parent)


class Converter:
    """`well_known` says that the extensions read nothing but the page, so that its text decides its HTML."""

    def __init__(self, extensions: Sequence[Any], settings: Mapping[str, Any]) -> None:
        added = {name: options for name, options in _GITHUB.items() if name not in extensions}
        self._extensions, self._settings = [*added, *extensions], {**settings, **added}
        self._instances: dict[frozenset[str], Markdown] = {}
        known = [isinstance(name, str) and _WELL_KNOWN.fullmatch(name) for name in extensions]
        self.well_known = all(known)
        self._reads_prose = any(match and match["reads_prose"] for match in known)
        smarty = settings.get("smarty", {})
        curls = "smarty" in extensions and smarty.get("smart_quotes", True)
        self.quotes: Mapping[str, str] | None = smarty.get("substitutions", {}) if curls else None

    def convert(self, markdown: str) -> str:
        """The HTML of a page. Mistakes go to the current stash."""
        try:
            return self._html(self._with_snippets(markdown), lone_paragraph=False)
        except RecursionError:
            current().report("", "lists or quotations on this page are nested too deeply", fatal=True)
            return ""

    def fragment(self, markdown: str) -> str:
        """The HTML of a cell or a field, without the paragraph round it when there is only one."""
        return self._html(markdown, lone_paragraph=True)

    def _html(self, markdown: str, *, lone_paragraph: bool) -> str:
        text, comments = replace_marks(markdown)
        text = text.replace(BRACE, "{")
        instance = self._instance(self._idle(f"{text}\n")).reset()
        instance.treeprocessors["rulebook-unwrap"].lone_paragraph = lone_paragraph  # type: ignore[attr-defined]
        instance.parser.marks_definitions = not lone_paragraph and may_define_in_private(text)  # type: ignore[attr-defined]
        return comments + restore(instance.convert(text))

    def _with_snippets(self, markdown: str) -> str:
        """Bring in `pymdownx.snippets` ahead of time, so that their links, maths and notes are marked too."""
        if "pymdownx.snippets" not in self._extensions or "8<" not in markdown:
            return markdown
        hidden = markdown.replace("{", BRACE)
        snippets = self._instance(frozenset()).preprocessors["snippet"]
        if isinstance(
            bases := self._settings.get("pymdownx.snippets", {}).get("base_path"), list | PageFolder
        ):
            # The extension resolved its paths when it was made, which was for another page.
            vars(snippets)["base_path"] = [
                str(Path(b).absolute()) for b in (bases if isinstance(bases, list) else [bases])
            ]
        whole = "\n".join(snippets.run(hidden.split("\n")))
        if needs_jinja(prepare(whole, Location(""))):
            message = "a snippet cannot hold macros; move it to templates/ and {% include %} it"
            current().report("8<", message, fatal=True)
        return mark_markdown(whole, current().locate("8<"))

    def _idle(self, text: str) -> frozenset[str]:
        if not self.well_known:
            return frozenset()
        found = {sign for sign in _EACH_SIGN if sign[0] in text and sign in text}
        idle = {name for name, signs in _SIGNS.items() if found.isdisjoint(signs)}
        if not _DEFINITION.search(text):
            idle.add("def_list")
        # Left to its defaults, `toc` only gives headings their ids, as the page's outline does anyway.
        if self._settings.get("toc") != {"slugify": slug}:
            idle.discard("toc")
        return frozenset(idle)

    def _instance(self, idle: frozenset[str]) -> Markdown:
        if idle not in self._instances:
            wanted = [name for name in self._extensions if not (isinstance(name, str) and name in idle)]
            made = self._instances[idle] = Markdown(extensions=wanted, extension_configs=self._settings)
            add_inlines(made)
            for name in idle:
                made.inlinePatterns.deregister(name, strict=False)
            if "normalize_whitespace" in idle:  # All that is left of its work is to end the page.
                vars(made.preprocessors["normalize_whitespace"])["run"] = lambda lines: [*lines, "", ""]
            made.parser = _CommonMarkParser(made)
            stages = made.treeprocessors
            if "footnote" in stages:
                stages.register(InlineNotes(made), "rulebook-notes", 55)
            stages.register(_LiftBlocks(made), "rulebook-lift", 45)
            stages.register(_Review(made), "rulebook-review", 7.5)
            stages.register(MarkUses(made), "rulebook-uses", 6)
            stages.register(_Unwrap(made), "rulebook-unwrap", -100)
            if self.well_known:
                made.block_level_elements = set(made.block_level_elements)  # type: ignore[assignment]
                spare_plain_text(made, reads_prose=self._reads_prose)
        return self._instances[idle]
