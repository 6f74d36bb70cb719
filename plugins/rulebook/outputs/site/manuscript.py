"""Completes a `Manuscript` from the plugin's options and the pages that a host has found."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebook import workers
from rulebook.data.modules import find_module
from rulebook.features.feature import Site
from rulebook.model.audience import Audience, readers_in
from rulebook.model.faults import Fault
from rulebook.outputs.site.files import feature_types
from rulebook.render.attachments import needs_a_use
from rulebook.render.manuscript import Manuscript
from rulebook.render.sources import Source
from rulebook.render.vault.settings import vault_settings
from rulebook.render.volumes import planned_volumes, volume_faults
from rulebook.source_files import stamps

_WORTH_WORKERS = 100_000
"""Characters of pages and data, below which starting workers costs more than it saves."""


def manuscript_of(
    site: Site,
    title: str,
    sources: Sequence[Source],
    assets: dict[str, Path],
    extensions: Sequence[Any],
    faults: list[Fault],
    **from_host: Any,
) -> Manuscript:
    """`from_host` holds the fields that pass through as they are."""
    options, vault, original = site.options, vault_settings(site.docs), site.translation.original
    mechanics = mechanics_of(site, faults)
    for code in options["translations"].keys() - site.translation.codes:
        faults.append(Fault(site.locate("translations", code), f'the i18n plugin has no language "{code}"'))
    if not title.strip():
        faults.append(Fault(site.locate("site_name"), "site_name is empty"))
    volumes = planned_volumes(options["books"], title, site.description, site.author)
    if options["books"]:
        faults += volume_faults(volumes, [source.path for source in sources], assets, site.locate)
    elif original:
        volumes = [replace(volumes[0], id=original.volumes[0].id)]
    # A page's translation may lack the mark that keeps the page private.
    private = original.left_out.pages if original else frozenset()
    data = stamps([site.root / options["data_dir"]])
    size = sum(len(source.text) for source in sources) + sum(length for _, (_, length) in data)
    return Manuscript(
        title=title,
        language=site.language,
        translation=site.translation,
        labels=site.label.translations,
        root=site.root,
        data_folder=site.root / options["data_dir"],
        templates_folder=site.root / options["templates_dir"],
        mechanics=mechanics,
        readings=options["readings"],
        locate=site.locate,
        macros=[macro for kind in feature_types() for macro in kind.macros],
        sources=[
            replace(s, excluded=True) if s.path.startswith(vault.templates) or s.path in private else s
            for s in sources
        ],
        assets=assets,
        attachments=frozenset(
            path
            for path, file in assets.items()
            if file.is_relative_to(site.docs) and needs_a_use(path, in_vault=vault.is_vault)
        ),
        # Material's blog names its authors' portraits in a file that is not itself published.
        theme_files=[
            *(site.custom_theme.rglob("*") if site.custom_theme else ()),
            *site.docs.glob("*/.authors.yml"),
        ],
        volumes=volumes,
        extensions=[*extensions, *["nl2br"] * vault.breaks],
        audience=Audience(readers_in(options["for"]), site.serving),
        publish=options["publish"],
        unmarked=options["unmarked"],
        filters=options["remember"],
        workers=options["workers"] or (workers.available() if size >= _WORTH_WORKERS else 1),
        faults=faults,
        **from_host,
    )


def mechanics_of(site: Site, faults: list[Fault]) -> list[Path]:
    found = []
    for name in site.options["mechanics"]:
        try:
            found.append(find_module(name, site.root))
        except ValueError as error:
            faults.append(Fault(site.locate("mechanics", name), str(error)))
    return found
