import json

import pytest
from lxml import html
from playwright.sync_api import expect

from rulebook.browser import bundle
from rulebook.dice.readings import Reading
from rulebook.mechanics.readings import use_readings
from rulebook.runtime.requests import answer

MECHANICS = '''\
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Annotated

from rulebook.dice import Dice, chance, odds, roll
from rulebook.mechanics import Between, Carry, Chart, Choices, Label, OneOf, Table, entry, rules


class Pace(Enum):
    SLOW_WALK = 1
    RUN = 3


@dataclass(frozen=True)
class Porter:
    name: str = "Ann"
    load: Annotated[int, Between(0, 9)] = 2


def march(
    party: list[Porter] = (Porter(),),
    gear: Annotated[str, OneOf("gear")] = "Rope",
    pace: Pace = Pace.RUN,
    uphill: bool = False,
):
    """Work out a march."""
    if not party:
        raise ValueError("nobody is marching")
    cost = entry(rules.gear, gear)["weight"] * pace.value * (1 + uphill)
    rows = [(one.name, one.load + cost) for one in party]
    return [Table(["Who", "Effort"], rows), Chart({"d4": odds("d4").outcomes}, "Mishaps")]


def forecast(rank: int) -> Fraction:
    return chance(f"2d6+{rank} >= 8")


def attempt(dice: Dice, rank: Annotated[int, Between(0, 6), Label("Skill")] = 0):
    """Make a test."""
    return roll(f"2d6+{rank} >= 8", dice)


def bids(purse: int) -> list[str]:
    return [f"{coins} coins" for coins in range(1, purse + 1)]


def spend(purse: int = 3, bid: Annotated[str, Choices(bids)] = ""):
    """Spend a round."""
    return [f"Paid {bid}.", Carry({"purse": purse - int(bid.split()[0])})]


def wear(dice: Dice, edge: int = 7):
    """Blunt a blade."""
    return [f"Edge {edge}, nick {dice.randint(1, 10**6)}.", Carry({"edge": edge - 1})]


def ponder(forever: bool = False) -> str:
    """Think it over."""
    while forever:
        pass
    return "Done."


def mishap() -> str:
    import traceback

    try:
        return str(1 // 0)
    except ZeroDivisionError:
        return traceback.format_exc()


def almanac(month: int, by: Porter) -> dict:
    import calendar
    import xml.etree.ElementTree as tree

    omen = rules.omens[month]
    return {"month": calendar.month_name[month], "tag": tree.XML("<a/>").tag, "by": by, "omen": omen}


def compiled_modules() -> list:
    import bz2, ctypes, decimal, hashlib, lzma, sqlite3, unicodedata
    from compression import zstd

    return [
        [packer.decompress(packer.compress(b"rope")).decode() for packer in (bz2, lzma, zstd)],
        sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()[0],
        str(decimal.Decimal(2).sqrt())[:6],
        hashlib.sha256(b"").hexdigest()[:8],
        unicodedata.lookup("DIE FACE-6") + "剣".encode("shift_jis").hex(),
        ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(abs)(-3),
    ]
'''
FILES = {
    "mkdocs.yml": "site_name: Game\ntheme: {name: material}\nplugins: [rulebook: {mechanics: [game]}]\n",
    "game.py": "\ufeff" + MECHANICS.replace("\n", "\r\n"),
    "rules_data/gear.yaml": "- {name: Rope, weight: 1}\n- {name: Anvil, weight: 10}\n",
    "rules_data/omens.yaml": f"3: Hares\n12: {'Snow ' * 30_000}\n",
    "docs/index.md": "# Tools\n\n{{ tool(game.march) }}\n\n"
    "{{ tool(game.attempt, preview=game.forecast) }}\n\n"
    "{{ tool(game.spend) }}\n\n{{ tool(game.wear) }}\n\n{{ tool(game.ponder) }}\n\n{{ odds_lab() }}\n",
}


@pytest.fixture(scope="module")
def site(make_book):
    return make_book(FILES).build()


@pytest.fixture
def url(serve, site):
    return serve(site, "/games/mine/")


def test_a_reader_sees_tools_without_python(page, url):
    page.goto(url, wait_until="networkidle")
    expect(page.locator("#tool-attempt .rb-tool-preview")).to_have_text("41.7 %")
    expect(page.locator("#tool-odds_lab svg")).to_be_visible()
    assert not any("pyodide" in address for address in page.requests)


def test_fields_rows_and_the_address(phone, url, axe):
    phone.goto(url)
    tool = phone.locator("#tool-march")
    cells = tool.locator("table").first.locator("td")
    tool.get_by_label("Gear").select_option("Anvil")
    expect(cells).to_have_text(["Ann", "32"])
    tool.get_by_label("Pace").select_option(label="Slow walk")
    tool.get_by_label("Uphill").check()
    tool.get_by_role("button", name="Add a row").click()
    tool.get_by_label("Name").last.fill("<b>Bo</b>")
    tool.get_by_label("Load").last.fill("10")
    expect(tool.locator("li").last).to_contain_text("Enter a whole number from 0 to 9")
    expect(tool.get_by_label("Load").last).to_have_attribute("aria-invalid", "true")
    assert axe(phone) == []
    tool.get_by_label("Load").last.fill("9")
    expect(cells).to_have_text(["Ann", "22", "<b>Bo</b>", "29"])
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    phone.reload()
    expect(cells).to_have_text(["Ann", "22", "<b>Bo</b>", "29"])
    expect(tool.get_by_role("img", name="Mishaps")).to_be_visible()
    tool.get_by_role("button", name="Remove row 1").dblclick()
    expect(cells).to_have_text(["<b>Bo</b>", "29"])
    tool.get_by_role("button", name="Remove row 1").press("Enter")
    expect(tool.get_by_role("status")).to_have_text("Nobody is marching")


def test_a_tool_answers_while_the_browser_refuses_to_change_the_address(page, url):
    page.goto(url)
    page.evaluate("() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }")
    tool = page.locator("#tool-attempt")
    tool.get_by_label("Skill").fill("2")
    page.get_by_label("Uphill").check()
    expect(tool.locator(".rb-tool-preview")).to_have_text("72.2 %")
    assert page.url == url
    page.evaluate("delete history.replaceState")
    page.wait_for_url(lambda address: "attempt.rank=2" in address and "march.uphill=true" in address)


def test_only_a_tool_with_a_result_is_printed(page, url):
    page.goto(url)
    page.emulate_media(media="print")
    expect(page.locator("#tool-odds_lab svg")).to_be_visible()
    expect(page.locator("#tool-attempt")).to_be_hidden()


def test_a_bad_link_is_explained(page, url):
    page.goto(f"{url}?march.gear=Sofa&odds_lab.rolls=[oops")
    expect(page.locator("[data-field=gear]")).to_contain_text('"Sofa" is not one of the choices')
    expect(page.locator("#tool-odds_lab")).to_contain_text("Part of this link is damaged.")


def test_the_chance_comes_first_and_real_dice_count(page, url):
    page.goto(url)
    tool = page.locator("#tool-attempt")
    tool.get_by_label("Skill").fill("2")
    expect(tool.locator(".rb-tool-preview")).to_have_text("72.2 %")
    expect(tool.locator("[data-total]")).to_have_count(0)
    tool.get_by_role("button", name="Roll").click()
    assert 4 <= int(tool.locator("[data-total]").get_attribute("data-total")) <= 14
    own = tool.get_by_label("your own dice")
    for faces, words in [
        ("3", "roll a d6"),
        ("3 7", "cannot show 7"),
        ("1, 2", "Failure"),
        ("3+3", "Success"),
    ]:
        own.fill(faces)
        own.press("Enter")
        expect(tool).to_contain_text(words)


def test_a_tools_own_roll_comes_back_from_the_address(page, url):
    page.goto(url)
    tool = page.locator("#tool-wear")
    result = tool.locator(".rb-tool-result")
    tool.get_by_role("button", name="Roll").click()
    expect(tool.get_by_label("Edge")).to_have_value("6")
    page.wait_for_url(lambda address: "wear.last-roll" in address)
    seen = result.inner_text()
    page.reload()
    expect(result).to_have_text(seen)
    expect(tool.get_by_label("Edge")).to_have_value("6")
    expect(tool.get_by_label("your own dice")).to_have_value("")
    tool.get_by_label("Edge").fill("3")
    page.wait_for_url(lambda address: "wear.edge=3" in address and "last-roll" not in address)


def test_rounds_carry_over_and_offer_only_what_is_legal(page, url):
    page.goto(url)
    tool = page.locator("#tool-spend")
    tool.get_by_label("Bid").select_option("2 coins")
    tool.get_by_role("button", name="Calculate").click()
    expect(tool).to_contain_text("Paid 2 coins.")
    expect(tool.locator("option")).to_have_text(["1 coins"])
    tool.get_by_role("button", name="Undo").click()
    expect(tool.locator("option")).to_have_count(3)
    expect(tool.get_by_label("Purse")).to_have_value("3")
    expect(tool.get_by_label("Bid")).to_have_value("2 coins")


def test_an_endless_calculation_is_cancelled(page, url):
    page.goto(url)
    tool = page.locator("#tool-ponder")
    tool.get_by_role("button", name="Calculate").click()
    expect(tool).to_contain_text("Done.")
    tool.get_by_label("Forever").check()
    expect(tool).to_contain_text("Working…")
    page.locator("#tool-attempt").get_by_role("button", name="Roll").click()
    tool.get_by_role("button", name="Cancel").click()
    expect(tool).to_contain_text("Cancelled.")
    expect(page.locator("#tool-attempt [data-total]")).to_be_visible()


def test_the_odds_lab_compares_and_shares(new_page, url, axe):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], color_scheme="dark")
    page.goto(url)
    lab = page.locator("#tool-odds_lab")
    lab.get_by_label("Rolls").last.fill("2d6 >=")
    expect(lab.locator("li").last.locator("samp")).to_be_visible()
    lab.get_by_label("Rolls").last.fill("d20 >= 16")
    lab.get_by_label("Fractions").check()
    expect(lab.locator("tr", has_text="d20 >= 16")).to_contain_text("25.0 % 1/4")
    lab.get_by_role("button", name="Copy link").click()
    expect(lab).to_contain_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link)
    expect(lab.locator("tr", has_text="d20 >= 16")).to_contain_text("1/4")
    expect(lab.locator("figure")).to_have_count(2)
    assert axe(page) == []


def test_an_engine_edited_since_it_was_compiled_runs_from_its_sources(page, serve, make_book, monkeypatch):
    stale = bundle._index() | {"engine": {}}
    monkeypatch.setattr(bundle, "_index", lambda: stale)
    monkeypatch.setattr(bundle, "_engine", bundle._engine.__wrapped__)
    site = make_book({"docs/index.md": "# Dice"}).build()
    assert [path.suffix for path in site.glob("assets/rulebook/python/engine.*")] == [".zip"]
    page.goto(serve(site))
    throw = "import('./assets/rulebook/python.js').then((python) => python.ask('throw', {dice: 'd1+4'}))"
    assert page.evaluate(throw)["total"] == 5


def test_a_script_calls_mechanics_which_fetch_what_they_need(page, url):
    page.goto(url)
    page.evaluate("async () => { window.python = await import('./assets/rulebook/python.js') }")

    def fetched(part):
        return sum(part in address for address in page.requests)

    assert page.evaluate("python.call('game.forecast', {rank: 0})")["fraction"] == "5/12"
    assert page.evaluate("python.call('game.attempt', {rank: 1}, {faces: '6 5'})")["total"] == 12
    assert (fetched("library.zip"), fetched("/data.")) == (0, 1)
    assert "in mishap" in page.evaluate("python.call('game.mishap')")
    found = page.evaluate("python.call('game.almanac', {month: 3, by: {load: 4}})")
    assert found == {"month": "March", "tag": "a", "by": {"name": "Ann", "load": 4}, "omen": "Hares"}
    assert (fetched("library.zip"), fetched("/data.")) == (1, 2)
    compiled = page.evaluate("python.call('game.compiled_modules')")
    assert compiled == [["rope"] * 3, 42, "1.4142", "e3b0c442", "⚅8c95", 3]
    refusal = "python.call('game.almanac', {month: 3, by: {load: 40}}).catch(error => error.field)"
    assert page.evaluate(refusal) == ["by", "load"]
    fault = page.evaluate("python.call('game.almanac', {month: 4, by: {}}).catch(error => error.message)")
    assert fault.startswith("game.py:")


@pytest.mark.usefixtures("our_rules")
def test_every_tool_of_ours_answers_alike_in_both_pythons(page, serve, our_site, our_book):
    page.goto(serve(our_site))
    forms = {
        html.tostring(tool, encoding="unicode", with_tail=False)
        for shown in our_book.pages.values()
        if "<rb-tool" in shown.tree.inner_html()
        for tool in html.fromstring(shown.tree.inner_html()).iter("rb-tool")
    }
    assert forms
    # Each form as it starts, and then with each field in turn changed.
    requests = page.evaluate(
        """async (forms) => {
          const { read } = await import("./assets/rulebook/features/tools/fields.js");
          return forms.flatMap((markup) => {
            const tool = new DOMParser().parseFromString(markup, "text/html").querySelector("rb-tool");
            const request = () => ({
              function: tool.dataset.function,
              preview: tool.dataset.preview ?? null,
              arguments: { ...read(tool.querySelector("form")), ...JSON.parse(tool.dataset.fixed ?? "{}") },
            });
            const varied = [...tool.querySelectorAll("[data-field] :is(input, select)")].map((input) => {
              const { value, checked } = input;
              if (input.type === "checkbox") input.checked = !checked;
              else if (input.options) input.selectedIndex = input.length - 1;
              else if (input.type === "number") input.value = +value + (value === input.max ? -1 : 1);
              const changed = request();
              Object.assign(input, { value, checked });
              return changed;
            });
            return [{ ...request(), first: true }, ...varied];
          });
        }""",
        sorted(forms),
    )
    # The browser reads its rolls as this page does, so the other side must too.
    manifest = json.loads((our_site / "assets/rulebook/python/manifest.json").read_bytes())
    use_readings(map(Reading._make, manifest["readings"]))
    common = {"action": "run_tool", "readings": page.get_attribute("[data-readings]", "data-readings")}
    for seed, request in enumerate(requests):
        first = request.pop("first", False)
        here = json.loads(answer(json.dumps(request | common | {"seed": seed})))
        assert "value" in here, (request, here)
        assert not first or here["value"].get("result"), (request, here)
        there = page.evaluate(
            """async ([request, seed]) =>
              (await import("./assets/rulebook/python.js")).ask("run_tool", request, { seed })""",
            [request, seed],
        )
        assert there == here["value"], request
