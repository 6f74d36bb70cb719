"""The MkDocs plugin: the only package that imports `mkdocs`."""

from rulebook.workers import collect_rarely

collect_rarely()  # Before the plugin's own imports, which would set off a full collection.
