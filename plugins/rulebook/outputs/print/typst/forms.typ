// The printed form of each kind of node. Text arrives as strings, so nothing in it is read as markup.

#import "setup.typ": *
#import "fields.typ": field, words-of
#import "keeping.typ": kept, unsplit, whole
#import "maths.typ": maths-form
#import "parts.typ": parts
#import "pictures.typ": caption, drop-capital, edge-plate, legend, page-plate, picture, wrapped
#import "tables.typ": table-form

#let aside(body) = text(size: small(0.84), weight: 400, style: "normal", fill: accent, hyphenate: false, body)
#let address(url) = text(hyphenate: false, url.replace(regex("[^/.?#&=_-]{16}"), found => found.text + "\u{200b}"))

#let unknown-page = sys.inputs.at("steady", default: "00")

// What `shown` makes of a page's number, which is `none` until it is known, in the same room whatever it is.
#let steady(shown, number) = context {
  let found = shown(if number == none { unknown-page } else { number })
  let (room, taken) = (measure(shown(unknown-page)).width, measure(found).width)
  let found = box(width: taken + 0.01pt, found)
  box(width: room, align(end, if taken > room { scale(x: room / taken * 100%, reflow: true, found) } else { found })) + sym.wj
}

#let reference(node, body, number) = body + if node.paged {
  let shown(number) = [(#words.page\u{202f}#number)]
  // Columns are balanced on proofs, which know no page numbers.
  aside[ #if "steady" in sys.inputs or paper.columns > 1 { steady(shown, number) } else { shown(if number == none { unknown-page } else { number }) }]
}

#let elsewhere(node) = if "page" not in node [(#emph(node.text))] else {
  [(#emph(node.text), #steady(number => [#words.page\u{202f}#number)], node.page)]
}

#let heading-space(level) = (1.65em, 1.35em, 1.2em).at(calc.clamp(level - 2, 0, 2))
#let heading-form(node, body, after) = {
  let level = node.level
  let lowest(body) = capitals(weight: 700, fill: faint, body)
  if "run-in" in node {
    let title = heading(level: node.depth, if "low" in node { lowest(body) } else { capitals(weight: 700, fill: accent, body) })
    return marks(node.labels) + title + after + h(0.3em)
  }
  if "titles" in node {
    return context {
      marks(node.labels)
      show heading: set text(size: text.size, weight: text.weight)
      heading(level: node.at("depth", default: 2), body)
      after
    }
  }
  block(sticky: true, breakable: false, width: 100%, above: heading-space(level), below: leading + 0.14em, {
    set par(justify: false)
    set text(hyphenate: false)
    marks(node.labels)
    show heading: it => if level > 4 { lowest(it.body) + after } else { (parts.section)(calc.max(level, 2), it.body, after) }
    heading(level: node.at("depth", default: 2), body)
  })
}

#let list-form(node, items) = {
  let part(items, skipped) = if node.start == none { list(..items) } else { enum(start: node.start + skipped, ..items) }
  if node.columns == 1 { return block(above: 0.8em, part(items, 0)) }
  let depth = calc.ceil(items.len() / node.columns)
  set par(justify: false)
  kept(node, 1, above: 0.85em, grid(
    columns: (1fr,) * node.columns,
    column-gutter: 1em,
    ..items.chunks(depth).enumerate().map(((index, chunk)) => part(chunk, index * depth)),
  ))
}

// To take only a `share` of its height, it gets smaller type and closer lines in equal measure.
#let compact(body, size: 0.96, share: 1) = {
  let scale = calc.pow(share, 0.52)
  let leading = leading - (1 - scale) * 1.2em
  set text(size: if large { 1em } else { scale * size * 1em })
  set par(leading: leading - 0.04em, spacing: leading + 0.18em)
  set list(spacing: leading + 0.02em)
  body
}

#let box-form(node, title, body) = {
  let kind = (quote: "example", danger: "warning").at(node.kind, default: node.kind)
  let title = if node.titled { title }
  let body = if kind == "statblock" { compact(body, size: 0.92, share: node.at("share", default: 1)) } else { body }
  let drawn = if kind == "epigraph" { (parts.epigraph)(title, body) } else {
    (if kind in ("letter", "cutting", "report") { parts.handout } else { parts.panel })(kind, title, body)
  }
  if node.nested { block(width: 100%, spacing: 1.1em, drawn) } else {
    kept(node, if node.never-split { 0.92 } else { 0.6 }, drawn, above: 1.2em, below: 1.2em)
  }
}

#let tick-size = if roomy { 0.98em } else { 0.85em }
#let tick(checked) = box(width: tick-size, height: tick-size, baseline: 0.12em, stroke: 0.5pt + accent, if roomy {
  field(if checked { "ticked" } else { "box" }, "")
} else if checked {
  align(center + horizon, ornament(size: 0.55em))
})

// Forms that need only their content.
#let simple = (
  span: body => body,
  unbroken: box,
  strong: strong,
  emph: emph,
  strike: strike,
  underline: underline,
  sub: sub,
  sup: super,
  q: body => [“#body”],
  mark: highlight.with(fill: accent.lighten(85%)),
  small: body => text(size: small(0.85), body),
  die: body => text(fill: accent, weight: 600, hyphenate: false, body),
  code: body => text(font: "DejaVu Sans Mono", size: 0.8em, hyphenate: false, body),
  key: body => box(stroke: hairline, radius: 1.5pt, inset: (x: 0.25em), outset: (y: 0.22em), text(size: 0.88em, body)),
  "break": _ => linebreak(),
  new-page: _ => colbreak(weak: true),
  blank: body => [#capitals(body) #box(width: 1fr, height: 1.35em, stroke: (bottom: 0.4pt + faint), outset: (bottom: 0.15em), field("text", words-of(body))) ],
  rule: _ => block(width: 100%, sticky: true, spacing: 1.2em, align(center, ((ornament(),) * 3).join(h(0.8em)))),
  quote: body => block(inset: (x: 1.2em), spacing: 1.1em, text(style: passage-style, body)),
  term: body => block(sticky: true, below: 0.6em, strong(body)),
  defined: body => par(hanging-indent: 1.2em, body),
  definition: body => block(inset: (left: 1.2em), above: 0.6em, body),
  tab: body => block(sticky: true, above: 1.2em, below: 0.7em, capitals(fill: accent, weight: 700, body)),
  full-line: _ => context linebreak(justify: par.justify),
  source: body => block(width: 100%, above: 0.8em, text(size: small(0.9).em * em, style: "normal", weight: 400, fill: faint, body)),
  caption: body => block(sticky: true, above: 1.05em, below: 0.65em, caption(body)),
  legend: legend,
  label: body => capitals(fill: accent, weight: 700, evened(body)) + [#h(0.35em) ],
  division: _ => block(width: 100%, height: 0pt, sticky: true, spacing: 0.55em, stroke: (top: hairline)),
  brief: unsplit.with(nested: false),
)

#let forms = (
  par: (node, body, _) => if "leads" in node { block(sticky: true, par(body)) } else { par(body) },
  headed: (node, body, _) => block(width: 100%, sticky: "leads" in node, body),
  anchor: (..) => none,
  heading: (node, body, items) => heading-form(node, body, items.first()),
  together: (node, body, _) => kept(node, 1, above: heading-space(node.level), body),
  origin: (node, ..) => [#h(0.5em)#box(capitals(size: small(0.78).em * em, weight: 400, fill: faint, evened(node.text)))],
  initial: (node, ..) => text(fill: faint, super(typographic: false, size: 0.55em, "\u{202f}" + node.text)),
  link: (node, body, _) => link(node.to, body),
  address: (node, ..) => address(node.text),
  elsewhere: (node, ..) => [ #aside(elsewhere(node))],
  // A proof may lack the chapter that a link leads to.
  ref: (node, body, _) => context if not batched and not is-numbered() { reference(node, body, none) } else {
    link-to(node.to, reference(node, body, page-of(node.to)))
  },
  note: (_, body, _) => footnote(body),
  note-again: (node, ..) => footnote(label(node.to)),
  list: (node, _, items) => list-form(node, items),
  table: (node, _, items) => table-form(node, items),
  grid: (_, _, items) => block(spacing: 1.65em, grid(columns: (1fr, 1fr), column-gutter: 2em, row-gutter: 1.4em, ..items)),
  box: (node, _, items) => box-form(node, ..items),
  figure: (node, body, _) => kept(node, if node.never-split { 0.92 } else { 0.6 }, body, above: 1.2em, below: 1.2em),
  entry: (node, body, _) => kept(node, 0.85, above: 1.5em, below: 1.2em, compact(body)),
  maths: (node, ..) => maths-form(node),
  picture: (node, ..) => picture(node),
  plate: (_, body, items) => unsplit(above: 1.2em, below: 1.2em, align(center, block(body)) + legend(..items)),
  edge-plate: (node, _, items) => edge-plate(node.c.first(), ..items),
  page-plate: (node, _, items) => page-plate(node.c.first(), ..items, node.placing == "full-bleed"),
  tick: (node, ..) => ((tick(node.checked),) * node.count).join([#h(0.25em, weak: true)\u{200b}]),
  left-out: (node, body, _) => text(fill: faint, style: "italic")[\[#body#if node.address != "" [, #address(node.address)]\]],
  listing: (node, ..) => (if node.text.len() > 400 or node.text.split("\n").len() > 12 { block.with(width: 100%) } else { unsplit })(fill: tint, inset: 0.7em, {
    set par(justify: false)
    raw(block: true, node.text.replace(regex("\S{40}"), found => found.text + "\u{200b}"))
  }),
  tool: (node, body, _) => unsplit(stroke: (y: hairline), inset: (y: 0.6em), {
    set par(justify: false)
    set text(size: 0.92em)
    if body != none [#emph(body) ]
    words.tool
    [: #link(node.address, text(fill: accent, address(node.address)))]
  }),
)

#let walk(nodes) = for node in nodes {
  if type(node) == str {
    [#node]
    continue
  }
  if node.t in ("wrapped", "drop-capital") {
    marks(node.at("labels", default: ()))
    (if node.t == "wrapped" { wrapped } else { drop-capital })(node, walk)
    continue
  }
  let body = if "c" in node { walk(node.c) }
  if node.t == "note" and node.at("labels", default: ()) != () {
    [#footnote(body)#label(node.labels.first())]
    continue
  }
  if "labels" in node and node.t != "heading" { marks(node.labels) }
  if node.t in simple { simple.at(node.t)([#body]) } else {
    let items = ()
    for item in node.at("items", default: ()) { items.push([#walk(item)]) }
    forms.at(node.t)(node, body, items)
  }
}
