import re
from pathlib import Path

import rulebook
from rulebook.browser.comments import without_comments

SOURCE = b"""// About.
/**
 * Twice **over**.
 */
function twice(n) {
  /* early */ const url = "https://example.org/*"; // stays
  return n
    * 2; /* stays */
}
"""
SENT = b"""



function twice(n) {
/* early */ const url = "https://example.org/*"; // stays
return n
* 2; /* stays */
}
"""


def test_only_whole_lines_of_comment_go_and_the_rest_keep_their_numbers():
    assert without_comments(SOURCE) == SENT


def test_no_script_has_a_template_that_spans_lines():
    scripts = [path for path in Path(rulebook.__file__).parent.rglob("*.js") if "vendor" not in path.parts]
    lines = [line for path in scripts for line in without_comments(path.read_bytes()).splitlines()]
    assert lines
    # A backtick in a regular expression's set of characters opens nothing.
    assert [line for line in lines if re.sub(rb"/\[.*\]/", b"", line).count(b"`") % 2] == []
