"""Everything that reaches past the public hooks of MkDocs and its plugins, each with its reason.

`tests/rulebook/hosts/mkdocs/test_internals.py` fails when the host changes under one of them.
"""

import logging
import os
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import ChoiceLoader, DictLoader, Environment, pass_context
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, normalize_url

from rulebook.markup import markup
from rulebook.model.translation import Translation

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_ONE_SAVE = 0.01
"""Seconds in which an editor empties, writes and renames a file."""
_TAG_LISTING = re.compile(r"(#+) (\S+)/name \{ #\2/slug \}")


def build_as_far_as_the_navigation(config: MkDocsConfig) -> None:
    """The commands need the book and no site, and MkDocs's `build` cannot stop part-way."""
    config = config.plugins.on_config(config)
    config.plugins.on_pre_build(config=config)
    files = config.plugins.on_files(get_files(config), config=config)
    set_exclusions(files, config)
    config.plugins.on_nav(get_navigation(files, config), config=config, files=files)


def strict_mode_will_fail() -> bool:
    """MkDocs counts the warnings of a `--strict` build only after its last hook, too late to keep a site."""
    handlers = logging.getLogger("mkdocs").handlers
    return any(handler.get_counts() for handler in handlers if isinstance(handler, CountHandler))


def read_page(page: Page, config: MkDocsConfig, files: Files) -> tuple[str, str]:
    """The page's Markdown before and after other plugins rewrite it.

    MkDocs would run their hooks after the book is rendered, so search and print would miss their changes.
    """
    config.plugins.on_pre_page(page, config=config, files=files)
    type(page).read_source(page, config)
    before = page.markdown or ""
    page.markdown = config.plugins.on_page_markdown(before, page=page, config=config, files=files)
    return before, _TAG_LISTING.sub(_hidden_heading, page.markdown or "")


def _hidden_heading(listing: re.Match[str]) -> str:
    """Material's tags leave a heading to be replaced in the site. It is no rule, nor for search or paper."""
    return markup("mkdocs/listing.html", level=len(listing[1]), id=listing[2])


@contextmanager
def pages_already_read(pages: Iterable[Page], config: MkDocsConfig) -> Iterator[None]:
    """Keep MkDocs from reading these pages a second time, and from rendering what the book has rendered."""
    for page in pages:
        vars(page).update(read_source=lambda *_: None, render=lambda *_: None, content="")
    events = config.plugins.events
    hooks = {name: events[name] for name in ("pre_page", "page_markdown")}
    events.update({name: [] for name in hooks})
    yield
    events.update(hooks)


@contextmanager
def no_pages_written() -> Iterator[None]:
    """MkDocs fills and writes its pages one after another, where `write_pages` could use every core."""
    steps = {name: vars(build)[name] for name in ("_populate_page", "_build_page")}
    vars(build).update(dict.fromkeys(steps, lambda *_, **__: None))
    try:
        yield
    finally:
        vars(build).update(steps)


def write_pages(
    pages: Iterable[Page], config: MkDocsConfig, files: Files, nav: Navigation, env: Environment
) -> None:
    """MkDocs has no public way to write some of its pages, as a reload or a worker does."""
    all_pages = files.documentation_pages()
    for page in pages:
        build._build_page(
            page, config, all_pages, nav, env, excluded=page.file.inclusion == InclusionLevel.DRAFT
        )


def write_theme_pages(config: MkDocsConfig, files: Files, nav: Navigation, env: Environment) -> None:
    """MkDocs has no public way to write the theme's own pages, such as `404.html`."""
    for name in config.theme.static_templates:
        build._build_theme_template(name, env, files, config, nav)


def intercept(
    server: "LiveReloadServer", rebuild: Callable[[Callable[[], None]], None], prepare: Callable[[str], None]
) -> None:
    """No hook lets a plugin answer a save in its own way, or write a file when it is asked for."""
    in_full = server.builder

    def answer(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if not path.startswith("/livereload/"):
            prepare(path.removeprefix(server.mount_path) + ("index.html" if path.endswith("/") else ""))
        return server.serve_request(environ, start_response)

    server.builder = lambda: rebuild(in_full)
    server.set_app(answer)


def watch_once_there(server: "LiveReloadServer", config_file: Path, paths: Callable[[], list[Path]]) -> None:
    """The server can watch only what exists, and an author may add `rules_data/` while it runs."""
    from watchdog.events import FileSystemEvent, FileSystemEventHandler

    class Handler(FileSystemEventHandler):
        def on_created(self, event: FileSystemEvent) -> None:
            if Path(str(event.src_path)) in paths():
                config_file.touch()  # The only public way to ask for a rebuild.

    server.observer.schedule(Handler(), str(config_file.parent), recursive=False)


def look_at_once(server: "LiveReloadServer", paths: Iterable[Path]) -> None:
    """The server polls for saves twice a second. Have it poll at once when the system reports one.

    Polling stays on, since a network drive or a container's mount may send no events.
    """
    from watchdog import events
    from watchdog.observers import Observer

    told, observer = threading.Event(), Observer()

    class Handler(events.FileSystemEventHandler):
        def on_any_event(self, event: events.FileSystemEvent) -> None:
            told.set()

    def look() -> None:
        while told.wait():
            time.sleep(_ONE_SAVE)
            told.clear()
            for emitter in [each for each in server.observer.emitters if each.is_alive()]:
                emitter.queue_events(0)

    saves = [events.FileModifiedEvent, events.FileMovedEvent]
    with suppress(OSError):  # The system allows only so many watches.
        for path in filter(Path.is_dir, paths):
            observer.schedule(Handler(), str(path), recursive=True, event_filter=saves)
        observer.start()
    threading.Thread(target=look, daemon=True).start()
    server.build_delay = _ONE_SAVE


def drop_stock_search(config: MkDocsConfig) -> None:
    """Ours replaces it. Other plugins look it up by name, and would add to an index that is not there."""
    if search := config.plugins.pop("material/search", None):
        search.config["enabled"] = False


def folder_meta(config: MkDocsConfig) -> Mapping[str, Any]:
    """Each `.meta.yml` by its path. Material applies them too late to keep a page private."""
    return getattr(config.plugins.get("material/meta"), "meta", {})


def take_over_macros(config: MkDocsConfig) -> Mapping[str, Any]:
    """The options of mkdocs-macros, if it is on. It would render each page first, and not know our macros."""
    plugin = config.plugins.get("macros")
    hooks = config.plugins.events["page_markdown"]
    hooks[:] = [hook for hook in hooks if not plugin or getattr(hook, "__self__", None) is not plugin]
    return plugin.config if plugin else {}


def lent_macros(config: MkDocsConfig) -> dict[str, Any]:
    plugin = config.plugins.get("macros")
    return {kind: dict(getattr(plugin, kind)) for kind in ("variables", "macros", "filters") if plugin}


def own_settings(config: MkDocsConfig) -> list[Mapping[str, Any]]:
    """The author's own settings. MkDocs mixes them with its defaults, and turns some into objects."""
    return list(vars(config)["_Config__user_configs"])


def tolerated_kinds(config: MkDocsConfig) -> set[str]:
    """What the author's own `validation:` lets pass. MkDocs's defaults are laxer."""
    return {
        f"{group}.{kind}"
        for given in own_settings(config)
        for group, levels in (given.get("validation") or {}).items()
        for kind, level in (levels or {}).items()
        if level in ("info", "ignore")
    }


def languages(config: MkDocsConfig) -> tuple[str, tuple[str, ...], list[str]]:
    """From mkdocs-static-i18n: the language being built, all of them, and those it builds, default first."""
    plugin: Any = config.plugins.get("i18n")
    if plugin is None:
        return "", (), [""]
    built = sorted(plugin.build_languages, key=lambda code: code != plugin.default_language)
    return plugin.current_language, tuple(plugin.all_languages), built


def choose_language(config: MkDocsConfig, code: str) -> None:
    """That plugin moves on to the next language only at the end of a build, which a command never reaches."""
    if code:
        vars(config.plugins["i18n"])["current_language"] = code


def drop_shared_sitemap(config: MkDocsConfig) -> None:
    """That plugin's sitemap is for one site that holds every language."""
    config.theme.dirs[:] = [folder for folder in config.theme.dirs if "custom_i18n_sitemap" not in folder]


def untangle_language(files: Files, config: MkDocsConfig, translation: Translation) -> dict[str, str]:
    """Make one language an ordinary site: `rules.fr.md` and `fr/rules.md` become `rules.md`.

    That plugin shares the theme and the pictures between languages, but an offline copy holds one folder.
    Gives each file's new path by the ways in which a link may spell its old one.
    """
    moved: dict[str, str] = {}
    for old in [file for file in files if hasattr(file, "norm_src_uri")]:
        own = {key: vars(old)[key] for key in ("alternates", "locale", "locale_alternate_of", "localization")}
        path = vars(old)["norm_src_uri"]
        new = File(path, config.docs_dir, config.site_dir, config.use_directory_urls, inclusion=old.inclusion)
        vars(new).update(own, abs_src_path=old.abs_src_path, edit_uri=old.src_uri)
        for other in own["alternates"].values():
            other.url = "../" * bool(translation.folder) + other.url
        files.remove(old)
        files.append(new)
        moved |= {old.src_uri: path, f"../{old.src_uri}": path}
    return moved


def skip_icons(config: MkDocsConfig) -> None:
    """Before any hook sees the theme, MkDocs lists Material's 14,000 icons, only to drop them as hidden."""
    theme = config.theme

    def visible() -> Iterator[str]:
        for top in theme.dirs:
            for folder, inner, names in os.walk(top):
                inner[:] = [name for name in inner if not name.startswith(".")]
                yield from (Path(folder, name).relative_to(top).as_posix() for name in names)

    def get_env() -> Environment:
        env = type(theme).get_env(theme)
        vars(env.loader)["list_templates"] = lambda: sorted(set(visible()))
        return env

    vars(theme)["get_env"] = get_env


def speed_up_theme(env: Environment, config: MkDocsConfig) -> None:
    """Have Material's templates work out once for the site what they would work out for every page."""
    # Addresses go up to the site's root and down again, so they depend only on a page's depth.
    address = cache(lambda path, root: normalize_url(path, base="" if root == "." else root))
    stock_tag, scripts = env.filters["script_tag"], {id(each): each for each in config.extra_javascript}
    tag = cache(lambda key, root: stock_tag({"page": None, "base_url": root}, scripts[key]))
    env.filters["url"] = pass_context(lambda context, path: address(str(path or "."), context["base_url"]))
    env.filters["script_tag"] = pass_context(
        lambda context, script: (
            tag(id(script), context["base_url"]) if id(script) in scripts else stock_tag(context, script)
        )
    )
    # Material's `lang.t` builds its whole dictionary again for each word.
    assert env.loader
    partial = "partials/language.html"
    stock = env.loader.load(env, partial, env.make_globals(None)).make_module({"config": config})
    env.loader = ChoiceLoader([DictLoader({partial: "{% set t = rb_translate %}"}), env.loader])
    env.globals["rb_translate"] = cache(vars(stock)["t"])
