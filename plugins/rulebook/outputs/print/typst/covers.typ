// The front and back covers, the title page that stands for them in a shop's copy, and the crop marks.

#import "setup.typ": *
#import "emblems.typ": emblem
#import "forms.typ": address
#import "parts.typ": parts

#let beyond-trim = setup.at("beyond-trim", default: 0) * 1mm
#let (width, height) = (paper.width * 1mm, paper.height * 1mm)
#let unit = calc.min(width / 148, height / 190)
#let framed = design.cover in ("seal", "frame")
#let side = if framed { center } else { start }

#let crop-marks = if setup.at("crop-marks", default: false) {
  let length = beyond-trim - bleed - 2mm
  for (across, x) in ((left, 1), (right, -1)) {
    for (down, y) in ((top, 1), (bottom, -1)) {
      place(across + down, dy: y * beyond-trim, line(length: length, stroke: 0.25pt))
      place(across + down, dx: x * beyond-trim, line(length: length, angle: 90deg, stroke: 0.25pt))
    }
  }
}

#let to-the-edges(body) = place(center + horizon, block(width: width + 2 * bleed, height: height + 2 * bleed, clip: true, body))

// An author's picture, with nothing over it. One drawn with no bleed is mirrored at its edges to make some.
#let finished(picture) = page(header: none, footer: none, background: to-the-edges({
  let (across, down) = (width + 2mm * picture.bleed, height + 2mm * picture.bleed)
  let shown = image(picture.file, width: across, height: down, fit: "cover")
  let steps = if bleed > picture.bleed * 1mm { (-1, 1, 0) } else { (0,) }
  for x in steps {
    for y in steps {
      let copy = scale(x: 100% - 200% * calc.abs(x), y: 100% - 200% * calc.abs(y), shown)
      place(center + horizon, dx: x * (across - 0.2pt), dy: y * (down - 0.2pt), copy)
    }
  }
}), none)

#let cover(picture, body, margin: (x: 18 * unit, y: 22 * unit)) = {
  let frame(gap, thickness) = place(center + horizon, rect(
    width: width - gap * unit,
    height: height - gap * unit,
    stroke: thickness + cover-ink,
    if design.cover == "frame" and thickness < 1pt {
      for across in (left, right) { for down in (top, bottom) { place(across + down, ornament(size: 5 * unit, fill: cover-ink)) } }
    },
  ))
  let background = to-the-edges(if picture == none { rect(width: 100%, height: 100%, fill: cover-ground) } else {
    image(picture, width: 100%, height: 100%, fit: "cover")
  })
  if framed and picture == none { background += frame(18, 1.1pt) + frame(20.4, 0.35pt) }
  page(margin: margin, header: none, footer: none, background: background, {
    set text(fill: cover-ink, size: 3.7 * unit, hyphenate: false)
    set par(justify: false)
    set align(side)
    body
  })
}

// The largest type at which the title's longest word fits, and the whole takes few lines.
#let cover-title = layout(size => {
  let (largest, lines) = (seal: (16, 1.95), frame: (21, 1.95), poster: (44, 2.6), band: (19, 2.3)).at(design.cover)
  let shown(words, size) = if design.cover == "seal" { display(size: size, tracking: 0.05em, upper(words)) } else {
    display(size: size, words)
  }
  let word = calc.max(..setup.title.split(" ").map(word => measure(shown(word, largest * unit)).width))
  let all = measure(shown(setup.title, largest * unit)).width
  let size = largest * unit * calc.min(1, 0.97 * size.width / word, lines * size.width / all)
  set text(size: size)
  par(leading: if design.cover == "poster" { 0.16em } else { 0.38em }, shown(setup.title, size))
})

#let titles(book) = {
  if book.series != "" { block(below: 7 * unit, text(size: 1.15em, tracking: 0.3em, upper(book.series))) }
  cover-title
  if book.subtitle != "" { block(above: 7 * unit, text(size: 1.3em, style: if framed { "italic" } else { "normal" }, book.subtitle)) }
}

#let byline = {
  if setup.author != "" { block(below: 3 * unit, capitals(size: 1.15em, setup.author)) }
  text(size: 0.9em, style: "italic", setup.edition)
}

#let drawn-front(book) = cover(book.cover, {
  let band(body) = if book.cover == none { body } else { block(width: 100%, fill: cover-ground, outset: 5 * unit, body) }
  band(titles(book))
  block(height: 1fr, width: 100%, spacing: 7 * unit, if book.cover == none {
    align(if framed { horizon } else { end + bottom }, layout(size => emblem(book.sigil, calc.min(41 * unit, size.height / 2))))
  })
  band(byline)
})

// A shop prints its barcode in the last 45 mm.
#let drawn-back(book) = cover(none, margin: (x: 18 * unit, top: 22 * unit, bottom: if for-shop { 45mm } else { 22 * unit }), {
  v(1fr)
  emblem(book.sigil, 15 * unit)
  block(above: 9 * unit, if design.cover == "seal" { capitals(size: 1.6em, weight: 600, setup.title) } else { display(size: 2em, setup.title) })
  block(above: 6 * unit, width: 86%, text(size: 1.12em, style: if framed { "italic" } else { "normal" }, book.description))
  v(1.4fr)
  if book.address != none {
    if setup.qr-codes { link(book.address, box(fill: white, inset: 2.6 * unit, qr-code(book.address, 19 * unit))) }
    block(above: 3 * unit, text(size: 0.85em, link(book.address, address(book.address))))
  }
  block(above: 3 * unit, text(size: 0.85em, style: "italic", setup.edition))
})

#let front-cover(book) = if book.front != none { finished(book.front) } else { parts.at("front-cover", default: drawn-front)(book) }
#let back-cover(book) = if book.back != none { finished(book.back) } else { parts.at("back-cover", default: drawn-back)(book) }

#let title-page(book) = page(header: none, footer: none, {
  set text(size: 3.7 * unit, hyphenate: false)
  set par(justify: false)
  set align(side)
  v(1fr)
  text(fill: accent, titles(book))
  v(2fr)
  byline
})
