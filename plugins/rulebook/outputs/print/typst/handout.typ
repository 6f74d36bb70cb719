// One page of the site as a thing of its own: a leaflet, a screen or a sheet to fill in.

#import "setup.typ": *
#import "forms.typ": walk, whole
#import "chapters.typ": opening
#import "designs/paperback.typ"
#import "parts.typ": parts

#let handout = json("body.json")

// A GM glances at a screen, so each section stays in one column.
#let panels(blocks) = {
  let sections = ((),)
  for node in blocks {
    if node.t in ("heading", "together", "new-page") { sections.push(()) }
    sections.last().push(node)
  }
  for section in sections.filter(section => section != ()) {
    if section.first().t == "new-page" { walk(section) } else { whole(0.95, walk(section), above: 1.5em) }
  }
}

// A screen or a sheet has no room for a tall opening.
#let title-part = if handout.layout == "leaflet" { parts.opening } else { (..given) => v(-0.8em) + paperback.opening(..given) }

#show: styled
#set page(footer-descent: 30%, footer: context {
  set text(size: 0.8em, fill: faint)
  capitals(lower(setup.site + " · " + setup.title))
  h(1fr)
  emph(setup.edition)
  if counter(page).final().first() > 1 [#h(1em)#text(weight: 600, fill: accent)[#here().page()]]
})
#set par(justify: design.justified and handout.layout == "leaflet")

#columns(handout.columns, gutter: handout.gutter * 1mm, {
  for chapter in handout.chapters {
    let (title, after) = chapter.items.map(walk)
    colbreak(weak: true)
    opening(chapter.labels, title, after: after, address: chapter.address, drawn: title-part)
    if handout.layout == "screen" { panels(chapter.c) } else { walk(chapter.c) }
  }
  numbered
})
