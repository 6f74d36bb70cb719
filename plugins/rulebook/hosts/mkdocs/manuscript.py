"""Turns MkDocs's configuration, files and navigation into the renderer's `Manuscript`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial, reduce
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Navigation, Section

from rulebook.data.yaml_file import parse_yaml
from rulebook.features.feature import Site
from rulebook.hosts.mkdocs import internals
from rulebook.hosts.mkdocs.configuration import (
    locate_setting,
    plain_options,
    plain_settings,
    without_placeholders,
)
from rulebook.model.audience import Audience
from rulebook.model.entries import is_secret
from rulebook.model.faults import BookError, Fault, Location, suggestion
from rulebook.model.translation import Translation
from rulebook.outputs.site.manuscript import manuscript_of
from rulebook.render.manuscript import Manuscript
from rulebook.render.mkdocs_macros import OPTIONS, MacroOptions
from rulebook.render.sources import Source, merged
from rulebook.source_files import read_text, shown

_STOCK_FONT = {"text": "Roboto", "code": "Roboto Mono"}


def site_of(
    config: MkDocsConfig, settings: Mapping[str, Any], serving: bool, translation: Translation
) -> Site:
    return Site(
        root=Path(config.config_file_path or "mkdocs.yml").resolve().parent,
        options=plain_options(settings),
        language=str(config.theme.get("language") or "en"),
        translation=translation,
        serving=serving,
        author=config.site_author or "",
        description=config.site_description or "",
        copyright=config.copyright or "",
        docs=Path(config.docs_dir),
        custom_theme=Path(config.theme.custom_dir) if config.theme.custom_dir else None,
        has_own_font=config.theme.get("font") not in (None, False, _STOCK_FONT),
        has_own_share_cards="material/social" in config.plugins,
        locate=partial(locate_setting, config.config_file_path),
    )


def manuscript(
    config: MkDocsConfig, site: Site, files: Files, nav: Navigation, moved: Mapping[str, str]
) -> Manuscript:
    """The pages that MkDocs shows only under `serve` are then part of the book."""
    faults: list[Fault] = []
    least = InclusionLevel.DRAFT if site.serving else InclusionLevel.NOT_IN_NAV
    published = [file for file in files if file.inclusion.value >= least.value]
    # Excluded pages are rendered too, so that a link to one is known for what it is. Hidden folders are not.
    pages = {
        file.src_uri: file
        for file in files
        if file.is_documentation_page()
        and (file.inclusion.value >= least.value or "/." not in f"/{file.src_uri}")
    }
    order = dict.fromkeys([*(page.file.src_uri for page in nav.pages), *pages])
    sources = [_source(pages[path], config, least, faults) for path in order if path in pages]
    own = [file for file in published if file.src_dir == config.docs_dir or file.generated_by]
    assets = {
        file.src_uri: Path(file.abs_src_path)
        for file in own
        if file.abs_src_path and not file.is_documentation_page()
    }
    for link in _dead_links(nav.items):
        message = f'the navigation lists "{link.url}", which is not a page{suggestion(link.url, pages)}'
        faults.append(Fault(site.locate("nav", link.url), message, fatal=False, kind="nav.not_found"))
    faults += () if "material/meta" in config.plugins else _unread_meta(files, site)
    return manuscript_of(
        site,
        config.site_name,
        sources,
        assets,
        config.markdown_extensions,
        faults,
        url=config.site_url,
        urls={file.src_uri: "" if file.url in (".", "./") else file.url for file in (*own, *pages.values())},
        moved=moved,
        macro_options=MacroOptions(
            site.root,
            {name: site.options[name] for name in OPTIONS},
            plain_settings(config),
            internals.lent_macros(config),
        ),
        extension_settings=without_placeholders(config.mdx_configs, site.root),
        toc_depth=int(str(config.mdx_configs.get("toc", {}).get("toc_depth", 6)).rpartition("-")[2]),
        tolerated=internals.tolerated_kinds(config),
        config_file=Path(config.config_file_path),
    )


def _source(file: File, config: MkDocsConfig, least: InclusionLevel, faults: list[Fault]) -> Source:
    root, excluded = Path(config.config_file_path).parent, file.inclusion.value < least.value
    name = shown(Path(file.abs_src_path), root) if file.abs_src_path else file.src_uri
    try:
        text = read_text(Path(file.abs_src_path), name) if file.abs_src_path else file.content_string
    except BookError as error:
        faults += () if excluded else error.faults
        text = ""
    url, title = (file.page.url, file.page.title) if file.page else (file.url, None)
    return Source(file.src_uri, url, name, text, title, _inherited(file, config), excluded)


def _inherited(file: File, config: MkDocsConfig) -> dict[str, Any]:
    """What Material's `meta` plugin will add to the page's front matter."""
    docs, place = config.docs_dir, file.abs_src_path or file.src_uri
    given = internals.folder_meta(config).items()
    above = (meta or {} for path, meta in given if Path(docs, place).is_relative_to(Path(docs, path).parent))
    return reduce(merged, above, {})


def _unread_meta(files: Files, site: Site) -> Iterator[Fault]:
    """One for each `.meta.yml` that would keep pages private, if the plugin that reads it were on."""
    for file in files:
        if file.src_uri.rpartition("/")[2] == ".meta.yml":
            name = shown(Path(file.abs_src_path or ""), site.root)
            meta = parse_yaml(file.content_string, name)
            if isinstance(meta, dict) and (is_secret(meta) or not Audience().admits_page(meta)):
                yield Fault(Location(name), "nothing reads this file; add `meta` to `plugins:`")


def _dead_links(items: Iterable[StructureItem]) -> Iterator[Link]:
    for item in items:
        if isinstance(item, Section):
            yield from _dead_links(item.children)
        elif isinstance(item, Link) and not urlsplit(item.url).netloc and item.url.lower().endswith(".md"):
            yield item


def admit_capitals(files: Files, config: MkDocsConfig) -> None:
    """Make `Rules.MD` a page; MkDocs knows the suffix only in lower case."""
    for file in [file for file in files if file.src_uri.lower().endswith(".md")]:
        path = f"{file.src_uri[:-3]}.md"
        if file.abs_src_path and files.get_file_from_path(path) is None:
            files.remove(file)
            files.append(
                File.generated(config, path, abs_src_path=file.abs_src_path, inclusion=file.inclusion)
            )
