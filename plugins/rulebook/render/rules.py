"""Gathers a book's rules from its pages and data, and finds the one that a name means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rulebook.data.loader import Data
from rulebook.mechanics.keys import field
from rulebook.model.book import Rule
from rulebook.model.entries import Entry, is_secret
from rulebook.model.faults import Fault
from rulebook.model.ids import LONGEST, is_id, is_reserved, name_key
from rulebook.render.outline import FULL, Placement, heading_rules
from rulebook.render.pages import UnlinkedPage


def gather_rules(pages: Sequence[UnlinkedPage], data: Data, faults: list[Fault]) -> dict[str, Rule]:
    """Every rule by id, in reading order; entries that no page shows come last."""
    entries = {rule.id.casefold(): rule for rule in _entry_rules(pages, data)}
    rules = dict(entries)
    for rule in (rule for page in pages for rule in page.rules):
        key = rule.id.casefold()
        other = rules.setdefault(key, rule)
        if not is_id(rule.id):
            message = f'the id "{rule.id}" must be at most {LONGEST} letters, digits, - _ or inner dots'
            faults.append(Fault(rule.location, message))
        elif is_reserved(rule.id):
            message = f'Windows allows no folder named "{rule.id}", so it cannot be an id; choose another'
            faults.append(Fault(rule.location, message))
        elif other is entries.get(key) and _is_home(rule, other):
            aliases = other.aliases + rule.aliases
            rules[key] = replace(other, page=rule.page, anchor=rule.anchor, aliases=aliases)
        elif other is not rule:
            message = f'duplicate id "{rule.id}": "{other.name}" at {other.location} has it too'
            faults.append(Fault(rule.location, f"{message}; give one of them another"))
    order = {page.source.path: (number, page.outline.order) for number, page in enumerate(pages)}

    def place(rule: Rule) -> tuple[int, int]:
        return (order[rule.page][0], order[rule.page][1][rule.anchor]) if rule.page else (len(pages), 0)

    return {rule.id: rule for rule in sorted(rules.values(), key=place)}


def _entry_rules(pages: Sequence[UnlinkedPage], data: Data) -> list[Rule]:
    """Each entry, at home on the page with the best claim to it. One made from a note is at home there."""
    homes: dict[str, tuple[UnlinkedPage, Placement]] = {}
    for page in pages:
        for placement in page.outline.placements:
            if placement.entry not in homes or placement.claim < homes[placement.entry][1].claim:
                homes[placement.entry] = page, placement
    by_path = {page.source.path: page for page in pages}
    listed = [entry for collection in data.collections.values() for entry in collection]
    listed = [entry for entry in listed if not entry.note or entry.note in by_path]
    for entry in listed:
        if entry.note:
            title = next(heading for heading in by_path[entry.note].outline.headings if heading.level == 1)
            homes[entry.id] = by_path[entry.note], Placement(entry.id, title.anchor, FULL, title.spoiler)
    return [_from_entry(entry, homes.get(entry.id)) for entry in listed]


def private_rules(pages: Sequence[UnlinkedPage], entries: Iterable[Entry]) -> dict[str, Rule]:
    """The rules in what was taken out of `pages`, and these `entries`, by id."""
    found = (rule for page in pages for rule in heading_rules(page.private.outline, page.source))
    return {rule.id: rule for rule in (*found, *(_from_entry(entry, None) for entry in entries))}


def _is_home(heading: Rule, entry: Rule) -> bool:
    """Whether a heading that has an entry's id is that entry's own, rather than a second use of the id."""
    if entry.page is None:
        return name_key(entry.name) in name_key(heading.name)
    return (entry.page, entry.anchor) == (heading.page, heading.anchor)


def _from_entry(entry: Entry, home: tuple[UnlinkedPage, Placement] | None) -> Rule:
    origin, reason = field(entry.fields, "origin"), field(entry.fields, "reason")
    secret = is_secret(entry.fields)
    if home:
        secret = secret or home[1].spoiler or is_secret(home[0].meta)
    return Rule(
        id=entry.id,
        name=entry.name,
        location=entry.location,
        page=home[0].source.path if home else None,
        anchor=home[1].anchor if home else "",
        aliases=entry.aliases,
        origin=str(origin) if origin else None,
        reason=str(reason).strip() if reason else None,
        spoiler=secret,
        entry=entry,
    )


class Unknown(LookupError):
    """No rule has this name."""


class Names:
    """Looks rules up as `[[links]]` name them. `volumes` gives each page's book."""

    def __init__(self, rules: Mapping[str, Rule], volumes: Mapping[str, str | None]) -> None:
        self._rules, self._volumes = rules, volumes
        self._by_id = {rule.id.casefold(): rule for rule in rules.values()}
        self._by_name: dict[str, list[Rule]] = {}
        self._by_alias: dict[str, list[Rule]] = {}
        # A note is found as a note, by its path, which tells two of one name apart.
        for rule in (rule for rule in rules.values() if not (rule.entry and rule.entry.note)):
            self._by_name.setdefault(name_key(rule.name), []).append(rule)
            for key in {name_key(alias) for alias in rule.aliases}:
                self._by_alias.setdefault(key, []).append(rule)

    def find(self, target: str, page: str) -> tuple[Rule, str]:
        """The rule that `target` means on `page`, and the words to show. Raises `LookupError`."""
        if target.startswith("#"):
            if rule := self._by_id.get(target[1:].casefold()):
                return rule, rule.name
            raise Unknown(target)
        name, found = target, self._candidates(target, None)
        if not found and ":" in target:
            scope, name = map(str.strip, target.split(":", 1))
            found = self._candidates(name, scope.casefold())
        if not found:
            if rule := self._by_id.get(target.casefold()):
                return rule, rule.name
            raise Unknown(target)
        near = [rule for rule in found if self._volumes.get(rule.page or "", "") == self._volumes.get(page)]
        # An entry on no page belongs to no book, so a rule in the link's own book does not win over it.
        if len(found) > 1 and (len(near) != 1 or any(rule.page is None for rule in found)):
            choices = " or ".join(f"[[#{rule.id}]] ({rule.location})" for rule in found[:5])
            raise LookupError(f'"{name}" names {len(found)} things; write {choices}')
        return (found if len(found) == 1 else near)[0], name

    def has(self, target: str) -> bool:
        """Whether `target` could mean any of these rules."""
        names = (target, target.partition(":")[2])
        return target.removeprefix("#").casefold() in self._by_id or any(
            self._candidates(n, None) for n in names
        )

    def _candidates(self, name: str, scope: str | None) -> list[Rule]:
        for index in (self._by_name, self._by_alias):
            if found := [rule for rule in index.get(name_key(name), ()) if self._within(rule, scope)]:
                return found
        return []

    def _within(self, rule: Rule, scope: str | None) -> bool:
        collection = rule.entry.collection.casefold() if rule.entry else ""
        return scope in (None, self._volumes.get(rule.page or "", ""), collection, *collection.split("/"))
