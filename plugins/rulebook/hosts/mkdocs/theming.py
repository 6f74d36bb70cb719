"""Sets Material up for a book: our templates, our search, and defaults that call on no other host."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment
from jinja2.runtime import Context
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.utils import get_theme_dir

from rulebook.features.feature import Feature, Site
from rulebook.features.labels.feature import Labels
from rulebook.features.links.feature import SHELL
from rulebook.features.offline.app import FAVICON
from rulebook.features.offline.feature import is_offered
from rulebook.features.theme.feature import Theme
from rulebook.hosts.mkdocs import internals
from rulebook.hosts.mkdocs.navigation import is_plain
from rulebook.languages.wording import Wording
from rulebook.markup import CompiledTemplates, share_globals
from rulebook.model.faults import BookError, Fault
from rulebook.model.ids import slug
from rulebook.outputs.site.files import STYLE_SHEET, script_addresses

_FOLDER = Path(__file__).with_name("theme")
_STOCK_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")
_DEFAULTS: dict[str, Any] = yaml.load(_FOLDER.with_name("defaults.yaml").read_bytes(), yaml.CSafeLoader)
_SAME_ON_EVERY_PAGE = {
    "base.html": {"styles", "libs", "fonts", "analytics", "config"},
    "partials/header.html": {"before_title", "after_title", "search"},
    "partials/nav.html": {"title"},
    "partials/copyright.html": {"notices"},
}
"""By template, the blocks that say nothing of the page."""

_Block = Callable[[Context], Iterator[str]]


def _theme_defaults(label: Wording) -> dict[str, Any]:
    defaults: dict[str, Any] = deepcopy(_DEFAULTS["theme"])
    light, dark = defaults["palette"]
    light["toggle"]["name"] = label("theme.dark", "Dim the lights")
    dark["toggle"]["name"] = label("theme.light", "Raise the lights")
    return defaults


def set_up(config: MkDocsConfig, site: Site) -> None:
    """Whatever the book's own configuration says is kept."""
    theme = config.theme
    if theme.name != "material":
        raise BookError([Fault(site.locate("theme"), "rulebook needs `theme: {name: material}`")])
    stock = yaml.load(Path(get_theme_dir("material"), "mkdocs_theme.yml").read_bytes(), yaml.CSafeLoader)
    earlier, theme["rb_defaults"] = theme.get("rb_defaults", stock), _theme_defaults(site.label)
    for key, value in theme["rb_defaults"].items():
        if theme.get(key) == earlier.get(key):  # Material's default, or ours for the last language.
            theme[key] = deepcopy(value)
    if theme.get("favicon") == stock["favicon"] and not site.brings(stock["favicon"]):
        theme["favicon"] = FAVICON
    theme["rb_offline"] = is_offered(site)
    theme["rb_labels"] = site.label.translations
    theme["rb_labels_script"] = Labels(site).script
    theme["rb_fonts"] = Theme(site).preloaded
    theme.static_templates.add(SHELL)
    pruned = [_FOLDER.with_name("theme_pruned")] if is_plain(theme["features"]) else []
    for folder in map(str, (_FOLDER, *pruned)):
        if folder not in theme.dirs:
            theme.dirs.insert(1 if theme.custom_dir else 0, folder)
    internals.drop_stock_search(config)
    internals.skip_icons(config)
    _add_extensions(config)


def _add_extensions(config: MkDocsConfig) -> None:
    listed = {name.removeprefix("markdown.extensions.") for name in config.markdown_extensions}
    for name, settings in _DEFAULTS["markdown_extensions"].items():
        if name not in listed:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = {**settings, **config.mdx_configs.get(name, {})}
    config.mdx_configs.setdefault("toc", {}).setdefault("slugify", slug)


def add_scripts(config: MkDocsConfig, features: Sequence[Feature]) -> None:
    if STYLE_SHEET not in config.extra_css:
        config.extra_css.insert(0, STYLE_SHEET)
        for address in script_addresses(features):
            script = ExtraScriptValue(address)
            script.type = "module"
            config.extra_javascript.append(script)


def drop_search_files(files: Files) -> None:
    """Material's search is off, so its engine and stemmers would only be copied and saved for nothing."""
    for file in [file for file in files if file.src_uri.startswith(_STOCK_SEARCH)]:
        files.remove(file)


def extend(env: Environment, config: MkDocsConfig) -> None:
    # A book's own template may use its own filters, whose results would be compiled in.
    env.bytecode_cache = None if config.theme.custom_dir else CompiledTemplates()
    share_globals(env)
    internals.speed_up_theme(env, config)
    if not config.theme.custom_dir:  # A book's own template may put anything in a block.
        for name, blocks in _SAME_ON_EVERY_PAGE.items():
            template = env.get_template(name)
            template.blocks |= {
                block: _once(template.blocks[block]) for block in blocks & template.blocks.keys()
            }


def _once(render: _Block) -> _Block:
    """`render`, run once for each depth of page, since addresses go up to the site's root and down again."""
    made: dict[str, str] = {}

    def remembered(context: Context) -> Iterator[str]:
        if (root := context["base_url"]) not in made:
            made[root] = "".join(render(context))
        yield made[root]

    return remembered
