"""A creature's threat: how many starting characters make an even fight of it."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Annotated, Any

from paranormality import fight_odds
from rulebook.mechanics import Between, Label, Table, rules


@dataclass(frozen=True)
class Threat:
    """`heroes` is 0 for a creature that never attacks, and None where no party is large enough.

    `drop` and `rounds` are for a party of the usual size.
    """

    heroes: int | None
    immune: bool
    drop: Fraction
    rounds: float

    @property
    def label(self) -> str:
        """The rating as the bestiary prints it."""
        if self.heroes is not None:
            return str(self.heroes)
        return "X" if self.immune else f"{rules.casebook.measures['threat']['largest_party'] + 1}+"

    @property
    def order(self) -> tuple[float, ...]:
        """Sorts the lesser threat first."""
        return (inf if self.heroes is None else self.heroes, float(self.drop), -self.rounds)


def rate(creature: Mapping[str, Any]) -> Threat:
    """The threat of a bestiary entry, met in its usual number."""
    return _rate(fight_odds.fighter(creature), creature.get("number", 1))


def _rate(foe: fight_odds.Fighter, number: int) -> Threat:
    if not foe.attacks:
        return Threat(0, foe.immune, Fraction(0), 0)
    scale = rules.casebook.measures["threat"]
    hero = fight_odds.yardstick()

    def outcome(heroes: int) -> fight_odds.Outcome:
        return fight_odds.fight(hero, foe, foes=number, heroes=heroes)

    def safe(heroes: int) -> bool:
        return outcome(heroes).drop <= Fraction(scale["risk_percent"], 100)

    parties = range(1, 1 if foe.immune else scale["largest_party"] + 1)
    first = bisect_left(parties, True, key=safe)
    usual = outcome(scale["usual_party"])
    return Threat(parties[first] if first < len(parties) else None, foe.immune, usual.drop, usual.rounds)


def rate_your_own(
    stamina: Annotated[int, Between(1, 60)] = 12,
    armour: Annotated[int, Between(0, 6)] = 0,
    defence: Annotated[int, Between(0, 6)] = 2,
    attack: Annotated[int, Between(0, 6), Label("Attack rank")] = 2,
    damage_dice: Annotated[int, Between(1, 4), Label("Damage dice")] = 1,
    damage_bonus: Annotated[int, Between(0, 6), Label("Added to damage")] = 2,
    attacks: Annotated[int, Between(1, 4), Label("Attacks a round")] = 1,
    number: Annotated[int, Between(1, 6), Label("How many")] = 1,
) -> Table:
    """Rate a creature of your own."""
    foe = fight_odds.Fighter(stamina, attack, defence, f"{damage_dice}d6+{damage_bonus}", armour, attacks)
    threat = _rate(foe, number)
    return Table(["Threat", "Risk", "Rounds"], [[threat.label, threat.drop, f"{threat.rounds:.1f}"]])


def ladder(creatures: Iterable[Mapping[str, Any]]) -> list[tuple[Mapping[str, Any], Threat]]:
    """Creatures with their threats, from the harmless to those that cannot be fought."""
    rated = [(creature, rate(creature)) for creature in creatures]
    return sorted(rated, key=lambda pair: pair[1].order)
