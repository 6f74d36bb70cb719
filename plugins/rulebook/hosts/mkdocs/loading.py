"""Loads a book as `mkdocs build` would, but writes nothing. The commands start here."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from logging.handlers import BufferingHandler
from pathlib import Path

import yaml
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulebook.data.loader import load_data
from rulebook.data.modules import load_mechanics
from rulebook.data.yaml_file import explain
from rulebook.dice.readings import Reading
from rulebook.features.feature import Site
from rulebook.hosts.mkdocs import internals
from rulebook.hosts.mkdocs.configuration import locate_setting
from rulebook.hosts.mkdocs.manuscript import site_of
from rulebook.hosts.mkdocs.plugin import RulebookPlugin
from rulebook.mechanics.data import use
from rulebook.mechanics.readings import readings
from rulebook.model.book import Book
from rulebook.model.faults import BookError, Fault, Location
from rulebook.model.translation import Translation
from rulebook.outputs.site.manuscript import mechanics_of
from rulebook.render.readings import load_readings
from rulebook.source_files import CONFIG_FILES, read_text

_PLAINER = {
    "Invalid Plugins configuration": "a plugin's options must be indented four spaces more than its dash",
    r"Expected type: <class 'str'> but received: .*": "this must be text; put it in quotes",
    r"<class '(\w+)'>": r"\1",
}


@dataclass(frozen=True)
class Loaded:
    """`faults` holds the book's own and those that its features found, in every language."""

    book: Book
    site: Site
    faults: tuple[Fault, ...]
    translations: tuple["Loaded", ...] = ()

    @property
    def languages(self) -> tuple["Loaded", ...]:
        return self, *self.translations


def load_book(config_file: Path, readers: Sequence[str] = ()) -> Loaded:
    """The book that `config_file` describes. Raises `BookError` if a fault would stop its build.

    Any `readers` take the place of the option `for`.
    """
    loaded = inspect_book(config_file, readers)
    if fatal := [fault for fault in loaded.faults if fault.fatal]:
        raise BookError(fatal)
    return loaded


def inspect_book(config_file: Path, readers: Sequence[str] = ()) -> Loaded:
    """As much of the book as renders. Raises `BookError` only if the configuration cannot be used."""
    config_file = next(filter(Path.exists, map(config_file.with_name, CONFIG_FILES)), config_file)
    if not config_file.exists():
        message = "not found; run this in a book's folder, or start a book with `rulebook new DIR`"
        raise BookError([Fault(Location(config_file.name), message)])
    read_text(config_file, config_file.name)
    with _mkdocs_log() as records:
        try:
            config, plugin = _configured(config_file)
            config.plugins.on_startup(command="build", dirty=False)
            plugin.command = "rulebook"
            plugin.set_options({"for": list(readers)} if readers else {})
            builds = []
            for code in internals.languages(config)[2]:
                internals.choose_language(config, code)
                internals.build_as_far_as_the_navigation(config)
                builds.append(plugin.assembly.build)
        except MkDocsException as error:
            raise BookError(_complaints(records, config_file) or [_unusable(error, config_file)]) from None
    faults = tuple(
        sorted({*_complaints(records, config_file), *(f for build in builds for f in build.faults)})
    )
    first, *others = (Loaded(build.book, build.site, faults) for build in builds)
    return replace(first, translations=tuple(others))


def book_readings(config_file: Path) -> Mapping[str, Reading]:
    """The book's readings, ready to roll, with no page read. Raises `BookError` if they have a fault."""
    with _mkdocs_log() as records:
        try:
            config, plugin = _configured(config_file)
        except MkDocsException as error:
            raise BookError(_complaints(records, config_file) or [_unusable(error, config_file)]) from None
    site = site_of(config, plugin.config, False, Translation())
    given, mechanics = site.options["readings"], None
    faults: list[Fault] = []
    if any(isinstance(reading, Mapping) and "function" in reading for reading in given.values()):
        use(load_data(site.root / site.options["data_dir"], site.root).files)
        mechanics = load_mechanics(mechanics_of(site, faults), site.root)
        faults += mechanics.faults
    if faults := faults + load_readings(
        given, site.language, mechanics.paths if mechanics else (), site.locate
    ):
        raise BookError(faults)
    return readings


def _configured(config_file: Path) -> tuple[MkDocsConfig, RulebookPlugin]:
    config = load_config(str(config_file))
    plugin = next((p for p in config.plugins.values() if isinstance(p, RulebookPlugin)), None)
    if plugin is None:
        raise BookError([Fault(locate_setting(config_file, "plugins"), "add `rulebook` to `plugins:`")])
    return config, plugin


@contextmanager
def _mkdocs_log() -> Iterator[list[logging.LogRecord]]:
    """MkDocs says what is wrong with a configuration only in its log."""
    logger, handler = logging.getLogger("mkdocs"), BufferingHandler(capacity=1_000_000)
    handler.setLevel(logging.WARNING)
    saved = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [handler], False
    try:
        yield handler.buffer
    finally:
        logger.handlers, logger.propagate = saved


def _complaints(records: list[logging.LogRecord], config_file: Path) -> list[Fault]:
    faults = []
    for record in records:
        message = record.getMessage()
        if message.startswith("The following pages exist"):
            faults.append(
                Fault(locate_setting(config_file, "validation"), " ".join(message.split()), fatal=False)
            )
        elif message.startswith("Config value"):
            names = [name or quoted for name, quoted in re.findall(r"'([\w./-]+)'|\"([\w./-]+)\"", message)]
            at = locate_setting(config_file, *names)
            for line in message.removeprefix("Config value ").split("\nPlugin "):
                words = " ".join(line.split())
                for jargon, plain in _PLAINER.items():
                    words = re.sub(jargon, plain, words)
                faults.append(Fault(at, words, fatal=record.levelno >= logging.ERROR))
    return faults


def _unusable(error: MkDocsException, config_file: Path) -> Fault:
    cause = error.__cause__ or error.__context__
    if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
        line, message = explain(cause, read_text(config_file, config_file.name))
        return Fault(Location(config_file.name, line), message)
    return Fault(Location(config_file.name), " ".join(error.message.split()))
