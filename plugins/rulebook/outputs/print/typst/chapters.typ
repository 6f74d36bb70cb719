// How a chapter or a handout opens: its title, and a QR code that leads to the same page on the site.

#import "setup.typ": *
#import "parts.typ": parts

#let opening(labels, title, after: none, number: none, address: none, drawn: parts.opening) = block(
  width: 100%,
  breakable: false,
  below: 1.3em,
  {
    marks(labels)
    set par(justify: false, leading: 0.4em)
    let code = if address != none and setup.qr-codes { link(address, qr-code(address, 12.5mm)) }
    show heading: it => drawn(it.body + after, number, code)
    heading(level: 1, title)
  },
)
