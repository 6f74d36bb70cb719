from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.model.text import Phrases

WORDS = st.lists(st.sampled_from(["a", "b", "ab"]), max_size=5)


@settings(derandomize=True, deadline=None)
@given(st.lists(WORDS, max_size=3), WORDS.filter(bool))
def test_a_phrase_is_found_only_as_whole_words_in_a_row_of_one_text(texts, wanted):
    there = any(text[start : start + len(wanted)] == wanted for text in texts for start in range(len(text)))
    assert (" ".join(wanted) in Phrases(", ".join(text).upper() for text in texts)) == there
