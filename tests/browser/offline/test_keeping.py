"""What is read, rolled or saved works with no network."""

import shutil
from threading import Event

import pytest
from playwright.sync_api import expect


def test_the_site_installs_as_an_app(reader, host):
    reader.visit(host.url + "water/")
    manifest = reader.devtools("Page.getAppManifest")
    assert manifest["errors"] == []
    assert (manifest["manifest"]["name"], manifest["manifest"]["startUrl"]) == ("Ferry", host.url)
    errors = reader.devtools("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert reader.problems == []


def test_reading_fetches_nothing_heavy_and_moves_nothing(reader, host):
    reader.visit(host.url + "still/")
    expect(reader.locator("rb-offline")).to_be_in_viewport()
    shifts = """() => { const seen = new PerformanceObserver(() => {});
        seen.observe({type: "layout-shift", buffered: true});
        return seen.takeRecords().reduce((sum, shift) => sum + shift.value, 0) }"""
    assert reader.evaluate(shifts) < 0.001
    reader.visit(host.url)
    assert [
        path
        for path in host.asked
        if any(w in path for w in ("pyodide", "ferry/search/", "box.js", "files.json"))
    ] == []
    assert host.asked.count("/games/ferry/assets/rulebook/rulebook.css") == 1
    assert reader.problems == []


@pytest.mark.parametrize("max_age", [0, 600])
def test_the_very_first_page_is_kept_with_its_styles_fonts_and_pictures(reader, host, max_age):
    host.max_age = max_age
    reader.visit(host.url)
    reader.cut(host)
    reader.visit(host.url + "index.html?from=forum")
    expect(reader.article()).to_contain_text("The fare is 3.")
    expect(reader.locator("body")).to_have_css("background-color", "rgb(250, 246, 236)")
    assert reader.evaluate("document.fonts.load('1em \"Libertinus Serif\"').then(faces => faces.length)")
    expect(reader.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 3)


def test_a_page_never_read_offers_those_that_were(reader, host, axe):
    reader.visit(host.url + "water/")
    reader.visit(host.url + "café & co/")
    reader.cut(host)
    reader.goto(host.url + "tolls/")
    expect(reader.get_by_role("listitem")).to_have_text(["Café - Ferry", "Water - Ferry"])
    assert axe(reader) == []
    reader.get_by_role("link", name="Café").click()
    expect(reader.article()).to_contain_text("Open late.")
    reader.goto(host.url + "water")
    expect(reader.article()).to_contain_text("3 rounds")


@pytest.mark.parametrize("early", [False, True], ids=["with the worker running", "before it starts"])
def test_dice_once_rolled_roll_again(reader, host, early):
    gate = Event()
    host.drops = lambda path: early and path.endswith("-sw.js") and not gate.wait(30)
    reader.goto(host.url)
    if not early:
        reader.stage("unsaved")
    reader.roll(100)
    gate.set()
    reader.stage("unsaved")
    reader.cut(host)
    reader.reload()
    reader.roll(200)


def test_a_tool_keeps_what_it_fetches_though_its_python_started_first(reader, host_of, make_book, ferry):
    late = """
def toll(riders: int = 1) -> str:
    if riders > 5:
        import calendar
        return calendar.month_name[riders]
    return "a few"
"""
    host = host_of({"/": make_book(ferry(3, "pence") | {"game.py": late}).build()})
    gate = Event()
    host.drops = lambda path: path.endswith("-sw.js") and not gate.wait(30)
    reader.goto(host.url + "tolls/")
    expect(reader.toll(2)).to_contain_text("a few")
    gate.set()
    reader.stage("unsaved")
    expect(reader.toll(6)).to_contain_text("June")
    reader.until(lambda: reader.holds("library.zip"))
    reader.cut(host)
    reader.reload()
    expect(reader.toll(7)).to_contain_text("July")


def test_saving_shows_its_size_and_progress_and_then_everything_works(reader, host, axe):
    gate = Event()
    host.drops = lambda path: path.endswith("interpreter.bin") and not gate.wait(30)
    reader.visit(host.url + "still/")
    offer = reader.get_by_role("button", name="Save for offline").inner_text()
    reader.get_by_role("button", name="Save for offline").click()
    reader.until(lambda: reader.evaluate("document.querySelector('progress').position") > 0.1)
    expect(reader.locator("rb-offline")).to_contain_text(f"MB of {offer.split('(')[1][:-1]}")
    bar = reader.get_by_role("progressbar").bounding_box()
    assert bar["x"] + bar["width"] <= 360
    assert axe(reader) == []
    gate.set()
    reader.stage("saved")
    weigh = "urls => Promise.all(urls.map(async url => (await (await caches.match(url)).blob()).size))"
    (urls,) = reader.stored().values()
    assert float(offer.split("(")[1].split()[0]) == pytest.approx(
        sum(reader.evaluate(weigh, urls)) / 1e6, abs=0.1
    )

    reader.cut(host)
    reader.visit(host.url, "saved")
    reader.article().get_by_role("link", name="Drowning").tap()
    expect(reader.get_by_text("Hold on for 3 rounds.")).to_be_visible()
    assert reader.url == host.url
    reader.reload()
    expect(reader.search("rounds")).to_contain_text("Drowning")
    reader.goto(host.url + "r/drowning/")
    expect(reader.page).to_have_url(host.url + "water/#drowning")
    reader.goto(host.url + "tolls/")
    expect(reader.toll(7)).to_contain_text("21 pence")


def test_removing_the_copy_gives_its_room_back(reader, host):
    reader.visit(host.url)
    reader.save()
    reader.once("dialog", lambda question: question.dismiss())
    reader.get_by_role("button", name="Remove").click()
    assert reader.holds("interpreter.bin")
    reader.once("dialog", lambda question: question.accept())
    reader.get_by_role("button", name="Remove").click()
    reader.stage("unsaved")
    assert not reader.holds("interpreter.bin")
    reader.visit(host.url)


def test_cancelling_a_save_leaves_the_pages_that_were_read(reader, host):
    gate = Event()
    host.drops = lambda path: path.endswith("interpreter.bin") and not gate.wait(30)
    reader.visit(host.url)
    reader.get_by_role("button", name="Save for offline").click()
    reader.until(lambda: reader.holds("library.zip"))
    reader.get_by_role("button", name="Cancel").click()
    reader.stage("unsaved")
    gate.set()
    assert not reader.holds("library.zip")
    reader.cut(host)
    reader.reload()
    expect(reader.article()).to_contain_text("The fare is 3.")


def test_an_interrupted_save_goes_on_where_it_stopped(reader, host):
    host.drops = lambda path: "/tolls/" in path
    reader.visit(host.url)
    reader.get_by_role("button", name="Save for offline").click()
    reader.stage("interrupted")
    held = {url.removeprefix(host.origin) for urls in reader.stored().values() for url in urls}
    reader.devtools("Network.clearBrowserCache")
    host.drops, host.asked = lambda path: False, []
    reader.get_by_role("button", name="Continue").click()
    reader.stage("saved")
    assert "/games/ferry/tolls/" in host.asked
    assert [path for path in host.asked if path in held and "pyodide" in path] == []


def test_a_full_store_is_reported_and_reading_goes_on(reader, host):
    reader.goto(host.origin + "/games/ferry/map.svg")
    reader.devtools("Storage.overrideQuotaForOrigin", origin=host.origin, quotaSize=5e6)
    reader.visit(host.url)
    reader.get_by_role("button", name="Save for offline").click()
    expect(reader.locator("rb-offline")).to_contain_text("No room")
    assert not reader.holds("library.zip")
    reader.roll(100)
    reader.cut(host)
    reader.reload()
    expect(reader.article()).to_contain_text("The fare is 3.")


def test_a_host_that_adds_to_pages_can_still_be_saved(reader, host, first, tmp_path):
    site = shutil.copytree(first, tmp_path / "site")
    for file in site.rglob("*.html"):
        file.write_bytes(file.read_bytes() + b"<!-- counted -->")
    host.deploy(site)
    reader.visit(host.url)
    reader.save()
    reader.cut(host)
    reader.goto(host.url + "water/")
    expect(reader.article()).to_contain_text("3 rounds")


def test_saving_needs_nothing_that_safari_17_lacks(reader, host, first, tmp_path):
    site = shutil.copytree(first, tmp_path / "site")
    worker = site / "rulebook-sw.js"
    worker.write_bytes(worker.read_bytes() + b"\ndelete AbortSignal.any; delete URL.parse;")
    host.deploy(site)
    reader.visit(host.url)
    reader.save()
    assert reader.holds("water/")


def test_two_books_keep_apart_even_when_one_is_inside_the_other(reader, host_of, first, second):
    host = host_of({"/": first, "/inner/": second})
    for url in host.url, host.url + "inner/":
        reader.visit(url)
        reader.save()
    assert [len({"/inner/" in url for url in urls}) for urls in reader.stored().values()] == [1, 1]
    reader.visit(host.url, "saved")
    reader.once("dialog", lambda question: question.accept())
    reader.get_by_role("button", name="Remove").click()
    reader.stage("unsaved")
    reader.cut(host)
    reader.goto(host.url + "inner/tolls/")
    expect(reader.toll(7)).to_contain_text("35 crowns")


@pytest.mark.parametrize("saving", [False, True], ids=["as used", "saved"])
def test_a_character_is_made_and_played_and_goes_on_with_no_network(reader, host_of, our_site, saving):
    def tap(name, exact=True):
        reader.locator("rb-sheet").get_by_role("button", name=name, exact=exact).first.click()
        expect(reader.locator("rb-sheet:not([aria-busy])")).to_be_visible()

    def run(rolls):
        tap("Running 3", exact=False)
        expect(reader.locator('[role="log"] [data-total]')).to_have_count(rolls)

    host = host_of({"/games/ours/": our_site})
    reader.goto(host.url + "tools/paranormality-sheet/")
    tap("Build one")
    reader.get_by_label("Name").fill("Ann")
    tap("OK")
    for name in ["Add a Background", "OK"] * 2:
        tap(name)
    reader.locator("summary", has_text="Body").click()
    for skill in (
        ["Running"] * 3 + ["Climbing", "Swimming", "Brawn", "Sneaking", "Endurance"] * 2 + ["Stamina"]
    ):
        tap(f"Raise {skill}")
    tap("Begin play")
    run(1)
    reader.reload()
    expect(reader.locator(".rb-sheet-title")).to_contain_text("Ann")
    if saving:
        reader.save()
    else:
        expect(reader.search("luck")).to_be_visible()
        reader.until(lambda: reader.holds("text.json"))
    reader.cut(host)
    reader.reload()
    run(2)
    expect(reader.search("fatigue")).to_contain_text("Fatigue")
    assert reader.problems == []
