"""How a stand-up fight ends, worked out over every way that the dice can fall.

Nobody runs, reloads or uses a creature's trait. Each side strikes at one enemy until that enemy drops.
The sums are in floating point: fractions give the same figures a hundred times more slowly.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from operator import mul
from typing import Any

from paranormality import combat, gear, luck, skill_tests, stamina
from paranormality.combat import Guard, Surprise
from paranormality.dice_pools import totals
from rulebook.mechanics import entry, rules

Losses = tuple[float, ...]
"""The chance of losing 0, 1, 2... Stamina."""

Grid = list[list[complex]]
"""By your Stamina, then the enemy's: the chance you drop (real part) and the rounds left (imaginary).

Both obey the same recurrence, so one complex sum does the work of two.
"""


@dataclass(frozen=True)
class Fighter:
    """What matters in a fight, for a PC or an NPC."""

    stamina: int
    attack: int
    defence: int
    damage: str
    armour: int = 0
    attacks: int = 1
    immune: bool = False
    piercing: bool = False
    ignores_armour: bool = False
    guard: Guard = Guard.WEAPON


@dataclass(frozen=True)
class Outcome:
    """The chance that a PC drops, and the mean number of rounds until that or the last enemy does."""

    drop: Fraction
    rounds: float


def yardstick(weapon: str = "", **changes: Any) -> Fighter:
    """The starting character of the balance tables, with another weapon or other numbers if given."""
    usual = rules.numbers["yardstick"]
    arm = entry(rules.weapons, weapon or usual["weapon"])
    hero = Fighter(rules.numbers["creation"]["stamina"], usual["attack"], usual["defence"], arm["damage"])
    hero = replace(hero, **changes)
    return replace(
        hero,
        attack=hero.attack - gear.clumsiness(arm),
        guard=Guard.LONG if "long" in arm["traits"] else hero.guard,
        piercing="piercing" in arm["traits"],
    )


def fighter(creature: Mapping[str, Any]) -> Fighter:
    """A bestiary entry, using its first attack. One with no attack never strikes."""
    usual: Mapping[str, Any] = next(iter(creature["attacks"]), {"rank": 0, "damage": "1d6"})
    return Fighter(
        stamina=creature["stamina"],
        attack=usual["rank"],
        defence=creature["defence"],
        damage=usual["damage"],
        armour=creature["armour"],
        attacks=creature.get("attacks_per_round", 1) if creature["attacks"] else 0,
        immune=creature.get("immune", False),
        ignores_armour="defend_with" in usual,
    )


def against(creature: Mapping[str, Any], *, foes: int = 1, heroes: int = 1) -> Outcome:
    """How `heroes` starting characters fare against `foes` of a bestiary entry."""
    return fight(yardstick(), fighter(creature), foes=foes, heroes=heroes)


def even(weapon: str, armour: int = 0) -> Outcome:
    """A starting character against their double."""
    hero = yardstick(weapon, armour=armour)
    return fight(hero, hero)


@cache
def fight(
    hero: Fighter,
    foe: Fighter,
    *,
    foes: int = 1,
    heroes: int = 1,
    lucky_rounds: int = 0,
    surprise: Surprise = Surprise.NOBODY,
) -> Outcome:
    """Fight until one PC or every foe drops.

    That PC rides their Luck on their first defence in each of the first `lucky_rounds` rounds.
    """
    if foe.immune and not foe.attacks:
        return Outcome(Fraction(0), 0)
    # From this round on, each is like the one before.
    steady = max(rules.numbers["combat"]["desperate_from"], lucky_rounds + 1, 2)
    grid: Grid = []
    for number in range(steady, 0, -1):
        ours, theirs = _in_round(hero, number), _in_round(foe, number)
        if number == 1:
            ours, theirs = _surprised(ours, theirs, surprise)
        riding = max(0, rules.numbers["luck"]["standard"] - number + 1) if number <= lucky_rounds else 0
        grid = _solve(ours, theirs, foes, heroes, riding, number, grid or None)
    start = grid[hero.stamina][foe.stamina * foes]
    return Outcome(Fraction(1 if foe.immune else min(1.0, start.real)), start.imag)


def _in_round(fighter: Fighter, number: int) -> Fighter:
    bonus, modifier = combat.guard_terms(fighter.guard, number)
    damage = combat.damage_in(number, fighter.damage)
    return replace(fighter, defence=fighter.defence + bonus - modifier, damage=damage)


def _surprised(hero: Fighter, foe: Fighter, surprise: Surprise) -> tuple[Fighter, Fighter]:
    bonus, modifier = combat.surprise_terms(surprise)
    hero = replace(hero, attack=hero.attack + bonus, defence=hero.defence - modifier)
    return (
        replace(hero, attacks=0) if surprise is Surprise.YOU else hero,
        replace(foe, attacks=0) if surprise is Surprise.THEM else foe,
    )


@cache
def _blow(lands: Fraction, attacker: Fighter, victim: Fighter) -> Losses:
    armour = 0 if attacker.ignores_armour else gear.armour_against(victim.armour, piercing=attacker.piercing)
    rolls = totals(attacker.damage)
    losses = [1 - float(lands)] + [0.0] * stamina.damage(max(rolls), armour)
    for rolled, share in rolls.items():
        losses[stamina.damage(rolled, armour)] += float(lands) * float(share)
    return tuple(losses)


@cache
def _together(most: int, *blows: Losses) -> Losses:
    """The total of several blows, with anything over `most` counted as `most`."""
    total = [1.0]
    for blow in blows:
        summed = [0.0] * min(most + 1, len(total) + len(blow) - 1)
        for before, first in enumerate(total):
            for more, second in enumerate(blow):
                summed[min(most, before + more)] += first * second
        total = summed
    return tuple(total)


def _dealt(hero: Fighter, foe: Fighter, heroes: int, *, fatigued: bool) -> Losses:
    if foe.immune or not hero.attacks:
        return (1.0,)
    own = _blow(skill_tests.chance(hero.attack, foe.defence, fatigued=fatigued), hero, foe)
    friend = _blow(skill_tests.chance(hero.attack, foe.defence), hero, foe)
    return _together(foe.stamina, own, *[friend] * (heroes - 1))


def _taken(hero: Fighter, foe: Fighter, foes: int, riding: int, *, fatigued: bool, reeling: bool) -> Losses:
    bonus = combat.off_balance(reeling=reeling)
    defences = [skill_tests.chance(hero.defence, foe.attack, bonus=bonus, fatigued=fatigued)] * foe.attacks
    defences += [skill_tests.chance(hero.defence, foe.attack, fatigued=fatigued)] * (foe.attacks * (foes - 1))
    defences[:1] = [luck.ridden(first, riding) for first in defences[:1]]
    return _together(hero.stamina, *(_blow(1 - defence, foe, hero) for defence in defences))


def _solve(
    hero: Fighter, foe: Fighter, foes: int, heroes: int, riding: int, number: int, later: Grid | None
) -> Grid:
    """The grid at the start of a round, given the next round's. With none, every round is like this one.

    An early round is filled in only as far as the fight can have got: one foe falls in a round, at most.
    """
    fewest = max(1, foes - number + 1) if later else 1
    weakest = hero.stamina if later and number == 1 else 1
    width = foe.stamina * foes + 1
    grid: Grid = [[1 + 0j] * width] + [[0j] * width for _ in range(hero.stamina)]
    after = later or grid
    # The same values by the enemy's Stamina, yours falling, padded so that any loss finds "dropped".
    columns = [[row[left] for row in reversed(after)] + [1 + 0j] * hero.stamina for left in range(width)]
    for standing in range(fewest, foes + 1):
        floor = (standing - 1) * foe.stamina
        was_fatigued = None
        for own in range(weakest, hero.stamina + 1):
            fatigued = stamina.is_fatigued(own, hero.stamina)
            if fatigued != was_fatigued:
                was_fatigued = fatigued
                miss, *hits = _dealt(hero, foe, heroes, fatigued=fatigued)
                fresh = _taken(hero, foe, standing, riding, fatigued=fatigued, reeling=False)
                reeling = _taken(hero, foe, standing, riding, fatigued=fatigued, reeling=True)
            at = hero.stamina - own
            repeats = 0 if later else miss * fresh[0]
            # What follows a hit, by the Stamina it leaves the enemy, highest first. Excess damage is lost.
            struck = [sum(map(mul, reeling, columns[floor][at:]))] * len(hits)
            for left in range(floor + 1, floor + foe.stamina + 1):
                column = columns[left]
                value = 1j + miss * sum(map(mul, fresh, column[at:])) + sum(map(mul, hits, struck))
                grid[own][left] = value / (1 - repeats) if repeats < 1 else 0j
                if not later:
                    column[at] = grid[own][left]
                struck.insert(0, sum(map(mul, reeling, column[at:])))
    return grid
