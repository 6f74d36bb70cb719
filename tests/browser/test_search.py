from pathlib import Path

import pytest
from playwright.sync_api import expect

import rulebook
from rulebook.features.search.script import worker_script

CONFIG = """site_name: My Game
theme: {name: material}
plugins:
- search
- rulebook:
    books: [{id: core, title: Core Rules}, {id: more, title: More Rules}]
    search: {apart: [help], thesaurus: ["fatigue, done in"]}
"""
CORE = """# Basics

## Notes on fatigue

Fatigue, fatigue and more fatigue. A shield, a shield, a shield.

## Fatigue {#fatigue aliases="tired, worn out"}

You slow down. Write <kbd>&lt;img src=x&gt;</kbd> nowhere.

## Shields {#shields}

They block.

{% for _ in range(60) %}
Far down the page.

{% endfor %}
## Dodging {#dodging}

Step aside.

{{ odds("3d6", labels=["zebra"]) }}
"""
MORE = """# Extras

## Fatigue

A mere heading.

## Bucklers {#bucklers aliases="shields"}

Small.

## Épée {#epee}

L’arme des duellistes à cœur vaillant.

## Rüstung {#ruestung}

Das Langschwert durchschlägt große Panzer.

## 疲労 {#hirou}

戦闘が終わると体力を回復します。

## ความเหนื่อย {#nueai}

ตัวละครต้องพักผ่อนหลังการต่อสู้
"""


@pytest.fixture(scope="module")
def site(make_book):
    return make_book(
        {
            "mkdocs.yml": CONFIG,
            "docs/index.md": "# Home\n",
            "docs/core/index.md": CORE,
            "docs/more/index.md": MORE,
            "docs/help/index.md": "# Help\n\n## Printing a shield {#printing}\n",
            "docs/hidden.md": "---\nsearch: {exclude: true}\n---\n# Quagga\n",
        }
    ).build()


def search(page, query):
    page.locator("[name=query]").fill(query)
    expect(page.locator(".rb-search")).to_have_attribute("aria-busy", "false")
    return page.locator(".rb-result").evaluate_all("all => all.map(a => a.hash.slice(1))")


def test_the_rule_comes_first(site, serve, page):
    page.goto(serve(site) + "core/")
    wanted = {
        "fatigue": "fatigue",
        "TIRED": "fatigue",
        "worn out": "fatigue",
        "fatgiue": "fatigue",
        "fatige": "fatigue",
        "fattigue": "fatigue",
        "fatteague": None,
        "phatigue": "fatigue",
        "nowhwre": "fatigue",
        "shield": "shields",
        "sheild": "shields",
        "how do I dodge?": "dodging",
        "dodgi": "dodging",
        "I am exhausted": "fatigue",
        "done in": "fatigue",
        "can I duck": "dodging",
        "printing": None,
        "epee": "epee",
        "coeur": "epee",
        "arme": "epee",
        "schwert": "ruestung",
        "GROSSE": "ruestung",
        "疲労": "hirou",
        "体力": "hirou",
        "体力を回復": "hirou",
        "พักผ่อน": "nueai",
        "ต่อสู้": "nueai",
        "zebra": None,
        "quagga": None,
    }
    assert {query: next(iter(search(page, query)), None) for query in wanted} == wanted
    assert search(page, "fatigue")[0] == "fatigue"
    expect(page.locator(".rb-result small").nth(0)).to_have_text("Core Rules › Basics")
    expect(page.locator(".rb-result small").nth(1)).to_have_text("More Rules › Extras")


def test_the_book_being_read_comes_first(site, serve, page):
    url = serve(site, "/sub/")
    firsts = {"": "shields", "more/": "bucklers", "more/index.html": "bucklers"}
    for address, first in firsts.items():
        page.goto(url + address)
        assert search(page, "shield")[0] == first
    page.goto(url + "help/")
    assert {"shields", "printing"} <= set(search(page, "shield"))


def test_a_folder_to_set_apart_must_hold_pages(make_book):
    config = "site_name: G\ntheme: {name: material}\nplugins:\n- rulebook:\n    search: {apart: [hepl]}"
    book = make_book({"mkdocs.yml": config, "docs/help/index.md": "# Help"})
    assert book.faults() == ['mkdocs.yml:5: no folder of pages named "hepl"; did you mean "help"?']


def test_a_book_is_stemmed_in_its_own_language(make_book, serve, page):
    config = "site_name: Jeu\ntheme: {name: material, language: fr}\nplugins: [rulebook]"
    text = "# Règles\n\n## Montures {#monture}\n\nChevaux, bêtes blessées.\n\n## Repos"
    page.goto(serve(make_book({"mkdocs.yml": config, "docs/index.md": text}).build()))
    for query in "cheval", "blesser", "blessé", "blessees":
        assert search(page, query) == ["monture"]
    expect(page.locator(".rb-result mark")).to_have_text(["blessées"])


def test_the_worker_joins_with_every_stemmer(page):
    stemmers = Path(rulebook.__file__).with_name("vendor").glob("stemmers/*.js")
    scripts = {path.stem: worker_script(path.stem, ()).decode() for path in stemmers}
    stem = """async (script) => {
      const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      return (await import(address)).stemmer("d6");
    }"""
    assert {"en", "de", "sr"} <= scripts.keys()
    assert {code: page.evaluate(stem, script) for code, script in scripts.items()} == dict.fromkeys(
        scripts, "d6"
    )


def test_opening_search_asks_for_everything_before_anything_has_come(site, serve, new_page):
    page = new_page(service_workers="block")
    page.goto(serve(site), wait_until="networkidle")
    held = []
    page.context.route("**/search/**", lambda route: held.append(route))
    page.requests.clear()
    page.locator("[name=query]").fill("nowhere")
    page.wait_for_timeout(500)
    page.context.unroute("**/search/**")
    asked = {route.request.url for route in held}
    expect(page.locator(".rb-result")).to_contain_text(["nowhere"])
    assert {address for address in page.requests if "/search/" in address} == asked


def test_the_index_waits_until_search_is_opened_and_the_keyboard_does_it_all(site, serve, page, axe):
    url = serve(site, "/sub/")
    page.goto(url, wait_until="networkidle")
    assert [address for address in page.requests if ".json" in address or "/sub/search/" in address] == []
    page.keyboard.press("/")
    page.keyboard.type("nowhere")
    expect(page.locator(".rb-result")).to_contain_text(["Write <img src=x> nowhere."])
    page.wait_for_function("document.getAnimations().length === 0")
    assert axe(page) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(url + "core/#fatigue")


def test_enter_waits_for_the_text_unless_a_name_was_typed(make_book, serve, new_page):
    text = "# Home\n\n## Mount {#mount}\n\nRide.\n\n## Graves {#graves}\n\nA mound."
    url = serve(make_book({"docs/index.md": text}).build())
    for query, anchor in ("mount", "mount"), ("mound", "graves"):
        page = new_page(service_workers="block")
        held = []
        page.context.route("**/text.json", lambda route, _, held=held: held.append(route))
        page.goto(url)
        page.locator("[name=query]").fill(query)
        expect(page.locator(".rb-result")).to_contain_text(["Mount"])
        page.keyboard.press("Enter")
        if query == "mound":
            while not held:
                page.wait_for_timeout(10)
            held[0].continue_()
        page.wait_for_url(f"{url}#{anchor}")


@pytest.mark.parametrize("lost", ["search/worker.js", "names.json", "text.json"])
def test_search_says_when_it_cannot_load_and_tries_again(site, serve, page, lost):
    page.context.route(f"**/{lost}", lambda route: route.abort())
    page.goto(serve(site) + "?q=dodge")
    expect(page.locator(".rb-search [role=status]")).to_contain_text("could not be fetched")
    page.context.unroute(f"**/{lost}")
    page.locator("[name=query]").fill("nowhere")
    expect(page.locator(".rb-result")).to_contain_text(["nowhere"])
    page.problems.clear()


@pytest.mark.parametrize("text", ["<html>Sign in", "[]"])
def test_search_says_when_its_text_is_not_that_of_the_book(site, serve, page, text):
    page.context.route("**/text.json", lambda route: route.fulfill(body=text))
    page.goto(serve(site) + "?q=nowhere")
    expect(page.locator(".rb-search [role=status]")).to_contain_text("could not be fetched")
    page.problems.clear()


def test_search_on_a_phone(site, serve, phone):
    phone.goto(serve(site) + "core/")
    phone.locator(".md-header__button[for=__search]").tap()
    phone.keyboard.type("dodge")
    expect(phone.locator("body")).to_have_attribute("data-md-scrolllock", "")
    phone.locator(".rb-result", has_text="Dodging").tap()
    expect(phone.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
    expect(phone.get_by_text("Step aside.").last).to_be_in_viewport()
    expect(phone.locator("#__search")).not_to_be_checked()


@pytest.mark.parametrize("address", ["r/fatige/", "old/chapter/#worn-out", "tired/xyzzy.html"])
def test_the_missing_page_offers_the_nearest_rule(site, serve, page, address):
    url = serve(site)
    assert page.goto(url + address).status == 404
    expect(page.locator(".rb-nearest a").first).to_have_attribute("href", url + "core/#fatigue")
    page.problems.remove(next(problem for problem in page.problems if "404" in problem))
