"""Tells whether a page's macros gave what they gave before, so that its Markdown need not be read again."""

from rulebook.cache import hash_of
from rulebook.render.shown import Shown
from rulebook.render.stash import Stash


class Expansion:
    """What macros left in the Markdown and in the `stash`. Make it before the Markdown is converted."""

    def __init__(self, markdown: str, stash: Stash) -> None:
        self._entries = stash.data.entries
        read = [(entry.id, key) for record, key in stash.read if (entry := stash.data.entry_of(record))]
        names = sorted((name, key) for name, keys in stash.names.items() for key in keys)
        self._used = {key for key, _ in read} | {key for _, key in names}
        self._given = repr(
            (markdown, stash.html, stash.wanted, stash.faults, sorted(stash.printed), read, names)
        )

    def hash(self, shown: Shown) -> str:
        """The entries count too, since they decide which fields the page is taken to have `shown`."""
        entries = [self._entries.get(key) for key in sorted(self._used | shown.fields.keys())]
        fields = [entry and (entry.name, entry.fields) for entry in entries]
        return hash_of(self._given, fields)
