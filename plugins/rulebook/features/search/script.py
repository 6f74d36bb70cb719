"""The search worker's script. It is one file, since each step of imports would cost a trip to the host."""

import json
from collections.abc import Sequence
from pathlib import Path

import yaml

from rulebook.browser.comments import without_comments
from rulebook.languages.codes import base_language

_HERE = Path(__file__).parent
_STEMMERS = _HERE.parents[1] / "vendor/stemmers"
_WORDS = _HERE / "words"
_MODULES = ("words", "worker/grammar", "worker/snippet", "worker/field-index", "worker/engine", "worker/main")
"""Each comes after those that it imports. Joined, they share one scope."""
_NO_STEMMER = b"export const stemmer = (word) => word;"


def worker_script(language: str, thesaurus: Sequence[str]) -> bytes:
    """In a line of `thesaurus`, commas part the phrases."""
    lines = (line for name in _MODULES for line in (_HERE / f"{name}.js").read_bytes().splitlines(True))
    code = b"".join(line for line in lines if not line.startswith(b"import "))
    return _language_module(language, thesaurus) + without_comments(code)


def _language_module(language: str, thesaurus: Sequence[str]) -> bytes:
    """Exports `stemmer`, and the `vocabulary` of words to pass over, to leave whole, and that mean alike."""
    code = base_language(language)
    stemmer, words = _STEMMERS / f"{code}.js", _WORDS / f"{code}.yaml"
    known = yaml.load(words.read_bytes(), yaml.CSafeLoader) if words.is_file() else {}
    vocabulary = {
        "ignored": known.get("ignored", "").split(),
        "whole": known.get("whole", "").split(),
        "alike": [line.split(",") for line in (*thesaurus, *known.get("alike", ()))],
    }
    start = stemmer.read_bytes() if stemmer.is_file() else _NO_STEMMER
    return start + f"\nexport const vocabulary = {json.dumps(vocabulary, separators=(',', ':'))};\n".encode()
