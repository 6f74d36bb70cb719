"""Adjusts a book's chapters by trial, since Typst can neither balance columns nor tell how full a page is.

Each chapter has a plan, which `typst/runs.typ` obeys. A proof sets the chapters that are still undecided,
and reports where their marks fell.
"""

import json
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

import typst

from rulebook.outputs.papers import Paper
from rulebook.outputs.print.gaps import Choices, Mark, Marks, choose, measured

# A share of the text's height.
LONGEST_SPILL = 0.42
# The most proofs that the gaps of one run are given.
MOST_ROUNDS = 16
# Lines allowed beyond an exact half, until what is never split fits two shortened columns.
ALLOWANCES = (0.6, 1.6, 3, 5, 8, 12, 18)

_EMS_PER_LINE = 1.27
_MARKS = """query(<mark>).map(it => {
  let (page, x, y) = it.location().position()
  (..it.value, page, x.mm(), y.mm())
})"""


@dataclass
class Plan:
    """How one chapter is set.

    It stops after the run numbered `until`. `choices` close the gaps in each run.
    `shortened` is what each run's last columns lose, as a share of a full one.
    """

    until: int = 0
    choices: dict[int, Choices] = field(default_factory=dict)
    shortened: dict[int, float] = field(default_factory=dict)
    squeeze: float = 0


Ending = Generator[None, Marks, Mark]
"""Trials that come to the place where their text ends."""


def write_plans(file: Path, plans: Sequence[Plan | None], proof: bool) -> None:
    """Have Typst set the book itself, or a `proof` of the chapters that have a plan."""
    file.write_text(json.dumps({"proof": proof, "plans": plans}, default=vars))


def adjust(
    compiler: typst.Compiler, file: Path, setup: Mapping[str, Any], chapters: Sequence[Any]
) -> list[Plan]:
    """The settled plans for `chapters`. `compiler` reads each trial's from `file`."""
    paper = Paper(**setup["paper"])
    line, foot = _EMS_PER_LINE / paper.depth, paper.height - paper.bottom
    plans = [Plan() for _ in chapters]
    undecided = {
        number: _trials(plans[number], chapter["c"], line) for number, chapter in enumerate(chapters)
    }
    marks: Mapping[int, Any] = dict.fromkeys(undecided)
    while True:
        for number, trials in list(undecided.items()):
            try:
                trials.send(marks[number])
            except StopIteration:
                del undecided[number]
        if not undecided:
            return plans
        write_plans(file, [plan if n in undecided else None for n, plan in enumerate(plans)], proof=True)
        marks = defaultdict(dict)
        starts: dict[int, tuple[int, int]] = {}
        for number, name, room, page, x, y in _proof(compiler):
            across = int(x / (0.4 * paper.width))
            first, side = starts.setdefault(number, (page, across))
            column = (page - first) * paper.columns + min(abs(across - side), paper.columns - 1)
            below = foot - y if room is None else room
            marks[number][name] = Mark(page - first, column, below / (foot - paper.top))


def _proof(compiler: typst.Compiler) -> Any:
    try:
        return json.loads(compiler.eval(_MARKS))
    except RuntimeError:
        # Only compiling says on which line the mistake is.
        compiler.compile()
        raise


def _trials(plan: Plan, runs: Sequence[Any], line: float) -> Generator[None, Marks, None]:
    """Changes `plan`, and yields for each proof that it needs.

    A chapter that spills a few lines onto a last page is set a little tighter, if that saves the page.
    """
    end = yield from _fit(plan, runs, line)
    spill = 1 - end.room
    if end.page > 0 and spill < min(0.1 * end.page + 0.14, LONGEST_SPILL):
        loose = plan.choices, plan.shortened, 0
        plan.choices, plan.shortened = {}, {}
        plan.squeeze = min(max(ceil(spill / end.page * 50 + 1) / 5, 0.8), 1.2)
        if (yield from _fit(plan, runs, line)).page >= end.page:
            plan.choices, plan.shortened, plan.squeeze = loose


def _fit(plan: Plan, runs: Sequence[Any], line: float) -> Ending:
    """Close the gaps in each run in turn, and balance its columns."""
    end = Mark(0, 0, 1)
    for number, run in enumerate(runs):
        movable = [block for block in run["c"] if block["t"] == "movable"]
        if run["columns"] == 1 and not movable and run is not runs[-1]:
            continue
        plan.until = number
        marks = yield
        blocks = measured(movable, marks, "rest" if run["columns"] > 1 else "end", line)
        for _ in range(MOST_ROUNDS):
            proved = plan.choices.get(number) or Choices({block.key: block.key for block in blocks})
            if (chosen := choose(blocks, marks, proved, line)) == proved:
                break
            plan.choices[number] = chosen
            marks = yield
        end = (yield from _balance(plan, number, marks, line)) if run["columns"] > 1 else marks["end"]
    return end


def _balance(plan: Plan, number: int, marks: Marks, line: float) -> Ending:
    """Shorten both columns on a run's last page by half of what they leave empty."""
    page = marks["rest"].page
    empty = sum(marks[name].room for name in ("rest", "next column") if marks[name].page == page)
    for allowance in ALLOWANCES:
        plan.shortened[number] = empty / 2 - allowance * line
        if plan.shortened[number] <= 0:
            break
        marks = yield
        if marks["end"].page == page:
            return marks["end"]
    plan.shortened[number] = 0
    return Mark(page, 0, empty / 2)
