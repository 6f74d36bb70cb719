from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mkdocs.commands.build import build
from mkdocs.config import load_config

from rulebook.render.conversion import Converter
from rulebook.render.pages import Job
from rulebook.render.sources import Source

PIECES = [
    *(
        "# A",
        "## A",
        "## É {#x}",
        "A\n===",
        "text",
        "*a* _b_",
        "`c`",
        "\\*",
        "a  \nb",
        "a\tb",
        "&amp; &",
        "<b>x</b>",
    ),
    *(
        "> q",
        "- a\n- b",
        "1. a",
        "    code",
        "```\nf\n```",
        "~~~py\nf\n~~~",
        "a|b\n-|-\n1|2",
        "T\n: d",
        ": d",
    ),
    *(
        "> T\n> : d",
        "- T\n    :\td",
        "!!! note\n    n",
        "??? tip\n    t",
        '=== "T"\n    t',
        "x[^1]",
        "[^1]: n",
    ),
    *(
        "[a](b)",
        "![a](b)",
        "[a][r] [r]",
        "[r]: /u",
        "<https://example.org>",
        "<div markdown>*a*</div>",
        "[TOC]",
        "```\nopen\n  ",
        "a\r\nb\x02",
        '"*a*" b\'s -- c... <<d>> *e* f',
        "<a@example.org> b@example.org www.example.org/a_b",
    ),
]


@pytest.mark.parametrize("extensions", [[], [{"smarty": {"smart_angled_quotes": True}}]])
def test_leaving_out_idle_processors_changes_nothing(make_book, extensions):
    config = load_config(str(make_book({}).root / "mkdocs.yml"), markdown_extensions=extensions)
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    lean = config.plugins["rulebook"].assembly.rendering.renderer
    full = replace(lean, converter=Converter(config.markdown_extensions, config.mdx_configs))
    full.converter.well_known = False
    assert lean.converter.well_known

    @given(st.lists(st.sampled_from(PIECES), max_size=4), st.sampled_from(["\n", "\n\n"]))
    def same(pieces, gap):
        source = Source("a.md", "a/", "a.md", gap.join(pieces))
        assert lean.render([Job(source)])[0].html == full.render([Job(source)])[0].html

    same()
