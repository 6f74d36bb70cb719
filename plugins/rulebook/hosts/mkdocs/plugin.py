"""The `rulebook` plugin: renders the book once its navigation is known, and hands MkDocs each page."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from mkdocs.config.base import Config, ConfigErrors, ConfigWarnings, LegacyConfig, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulebook.hosts.mkdocs import internals, theming
from rulebook.hosts.mkdocs.assembly import Assembly, log
from rulebook.hosts.mkdocs.manuscript import admit_capitals, site_of
from rulebook.hosts.mkdocs.options import scheme, unknown
from rulebook.hosts.mkdocs.reloading import Served
from rulebook.model.book import Book
from rulebook.model.faults import BookError, Fault
from rulebook.model.translation import Translation
from rulebook.outputs.site.preview import Preview
from rulebook.outputs.site.sources import sources
from rulebook.outputs.site.staging import Stage, refuse_sources
from rulebook.render.sources import merged
from rulebook.writing import system_fault

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

# Plugins choose their priorities between 100 and -100.
_FIRST, _AFTER_OTHERS, _LAST = event_priority(1000), event_priority(-200), event_priority(-1000)


class RulebookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    config_scheme = scheme()

    command: str
    """`build`, `gh-deploy`, `serve`, or `rulebook` when one of our commands only loads the book."""
    assembly: Assembly
    _original: Book

    def __init__(self) -> None:
        self.on_startup(command="build", dirty=False)

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """What MkDocs only warns of, such as an unknown option, is an error."""
        errors, warnings = super().load_config(options, config_file_path)
        self._translated: dict[str, Config] = {}
        for code, own in {} if errors else self.config["translations"].items():
            self._translated[code] = settings = LegacyConfig(self.config_scheme, config_file_path)
            settings.load_dict(merged(options, own))
            failed, warned = settings.validate()
            errors, warnings = errors + failed, warnings + [each for each in warned if each not in warnings]
        return errors + [(key, ValidationError(unknown(key, warning))) for key, warning in warnings], []

    def set_options(self, options: Mapping[str, Any]) -> None:
        """In every language."""
        for settings in (self.config, *self._translated.values()):
            settings.update(options)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command, self._dirty = command, dirty
        self._stage: Stage | None = None
        self._outer_site: tuple[str, str | None] | None = None
        self._preview: Preview | None = None
        self._server: LiveReloadServer | None = None
        self._at_the_end, self._while_reading, self._while_idle = ExitStack(), ExitStack(), ExitStack()

    @_FIRST  # Before any other plugin reads `site_dir`, and before Material's search reads its options.
    def _prepare(self, config: MkDocsConfig) -> None:
        self._leave_language(config)
        macros = internals.take_over_macros(config)
        self.set_options({key: value for key, value in macros.items() if key in self.config})
        site = site_of(config, self.config, self.command == "serve", Translation())
        if site.serving and not self._preview:
            self._preview = Preview([*sources(site), *map(Path, config.watch)], lambda: self._served)
        elif self.command in ("build", "gh-deploy") and not self._stage:
            refuse_sources(Path(config.site_dir), site.root, sources(site))
            self._stage = Stage(Path(config.site_dir), site.root)
            self._at_the_end.callback(self._stage.close)
            self._at_the_end.callback(setattr, config, "site_dir", config.site_dir)
            self._stage.folder.mkdir(parents=True)
            config.site_dir = str(self._stage.folder)
        if {"i18n", "material/blog"} <= config.plugins.keys():
            raise BookError(
                [Fault(site.locate("plugins", "blog"), "a book in several languages cannot have a blog")]
            )
        theming.set_up(config, site)

    @_AFTER_OTHERS
    def _begin(self, config: MkDocsConfig) -> None:
        code, codes, built = internals.languages(config)
        translation = Translation(code, codes, None if code == built[0] else self._original)
        if translation.folder:
            self._outer_site = config.site_dir, config.site_url
            config.site_dir = str(Path(config.site_dir, code))
            config.site_url = config.site_url and f"{config.site_url.rstrip('/')}/{code}/"
        settings = self._translated.get(code, self.config)
        self.assembly = Assembly(config, site_of(config, settings, self.command == "serve", translation))
        if code:
            internals.drop_shared_sitemap(config)
            theming.set_up(config, self.assembly.site)
        theming.add_scripts(config, self.assembly.build.features)

    def _leave_language(self, config: MkDocsConfig) -> bool:
        """Undo what `_begin` did for a translation, whose build runs inside that of the default language."""
        outer, self._outer_site = self._outer_site, None
        if outer:
            config.site_dir, config.site_url = outer
        return bool(outer)

    on_config = CombinedEvent(_prepare, _begin)

    @_AFTER_OTHERS
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        translation = self.assembly.site.translation
        self.assembly.moved = internals.untangle_language(files, config, translation)
        for path, picture in translation.original.assets.items() if translation.original else ():
            if files.get_file_from_path(path) is None:
                files.append(File.generated(config, path, abs_src_path=str(picture)))
        admit_capitals(files, config)
        theming.drop_search_files(files)
        for path, text in self.assembly.build.added_pages():
            if files.get_file_from_path(path) is None:
                files.append(File.generated(config, path, content=text))

    @_AFTER_OTHERS
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.assembly.render_book(files, nav, cached=self.command != "rulebook")
        self._original = self.assembly.site.translation.original or self.assembly.build.book
        if self.command == "rulebook":
            return
        self._watch()
        self.assembly.report()
        if line := str(self.assembly.build.book.left_out):
            log.info("%s", line)
        pages = self.assembly.pages.values()
        self._while_reading.enter_context(internals.pages_already_read(pages, config))
        # A page changes with data and with other pages, but --dirty writes it only if it is newer or missing.
        for page in pages if self._dirty else ():
            Path(page.file.abs_dest_path).unlink(missing_ok=True)
        if self._stage:
            self.assembly.reuse(self._stage.site)
        if self.assembly.shares_pages:
            self._while_idle.enter_context(internals.no_pages_written())
        else:
            self._start_writing()  # The features' files are written while MkDocs writes the pages.

    def _start_writing(self, pages: Sequence[Page] = ()) -> None:
        self._writing = self.assembly.start_writing(pages)
        self._at_the_end.callback(self._writing.close)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        return self.assembly.texts.get(page.file.src_uri)

    @_FIRST
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self.assembly.content(page) if page.file.src_uri in self.assembly.pages else html

    @_AFTER_OTHERS
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._while_reading.close()
        assembly, assembly.env = self.assembly, env
        theming.extend(env, config)
        assembly.draw_sidebar()
        if assembly.site.serving:
            self._served = Served(assembly)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if page.file.src_uri not in self.assembly.pages:
            return output
        return output.replace("</head>", f"{self.assembly.build.head(page.file.src_uri)}</head>", 1)

    @_FIRST  # Before any other plugin walks the site.
    def _await_files(self, *, config: MkDocsConfig) -> None:
        self._while_idle.close()
        if self.assembly.shares_pages:
            self._start_writing(list(self.assembly.pages.values()))
        self.assembly.build.finish_writing(self._writing, self.assembly.folder)
        self.assembly.report()

    @event_priority(-99)  # Just before mkdocs-static-i18n builds the other languages inside this site.
    def _finish(self, *, config: MkDocsConfig) -> None:
        self.assembly.build.finish(self.assembly.folder)
        self.assembly.report()

    @_LAST  # After every other plugin has had its chance to fail.
    def _commit(self, *, config: MkDocsConfig) -> None:
        if self._leave_language(config):
            return
        if self._stage and not internals.strict_mode_will_fail():
            self.assembly.build.commit(self._stage, keep_others=self._dirty)
            log.info("Moved the finished site to %s", self._stage.site)
        self.on_shutdown()

    on_post_build = CombinedEvent(_await_files, _finish, _commit)

    @_LAST  # An error raised here would keep other plugins from hearing of the first.
    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()
        if isinstance(error, OSError) and error.errno:
            raise PluginError(str(system_fault(error))) from error
        if isinstance(error, BookError):
            raise PluginError(str(error)) from error

    def on_shutdown(self) -> None:
        """Ends a build. It is the only hook that runs after Ctrl-C."""
        self._stage = self._outer_site = None
        self._while_reading.close()
        self._while_idle.close()
        self._at_the_end.close()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        self._watch()
        config_file = Path(config.config_file_path).resolve()
        internals.watch_once_there(server, config_file, lambda: sources(self.assembly.site))
        internals.look_at_once(server, sources(self.assembly.site))
        if self._preview:
            internals.intercept(server, self._preview.rebuild, self._preview.bring_up_to_date)

    def _watch(self) -> None:
        for path in sources(self.assembly.site):
            if self._server and path.exists():
                self._server.watch(str(path))
