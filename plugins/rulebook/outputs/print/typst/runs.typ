// A chapter's text in one column or two, as its plan says. `proofs.py` makes the plan from the marks set here.

#import "setup.typ": *
#import "forms.typ": walk
#import "keeping.typ": room-for

#let gutter = setup.gutter * em

// `room` is the height left below the mark, which is otherwise reckoned from the foot of the page.
#let mark(chapter, name, room: none) = place[#metadata((chapter, name, if room != none { room.mm() }))<mark>]

#let with-cut(node, rows) = if rows == 0 { node } else if node.t == "table" { node + (cut: rows) } else {
  node + (whole: false, room: 0, c: node.c.slice(0, -1) + (with-cut(node.c.last(), rows),))
}

// A place, under its `headings`, for a block that is never split. `gaps.py` chooses how it is filled.
#let movable(key, headings, node, width, choices, mark) = {
  let (..leads, last) = node.items.last()
  let last = with-cut(last, choices.cut.at(key, default: 0)) + (share: choices.smaller.at(key, default: 1))
  let moving = walk((..leads, last)) + mark("after " + key)
  mark("before " + key)
  walk(headings)
  if int(key) not in choices.floated { moving } else {
    let afloat = place(auto, float: true, clearance: 1.2em, block(width: 100%, align(start, moving)))
    if node.short { afloat } else { context if measure(moving, width: width).height > text-height { moving } else { afloat } }
  }
}

#let runs(number, nodes, plan) = {
  let mark = mark.with(number)
  set text(size: (1 - 0.035 * plan.squeeze) * 1em)
  set par(leading: leading - 0.08em * plan.squeeze, spacing: leading + 0.4em - 0.18em * plan.squeeze)
  mark("start")
  for (index, run) in nodes.enumerate() {
    let width = (text-width + gutter) / run.columns - gutter
    let choices = plan.choices.at(str(index), default: (order: (:), smaller: (:), cut: (:), floated: ()))
    let every = run.c.filter(node => node.t == "movable").map(node => (str(node.key), node)).to-dict()
    let body = for node in run.c {
      if node.t == "movable" {
        let key = str(node.key)
        let standing = every.at(str(choices.order.at(key, default: key)))
        movable(key, node.items.first(), standing, width, choices, mark)
      } else { walk((node,)) }
    }
    if run.columns == 1 { body } else {
      let shortened = plan.shortened.at(str(index), default: none)
      let ending = if shortened == none {
        let rest(name) = block(height: 1fr, width: 100%, spacing: 0pt, layout(size => mark(name, room: size.height)))
        rest("rest") + colbreak() + rest("next column")
      } else if shortened > 0 {
        place(bottom, float: true, scope: "parent", clearance: 0pt, block(height: shortened * text-height))
      }
      block(above: 1.4em, below: 0pt, room-for(4.5em) + columns(run.columns, gutter: gutter, body + ending))
      if shortened != none { v(0.3em - shortened * text-height) }
    }
    if index == plan.until { break }
  }
  mark("end")
}
