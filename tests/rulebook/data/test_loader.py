import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, Draft201909Validator, Draft202012Validator

from rulebook.data.loader import load_data
from rulebook.data.schemas import check_schema
from rulebook.data.yaml_file import parse_yaml
from rulebook.model.faults import BookError, Location

ERAS = "- name: Gaslight\n- name: Today\n"
SCHEMA = json.dumps(
    {
        "type": "array",
        "items": {
            "required": ["name"],
            "additionalProperties": False,
            "properties": {
                "name": {"type": "string"},
                "rank": {"type": "integer", "title": "Starts at"},
                "eras": {"items": {"$ref": "#/$defs/era"}},
                "text": {"contentMediaType": "text/markdown"},
            },
        },
        "$defs": {"era": {"type": "string", "x-refers-to": "eras"}},
    }
)


def with_skills(make_book, skills, page="# Home"):
    files = {"eras.yaml": ERAS, "skills.yaml": skills, "skills.schema.json": SCHEMA}
    return make_book({"docs/index.md": page, **{f"rules_data/{k}": v for k, v in files.items()}})


def test_every_schema_and_reference_fault_is_found_in_one_run(make_book):
    book = with_skills(make_book, "- name: Riding\n  rank: high\n  eras:\n    - Gaslite\n  txet: x\n")
    assert book.faults() == [
        "rules_data/skills.yaml:2: rank: 'high' is not of type 'integer'",
        'rules_data/skills.yaml:4: no entry named "Gaslite" in eras; did you mean "Gaslight"?',
        'rules_data/skills.yaml:5: unknown field "txet"; did you mean "text"?',
    ]


def test_a_schema_gives_labels_links_and_markdown(make_book):
    skills = "- {name: Riding, rank: 1, eras: [gaslight], text: 'A *fast* <b>way</b> to [[Today]].'}"
    html = (
        with_skills(make_book, skills, "{{ table(rules.skills) }}").load().pages["index.md"].tree.inner_html()
    )
    assert ">Starts at</th>" in html
    assert 'data-rule="gaslight" href="r/gaslight/">Gaslight</a>' in html
    assert 'A <em>fast</em> &lt;b&gt;way&lt;/b&gt; to <a class="rb-link" data-rule="today"' in html


def test_a_dead_link_in_data_is_reported_in_the_data_file(make_book):
    book = with_skills(make_book, "- name: Riding\n  text: See [[Horses]].", "{{ rules.skills[0].text }}")
    assert book.faults() == ['rules_data/skills.yaml:2: no entry or rule named "Horses"']


def test_a_broken_schema_is_reported_in_the_schema(make_book):
    book = make_book({"rules_data/a.yaml": "[]", "rules_data/a.schema.json": '{\n"type": "lsit"}'})
    assert book.faults()[0].startswith("rules_data/a.schema.json:2: type:")


def test_any_file_name_is_reachable(make_book):
    files = {f"rules_data/{name}.yaml": f"items: {name}" for name in ("items", "keys", "deep/get")}
    page = (
        "{{ rules.items.items }} {{ rules['keys'].items }} {{ rules.deep.get.items }} {{ rules.get.items }}"
    )
    html = make_book({**files, "docs/index.md": page}).load().pages["index.md"].tree.inner_html()
    assert html == "<p>items keys deep/get deep/get</p>"


def test_one_name_in_two_collections_gives_two_ids(make_book):
    book = make_book({"rules_data/a.yaml": "- name: Light", "rules_data/b.yaml": "gear:\n- Name: Light"})
    assert list(book.publish("a", "b").load().rules) == ["a-light", "b-gear-light"]


def test_one_name_twice_in_a_collection_is_a_fault(make_book):
    [fault] = make_book({"rules_data/a.yaml": "- name: Light\n- name: light"}).faults()
    assert fault.startswith('rules_data/a.yaml:2: "light" has the same id as "Light" at rules_data/a.yaml:1')


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("[{name: Sword +1}, {name: Axe -1}, {name: Bow, index: b}]", ["sword-1", "axe-1", "bow"]),
        ("[{name: Sword -1}, {name: Sword +1}]", ["sword-minus-1", "sword-1"]),
        (
            "[{name: Sword +1}, {name: Sword −1}, {name: Sword 1}]",
            ["sword-plus-1", "sword-minus-1", "sword-1"],
        ),
        ("[{name: Bolt}, {name: Bolt+}, {name: Bolt-}]", ["bolt", "bolt-plus", "bolt-minus"]),
        ("[{name: Ward, index: ward-monk}, {name: Ward, index: ward-bard}]", ["ward-monk", "ward-bard"]),
        (
            "[{name: Ward}, {name: Ward, slug: old-ward}, {name: Ward, index: 3}]",
            ["ward", "old-ward", "ward-3"],
        ),
    ],
)
def test_entries_whose_names_give_one_id_are_told_apart(tmp_path, text, ids):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    data = load_data(tmp_path, tmp_path)
    assert (list(data.entries), data.faults) == (ids, ())


def test_an_id_cannot_leave_its_folder(make_book):
    assert list(make_book({"rules_data/a.yaml": "- {name: A, id: ../../up}"}).publish("a").load().rules) == [
        "up"
    ]


def test_a_broken_file_is_reported_once_and_not_at_each_use(make_book):
    book = make_book({"rules_data/a.yaml": "- [", "docs/index.md": "{{ table(rules.a) }} [[Rope]]"})
    assert [fault.split(":")[0] for fault in book.faults()] == ["rules_data/a.yaml"]


def test_each_of_our_collections_has_a_schema(our_data):
    folder = Path(__file__).parents[3] / "rules_data"
    files = [
        key
        for key in our_data.files
        if any(c == key or c.startswith(f"{key}/") for c in our_data.collections)
    ]
    assert files
    assert [key for key in files if not (folder / f"{key}.schema.json").exists()] == []


def test_a_schema_sees_numbered_keys_as_text(make_book):
    schema = {"patternProperties": {"^[1-6]$": {"type": "string"}}, "required": ["1"]}
    closed = {"properties": {"1": {}}, "additionalProperties": False}
    files = {"weather.yaml": "1: Clear\n2: [Hail]\n", "weather.schema.json": json.dumps(schema)}
    files |= {"wind.yaml": "1: Calm\n7: Gale\n", "wind.schema.json": json.dumps(closed)}
    book = make_book({f"rules_data/{name}": text for name, text in files.items()})
    assert book.faults() == [
        "rules_data/weather.yaml:2: 2: this is not of type 'string'",
        'rules_data/wind.yaml:2: unknown field "7"',
    ]


def test_a_stray_dash_under_a_key_loses_no_entry(make_book):
    text = "spells:\n- name: Light\n-\n- name: Sleep\ncosts: [1, null, 3]\n"
    book = make_book({"rules_data/magic.yaml": text}).publish("magic").load()
    assert [entry.id for entry in book.collections["magic/spells"]] == ["light", "sleep"]
    assert book.data["magic"]["costs"] == [1, None, 3]


def test_hidden_files_are_neither_templates_nor_editions(make_book):
    litter = dict.fromkeys(("templates/._cards.jinja", "editions/._1.0.json"), b"\0\5\26\7")
    book = make_book({"docs/index.md": "# Home", **litter})
    assert book.faults() == []
    assert list(book.load().pages) == ["index.md"]


@pytest.mark.parametrize("draft", [Draft7Validator, Draft201909Validator, Draft202012Validator])
def test_a_fault_deep_in_a_schema_is_found_in_each_draft(draft):
    schema = f"""$schema: {draft.META_SCHEMA["$id"]}
additionalProperties:
  required: name
  properties:
    cost: {{minimum: none}}
    tags: {{not: {{type: word}}}}
"""
    with pytest.raises(BookError) as raised:
        check_schema(parse_yaml(schema, "gear.schema.yaml"), Location("gear.schema.yaml"))
    assert {fault.location.line for fault in raised.value.faults} == {3, 5, 6}
