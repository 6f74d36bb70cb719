// A book to read: covers, credits, contents, chapters and index.

#import "setup.typ": *
#import "forms.typ": address, walk
#import "covers.typ": back-cover, beyond-trim, crop-marks, front-cover, title-page
#import "chapters.typ": opening
#import "contents.typ": contents
#import "index.typ": index
#import "parts.typ": parts
#import "pictures.typ": opener
#import "runs.typ": runs

#let prefix = sys.inputs.at("batch", default: "")
// Typst keeps what a function returned, so each proof need not read the file again.
#let read-book() = json(prefix + "body.json")
#let book = read-book()

// A proof has no page numbers, contents or index, and only the chapters that `proofs.py` is still adjusting.
// Typst reuses what it set in the last proof, so long as no part changes its place.
#let (proof, plans) = json(prefix + "pass.json")

#let shortened(title) = if title.clusters().len() > 60 { title.clusters().slice(0, 58).join() + "…" } else { title }

#let is-bare() = query(<bare-page>).any(mark => mark.location().page() == here().page())

// A page that opens a part carries no running head, and one that a picture covers no foot either.
#let folio() = pages-before + here().page()
#let part(title, start, number: none, body) = page(
  header: context if is-numbered() and page-of(start) != folio() and not is-bare() { (parts.header)(folio(), shortened(title)) },
  footer: context if is-numbered() and not is-bare() { (parts.footer)(folio(), shortened(title)) },
  background: context if is-numbered() {
    place(center + horizon, block(width: paper.width * 1mm, height: paper.height * 1mm, (parts.backdrop)(folio(), number)))
  },
  body,
)

// The gap between the text and a running head or foot, which must itself stay out of a shop's safety margin.
#let clear(margin, share) = calc.min(margin * share, margin - safety - 1.3 * em)

#show: styled
#show: parts.style
#set page(bleed: beyond-trim, foreground: crop-marks + if batched and batch.measured { numbered })
#set page(header-ascent: clear(margins.top, 38%), footer-descent: clear(margins.bottom, 35%))

#let credits = page({
  set par(justify: false)
  v(1fr)
  block(display(size: 1.36em, fill: accent, setup.title))
  if book.subtitle != "" { par(emph(book.subtitle)) }
  set text(size: 0.9em)
  for line in (book.series, setup.author, setup.edition) { if line != "" { par(line) } }
  walk(book.credits)
  if not proof { numbered }
  if book.address != none { par(link(book.address, address(book.address))) }
})

#if batched and calc.even(batch.first) { page[] }

#if prefix in ("", "front") {
  if for-shop { title-page(book) } else { front-cover(book) }
  credits
  part(words.contents, "contents", opening(("contents",), words.contents) + if not proof { contents(book) })
}

#for (index, (chapter, plan)) in book.chapters.zip(plans).enumerate() {
  let count = book.at("chapters-before", default: 0) + index + 1
  let number = if book.numbered { count }
  if book.recto { pagebreak(weak: true, to: "odd") }
  part(chapter.title, chapter.start, number: count, if plan != none {
    let (title, after) = chapter.items.map(walk)
    counter(footnote).update(0)
    if chapter.art != none { opener(chapter.art) }
    opening(chapter.labels, title, after: after, number: number, address: chapter.address)
    runs(index, chapter.c, plan)
  })
}

#if batched and not batch.measured { page(marks(("end of batch",))) }

#if prefix in ("", "back") and not proof {
  if book.index != () { part(words.index, "index", opening(("index",), words.index) + index(book.index)) }
  // A shop's covers are the last two pages, to be taken off and joined to a spine. Any other press prints both
  // sides of every leaf, so the back cover must fall on a left-hand page.
  if for-shop { front-cover(book) } else if beyond-trim > 0mm { pagebreak(weak: true, to: "even") }
  back-cover(book)
}
