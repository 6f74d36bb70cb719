"""The files and folders that a site is made from."""

from contextlib import suppress
from pathlib import Path

from rulebook.data.modules import find_module
from rulebook.features.feature import Site
from rulebook.features.releases.records import FOLDER as EDITIONS
from rulebook.render.mkdocs_macros import MacroOptions


def inputs(site: Site) -> list[Path]:
    """What pages are rendered with: data, templates and mechanics."""
    paths = [site.root / site.options["data_dir"], site.root / site.options["templates_dir"]]
    for name in site.options["mechanics"]:
        with suppress(ValueError):
            paths.append(find_module(name, site.root))
    return [*paths, *MacroOptions(site.root, site.options).paths]


def sources(site: Site) -> list[Path]:
    others = (site.docs, site.custom_theme, site.root / site.locate().path, site.root / EDITIONS)
    return [*inputs(site), *filter(None, others)]
