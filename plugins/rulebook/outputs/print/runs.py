"""Prepares a chapter for the page: what spans its columns, and what may move to fill a gap."""

from itertools import groupby, pairwise
from math import inf

from rulebook.outputs.print.keeping import WIDEST_GAP, Heights, folded_table, keep
from rulebook.outputs.print.nodes import Element, plain

# In characters. Fewer than this, beside something wide, are not worth two columns.
SHORTEST_RUN = 260


def in_runs(blocks: list[Element], heights: Heights) -> list[Element]:
    """`blocks` as `run` nodes, each of which is set in its own number of columns."""
    groups, columns = _with_leads(blocks), heights.paper.columns
    for group in groups:
        keep(group, heights)
    places, runs = _places(groups, heights), list[Element]()
    for wide, same in groupby(enumerate(groups), lambda pair: columns > 1 and _is_wide(pair[1])):
        content = [node for key, group in same for node in ([places[key]] if key in places else group)]
        brief = all(node["t"] in ("par", "anchor") for node in content) and len(plain(content)) < SHORTEST_RUN
        count = 1 if wide or brief else columns
        if runs and runs[-1]["columns"] == count:
            runs[-1]["c"] += content
        else:
            runs.append({"t": "run", "columns": count, "c": content})
    return runs


def _with_leads(blocks: list[Element]) -> list[list[Element]]:
    """Each block, after the headings and the lines that introduce it. A wide heading leads nothing narrow."""
    groups: list[list[Element]] = []
    for block in blocks:
        last = groups[-1][-1] if groups else None
        leads = last and (last["t"] in ("heading", "caption", "anchor") or "leads" in last)
        if last and leads and (block.get("wide") or not last.get("wide")) and block["t"] != "page-plate":
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _is_wide(group: list[Element]) -> bool:
    return bool(group[-1].get("wide"))


def _places(groups: list[list[Element]], heights: Heights) -> dict[int, Element]:
    """A `movable` node for each group whose block is never split, and so may leave a gap before it.

    What leads to the block moves with it, except for the headings of a section that goes on.
    """
    places: dict[int, Element] = {}
    for key, (group, following) in enumerate(pairwise([*groups, [{"t": "heading", "level": 1}]])):
        block = group[-1]
        table = block.get("whole") and folded_table(block)
        table = table if table and heights.share(group) > WIDEST_GAP else None
        unsplit = block["t"] in ("plate", "edge-plate") or (block.get("never-split") and block["whole"])
        if not table and not unsplit:
            continue
        goes_on = [lead["t"] == "heading" and lead["level"] < _level(following) for lead in group]
        staying = max((count for count, stays in enumerate(goes_on, 1) if stays), default=0)
        moving, before = group[staying:], places.get(key - 1)
        # Pictures and handouts keep their order, and so does a stat block that more of its section follows.
        free = _stands_alone(moving) and (_level(following) < inf or _stands_alone(following))
        kind = (_level(moving), _is_wide(group)) if free and _level(following) <= _level(moving) else None
        places[key] = {
            "t": "movable",
            "key": key,
            "kind": str(kind),
            "row": before["row"] if kind and before and before["kind"] == str(kind) and not staying else key,
            "short": block.get("short", False),
            "shrinks": block.get("kind") == "statblock" and not heights.design.large_print,
            "above": heights.share(group[:staying]),
            "rows": table["rows"] if table else 0,
            "row-height": heights.share([table]) / (table["rows"] + 2.5) if table else 0,
            "items": [group[:staying], moving],
        }
    return places


def _stands_alone(group: list[Element]) -> bool:
    """Whether it is a stat block, with no words before it unless they are under its own heading."""
    return group[-1].get("kind") == "statblock" and (len(group) == 1 or group[0]["t"] == "heading")


def _level(group: list[Element]) -> float:
    """That of the heading which opens the group; with none, it is lower than any."""
    opening = group[0]["items"][0] if group[0]["t"] == "box" else group[0].get("c", [])
    named = (node for node in (group[0], *opening[:1]) if not isinstance(node, str) and "level" in node)
    return next((float(node["level"]) for node in named), inf)
