import json
from hashlib import sha256

import pytest
from PIL import Image

from rulebook.features.offline.app import initial
from rulebook.features.offline.inventory import inventory
from rulebook.outputs.site.staging import files_in

PAGES = {"docs/index.md": "# Home\n\n## Calm {#calm}\n\nRoll 2d6.", "docs/deep/er.md": "# Deeper"}
LISTS = "assets/rulebook/offline"


def config(theme="", options="", rest=""):
    return f"site_name: G\ntheme: {{name: material, {theme}}}\nplugins: [{{rulebook: {{{options}}}}}]\n{rest}"


def read(site, name):
    return json.loads((site / LISTS / f"{name}.json").read_bytes())


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def site(make_book):
    return (
        make_book({**PAGES, "rules_data/gear.yaml": "- name: Rope", "docs/CNAME": "x"})
        .publish("gear")
        .build()
    )


def test_the_list_is_true_of_the_finished_site(site):
    files = read(site, "files")["files"]
    assert {"", "deep/er/", "r/calm/", "r/rope/", "search/text.json", "manifest.webmanifest"} <= set(files)
    assert [path for path in files if path.endswith((".map", "CNAME", "404.html")) or "~" in path] == []
    for address, stamp in files.items():
        path = site / address
        content = (path / "index.html" if path.is_dir() else path).read_bytes()
        assert stamp == [sha256(content).hexdigest()[:12], len(content)]
    assert read(site, "summary")["size"] == sum(size for _, size in files.values())


def test_two_builds_give_the_same_files(site, make_book):
    again = (
        make_book({**PAGES, "rules_data/gear.yaml": "- name: Rope", "docs/CNAME": "x"})
        .publish("gear")
        .build()
    )
    assert contents(again) == contents(site)


def test_an_build_follows_what_readers_get_and_nothing_else(tmp_path):
    def build(name, text):
        (tmp_path / name).write_text(text)
        return inventory(dict(files_in(str(tmp_path))), "")[f"{LISTS}/build.json"]

    first = build("index.html", "one")
    assert build("sitemap.xml", "today's date") == build(".nojekyll", "") == first
    assert build("index.html", "two") != first


def test_the_icons_have_the_sizes_that_the_manifest_states(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(site / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
    assert 'rel="icon" href="assets/app/favicon.png"' in (site / "index.html").read_text()


@pytest.mark.parametrize(
    ("title", "letter"), [("'ware wolves", "W"), ("éveil", "É"), ("13 Bells", "1"), ("迷宮", ""), ("?!", "")]
)
def test_an_icon_shows_only_a_letter_that_the_font_has(title, letter):
    assert initial(title) == letter


@pytest.mark.parametrize(
    ("theme", "path"), [("favicon: me.png", "me.png"), ("", "assets/images/favicon.png")]
)
def test_an_authors_own_pictures_win(make_book, theme, path):
    own = {f"docs/{path}": b"mine", "docs/assets/app/icon-512.png": b"mine too"}
    built = make_book({**PAGES, **own, "mkdocs.yml": config(theme)}).build()
    assert f'rel="icon" href="{path}"' in (built / "index.html").read_text()
    assert (built / "assets/app/icon-512.png").read_bytes() == b"mine too"


def test_the_manifest_is_found_without_directory_addresses(make_book):
    built = make_book({**PAGES, "mkdocs.yml": config(rest="use_directory_urls: false")}).build()
    assert 'href="../manifest.webmanifest"' in (built / "deep/er.html").read_text()
    assert "deep/er.html" in read(built, "files")["files"]


def test_turning_it_off_tells_earlier_workers_to_retire(make_book):
    built = make_book({**PAGES, "mkdocs.yml": config(options="offline: false")}).build()
    page = (built / "index.html").read_text()
    assert [word for word in ("offline.js", "<rb-offline", "webmanifest") if word in page] == []
    assert read(built, "build") == {"build": None}
