"""Lets templates ask for a word as scripts do, so that the `labels:` option translates both."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Wording:
    """Given to a template as `label`."""

    translations: Mapping[str, str]

    def __call__(self, key: str, english: str, **values: object) -> str:
        text = self.translations.get(key, english)
        return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), text) if values else text
