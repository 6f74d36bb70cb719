"""Compares an edition's text with today's, down to the word."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from rulebook.features.releases.private import OldWords
from rulebook.features.releases.records import Edition, RecordedRule
from rulebook.features.releases.redirects import Redirects, Withdrawn
from rulebook.features.releases.snapshot import recorded_rule, recorded_sections

# Scripts written without spaces (from Thai upwards in Unicode) are compared by the character.
_WORD = re.compile(r"[^\W\u0e00-\u1cff\u2e80-\uffff]+|.", re.DOTALL)
# Comparing costs the product of the two lengths; past this, the passages are shown whole instead.
_MOST_WORD_PAIRS = 1_000_000

Runs = Sequence[tuple[str, bool]]
"""Runs of text, each with whether it differs from the other side."""


# A section has no id. An old one is matched with one of today's by each of these keys in turn.
_LIKENESSES: Sequence[Callable[[str, RecordedRule], object]] = (
    lambda address, section: (address, section.name, _lines(section)),
    lambda address, section: (section.name, _lines(section)),
    lambda address, section: address,
    lambda address, section: _lines(section) or address,
)


@dataclass(frozen=True)
class Change:
    """One erratum. A `secret` one is shown folded. One for a rule inside a spoiler has no `name`."""

    kind: Literal["added", "changed", "withdrawn"]
    address: str | None
    name: str
    book: str
    secret: bool = False
    lines: Sequence[str] = ()
    pairs: Sequence[tuple[Runs, Runs]] = ()
    reason: str = ""


def changes_since(edition: Edition, redirects: Redirects) -> list[Change]:
    """Each rule, then each other section, that was added or changed since `edition`; then those withdrawn."""
    book, old_words = redirects.book, OldWords(redirects.book)
    predecessors, withdrawals = _old_rules(edition, redirects)
    today = {
        f"r/{key}/": recorded_rule(excerpt)
        for key, excerpt in book.excerpts.items()
        if redirects.has_errata(excerpt.rule.page or "")
    }
    if edition.format > 1:
        sections, matched, lost = _sections(edition, redirects)
        today |= sections
        predecessors |= {address: [old] for address, old in matched.items()}
        for old in lost:
            named = not (old.veiled or old_words.is_private(old.name))
            withdrawals.append(Change("withdrawn", None, old.name if named else "", old.book))
    changes: list[Change] = []
    for address, new in today.items():
        changes += _changes_to(address, new, predecessors.get(address, ()), old_words)
    return changes + withdrawals


def _old_rules(edition: Edition, redirects: Redirects) -> tuple[dict[str, list[RecordedRule]], list[Change]]:
    """The edition's rules by the address that each now has, and the withdrawal of those that have none."""
    predecessors: dict[str, list[RecordedRule]] = {}
    withdrawals = []
    unlisted = {
        key
        for page in edition.pages.values()
        if not redirects.has_errata(page.path)
        for key in page.anchors.values()
    }
    for key, old in edition.rules.items():
        destination = redirects.rules.get(key, key)
        if isinstance(destination, str):
            predecessors.setdefault(f"r/{destination}/", []).append(old)
        elif isinstance(destination, Withdrawn) and key not in unlisted:
            name = "" if old.veiled else old.name
            withdrawals.append(Change("withdrawn", f"r/{key}/", name, old.book, reason=destination.reason))
    return predecessors, withdrawals


def _changes_to(
    address: str, new: RecordedRule, predecessors: Sequence[RecordedRule], old_words: OldWords
) -> Iterator[Change]:
    name = "" if new.veiled else new.name
    if not predecessors:
        yield Change("added", address, name, new.book, bool(new.secret), _lines(new))
    for old in predecessors:
        if differs(old, new):
            # Words that moved into a spoiler are secret on the old side too.
            secret = old.secret != new.secret or old.veiled or new.veiled
            was, now = (_lines(old), _lines(new)) if secret else (old.text, new.text)
            pairs = list(_pairs([old.name, *was], [new.name, *now], old_words))
            yield Change("changed", address, name, new.book, secret, pairs=pairs)


def _sections(
    edition: Edition, redirects: Redirects
) -> tuple[dict[str, RecordedRule], dict[str, RecordedRule], list[RecordedRule]]:
    """Today's sections by address, the old section that each was, and the old ones that are gone."""
    book = redirects.book
    today = {
        f"{page.url}#{anchor}": section
        for page in book.pages.values()
        if redirects.has_errata(page.path)
        for anchor, section in recorded_sections(book, page).items()
    }
    lost = []
    for page in edition.pages.values():
        if not redirects.has_errata(page.path):
            continue
        path = redirects.pages.get(page.path, page.path)
        url = book.pages[path].url if isinstance(path, str) else None
        lost += [(f"{url}#{anchor}", section) for anchor, section in page.sections.items()]
    matched: dict[str, RecordedRule] = {}
    for key in _LIKENESSES:
        free = defaultdict(list)
        for address, section in reversed(today.items()):
            if address not in matched:
                free[key(address, section)].append(address)
        unmatched = []
        for address, section in lost:
            if candidates := free[key(address, section)]:
                matched[candidates.pop()] = section
            else:
                unmatched.append((address, section))
        lost = unmatched
    return today, matched, [section for _, section in lost]


def differs(old: RecordedRule, new: RecordedRule) -> bool:
    """Whether a reader would find other words; moving a rule or hiding it is no change."""
    return old.name != new.name or _lines(old) != _lines(new)


def _lines(rule: RecordedRule) -> tuple[str, ...]:
    return rule.text + rule.secret


def _pairs(old: Sequence[str], new: Sequence[str], old_words: OldWords) -> Iterator[tuple[Runs, Runs]]:
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            was, now = old_words.public(old[old_start:old_end]), new[new_start:new_end]
            if len(was) == len(now):
                yield from map(_marked, was, now)
            elif was or now:
                yield _marked("\n".join(was), "\n".join(now))


def _marked(old: str, new: str) -> tuple[Runs, Runs]:
    was, now = _WORD.findall(old), _WORD.findall(new)
    if len(was) * len(now) > _MOST_WORD_PAIRS:
        return [(old, True)], [(new, True)]
    steps = SequenceMatcher(str.isspace, was, now, autojunk=False).get_opcodes()
    return (
        [("".join(was[start:end]), tag != "equal") for tag, start, end, _, _ in steps if end > start],
        [("".join(now[start:end]), tag != "equal") for tag, _, _, start, end in steps if end > start],
    )
