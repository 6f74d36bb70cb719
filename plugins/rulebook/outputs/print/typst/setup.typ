// What every template shares: the book's settings, its colours, its faces and the style of its text.

#let setup = json("setup.json")
#let (words, paper, design) = setup
#let roomy = setup.at("roomy", default: false)
// How far inside the trim a shop wants all text to be.
#let safety = setup.at("safety", default: 0) * 1mm
#let for-shop = safety > 0mm
#let large = design.large_print

#let paler(colour, share) = color.mix((colour, share), (white, 100% - share), space: rgb)
#let accent = rgb(design.accent)
// A press prints grey with black ink alone.
#let ink = if design.ink == "#000000" { black } else { rgb(design.ink) }
#let trim = if design.trim == none { accent } else { rgb(design.trim) }
#let tint = if design.tint == none { paler(accent, 6%) } else { rgb(design.tint) }
#let hairline = 0.35pt + paler(accent, 35%)
#let faint = if large { ink } else { luma(85) }
#let cover-ground = accent.darken(28%)
#let cover-ink = rgb(design.cover_ink)

#let leftward = setup.language in ("ar", "fa", "he", "ur")
#let em = paper.size * 1pt
#let leading = design.leading * 1em
#let text-width = (paper.width - paper.inside - paper.outside) * 1mm
#let text-height = (paper.height - paper.top - paper.bottom) * 1mm
#let margins = (top: paper.top * 1mm, bottom: paper.bottom * 1mm, inside: paper.inside * 1mm, outside: paper.outside * 1mm)
#let bleed = setup.at("bleed", default: 0) * 1mm

// Sizes of type in ems. Large print has no small type, and no room for huge type.
#let small(size) = (if large { calc.max(size, 0.89) } else { size }) * 1em
#let big(size) = (if large { 1 + (size - 1) * 0.45 } else { size }) * 1em

#let passage-style = if large { "normal" } else { "italic" }

#let display(body, ..style) = text(
  font: design.heading_font,
  weight: design.heading_weight,
  hyphenate: false,
  ..style,
  if design.heading_capitals { upper(body) } else { body },
)
#let capitals(body, ..style) = text(font: design.note_font, tracking: 0.05em, ..style, {
  if large { body } else if design.small_capitals { smallcaps(body) } else { text(size: 0.82em, upper(body)) }
})

// Words for `capitals` that are all of one height.
#let evened(words) = if large { words } else { lower(words) }

// All of `body` in one colour, even its dice and page references.
#let inked(colour, body) = {
  show text: set text(fill: colour)
  body
}

#let ornament(size: 0.36em, fill: trim) = {
  let star(waist) = polygon(fill: fill, ..range(8).map(point => {
    let reach = if calc.even(point) { size / 2 } else { waist * size / 2 }
    (size / 2 + reach * calc.sin(point * 45deg), size / 2 - reach * calc.cos(point * 45deg))
  }))
  box(if design.ornament == "square" { square(size: size, fill: fill) } else if design.ornament == "dot" {
    circle(radius: size * 0.42, fill: fill)
  } else { star(if design.ornament == "star" { 0.45 } else { calc.sqrt(0.5) }) })
}

#let marks(names) = for name in names [#metadata(none)#label(name)]

// `batches.py` sets a long book in batches, and tells each its `first` page and the `pages` of all labels.
#let batched = "batch" in sys.inputs
#let batch = if batched { json(sys.inputs.batch + "batch.json") }

// A batch that starts on a left-hand page has a spare one before it, so that its margins are on the right sides.
#let pages-before = if batched { 2 * calc.quo(batch.first - 1, 2) } else { 0 }

// `joining.py` leads a batch's links to their pages.
#let link-to(name, body) = link(if batched { "label:" + name } else { label(name) }, body)

// Until the first layout has placed a label, its page is unknown.
#let page-of(name) = if batched { batch.pages.at(name, default: none) } else {
  let found = query(label(name))
  if found.len() > 0 { found.first().location().page() }
}

// Page numbers and running heads show only once this label has been placed, and a proof lacks it.
// So Typst lays a proof out just once, and reuses that as its first layout of the book.
#let numbered = [#metadata(none)<numbered>]
#let is-numbered() = query(<numbered>) != ()

// The codes are drawn while the proofs are set, so a proof only leaves room for them.
#let codes() = json("codes.json")
#let qr-code(address, size) = block(width: size, height: size, context if is-numbered() {
  image(bytes(codes().at(address)), format: "svg", width: size, alt: address)
})

#let styled(body) = {
  set document(title: setup.title, author: setup.author, date: none)
  set page(width: paper.width * 1mm, height: paper.height * 1mm, margin: margins)
  set text(font: design.font, size: em, fill: ink, lang: setup.language, region: setup.region)
  // Old-style figures make "1d10" hard to read.
  set text(costs: (hyphenation: 150%), overhang: false, number-type: "lining")
  set par(justify: design.justified, linebreaks: if design.justified { auto } else { "optimized" }, leading: leading, spacing: leading + 0.4em)
  set strong(delta: 200)
  let bullet = box(height: 0.45em, ornament(size: if design.ornament == "star" { 0.48em } else { 0.36em }))
  set list(marker: (bullet, text(fill: accent)[–]), indent: 0.2em, body-indent: 0.55em, spacing: leading + 0.14em)
  set enum(numbering: n => text(fill: accent, weight: 600)[#n.], body-indent: 0.45em, spacing: leading + 0.14em)
  set footnote.entry(separator: line(length: 22%, stroke: hairline), gap: 0.45em, indent: 0em)
  show footnote.entry: set par(justify: false)
  show heading: it => it.body
  show heading: set text(size: em, weight: 400)
  body
}
