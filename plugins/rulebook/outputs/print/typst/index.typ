// The index. The page that states a rule is bold; pages that refer to it are not.

#import "setup.typ": *

#let index-line(line) = {
  line.name
  if line.see != none [, #emph(words.see) #line.see]
  let numbers = (:)
  for (names, weight) in ((line.places, 600), (line.mentions, 400)) {
    for name in names {
      let number = page-of(name)
      if number != none and str(number) not in numbers {
        numbers.insert(str(number), link-to(name, text(weight: weight, str(number))))
      }
    }
  }
  for number in numbers.keys().sorted(key: int) [, #numbers.at(number)]
}

#let across = if text-width < 30 * em { 2 } else { 3 }

#let index(groups) = columns(across, gutter: 1.2em, context {
  let sizes = groups.map(group => 2 + group.lines.map(line => 1 + line.under.len()).sum())
  // Blank columns, enough to hold it, let Typst place the running heads in the layout that finds its numbers.
  if not is-numbered() { return colbreak() * (across + int(2 * sizes.sum() * em / text-height)) }
  set text(size: small(0.8))
  set par(justify: false, leading: leading - 0.12em, spacing: leading - 0.12em, hanging-indent: 1.4em)
  let column(count) = calc.floor(across * sizes.slice(0, count).sum(default: 0) / sizes.sum())
  for (number, group) in groups.enumerate() {
    // A short index is shared among its columns, not run down the first.
    if sizes.sum() < 90 and number > 0 and column(number) > column(number - 1) { colbreak(weak: true) }
    block(sticky: true, above: 1.2em, below: 0.55em, display(size: 1.3em, fill: accent, group.letter))
    for line in group.lines {
      if line.under == () { par(index-line(line)) } else { block(sticky: true, spacing: leading - 0.12em, par(index-line(line))) }
      for sub in line.under { block(inset: (left: 0.7em), spacing: leading - 0.12em, par(index-line(sub))) }
    }
  }
})
