// What a sheet is made of: text, lists, tables, tracks and clocks.

#import "style.typ": *

// What is short is kept on one page. What is long must be free to run on.
#let long(words) = words != none and words.len() + 60 * words.matches("\n").len() > 400

#let paragraph(line) = {
  let colour = if line.colour == none { ink } else { shade(line.colour) }
  let words = say(line.text, label: line.label, label-fill: colour)
  if line.style == "story" {
    block(width: 100%, stroke: (left: 2pt + accent.lighten(45%)), inset: (left: 8pt, y: 2pt), emph(words))
  } else if line.style == "aside" { text(size: 0.9em, fill: soft, words) } else { words }
}

#let tick-box(size, filled: false, radius: 1pt, mark: "") = box(
  width: size, height: size, radius: radius, stroke: 0.7pt + ink, fill: if filled { ink },
  align(center + horizon, caption(mark, size: calc.min(10pt, size * 0.42))),
)

#let items(each) = grid(
  columns: (1.7em, 1fr), row-gutter: 0.72em,
  ..each.items.enumerate().map(((n, line)) => (
    if each.marker == "boxes" { move(dy: -1pt, tick-box(8pt)) } else {
      text(fill: accent, weight: "bold", if each.marker == "numbers" { str(n + 1) } else { "•" })
    },
    paragraph(line),
  )).flatten(),
)

#let stats(each) = grid(
  columns: (1fr,) * each.stats.len(), column-gutter: 5pt, stroke: 0.6pt + accent, inset: 5pt, align: center + horizon,
  ..each.stats.map(stat => {
    set block(spacing: 5pt)
    display(10.5pt, say(stat.value))
    caption(say(stat.label))
  }),
)

#let ruled(each) = {
  let weight(n) = {
    let cells = each.rows.map(row => row.at(n))
    let longest = calc.max(0, ..cells.map(str.len))
    let word = calc.max(0, ..(each.header.at(n), ..cells).map(x => x.split()).flatten().map(str.len))
    let written = if longest == 0 { calc.max(4, each.header.at(n).len()) } else { calc.pow(calc.min(longest, 160), 0.72) }
    (calc.max(calc.min(word, 14), written) + 3) * 1fr
  }
  set text(size: 0.92em)
  set par(leading: 0.45em)
  block(breakable: each.rows.len() > 7 or long(each.rows.flatten().join()), table(
    columns: range(each.header.len()).map(weight), inset: (x: 4pt, y: 4.2pt), stroke: hairline,
    fill: (_, y) => if y == 0 { tint(none) },
    table.header(..each.header.map(x => strong(say(x)))),
    ..each.rows.map(row => row.map(x => table.cell(
      breakable: long(row.join()), if x == "" { v(11pt) } else { say(x) },
    ))).flatten(),
  ))
}

#let clock(track) = box(width: 64pt, height: 64pt, {
  let at(n) = (32pt + 32pt * calc.sin(360deg * n / track.size), 32pt - 32pt * calc.cos(360deg * n / track.size))
  place(circle(radius: 32pt, stroke: 1.4pt + ink))
  for n in range(track.size) {
    place(line(start: (32pt, 32pt), end: at(n), stroke: 0.7pt + ink))
    if n < track.filled { place(polygon(fill: luma(120), (32pt, 32pt), ..range(7).map(k => at(n + k / 6)))) }
  }
})

#let places(track, shape) = {
  let size = (boxes: 12pt, dots: 8pt, spaces: 0.66in).at(shape)
  set par(leading: 3pt)
  range(track.size).map(n => tick-box(
    size, filled: n < track.filled, radius: if shape == "dots" { 50% } else { 1.5pt },
    mark: track.marks.at(n, default: ""),
  )).join(text(size: 7pt, " "))
}

#let tracks(each) = {
  let longest = calc.max(..each.tracks.map(x => x.size))
  let across = if each.shape == "clock" { 4 } else if each.shape == "dots" { 3 } else if each.shape == "spaces" {
    if longest > 7 { 1 } else { each.tracks.len() }
  } else if longest > 15 { 1 } else { calc.min(each.tracks.len(), if longest > 9 { 2 } else if longest > 6 { 3 } else { 4 }) }
  grid(columns: (1fr,) * across, column-gutter: 10pt, row-gutter: if each.shape == "dots" { 5pt } else { 10pt }, ..each.tracks.map(track => block(breakable: long(track.note), width: 100%, {
    set block(spacing: 5pt)
    let label = if track.label == "" { v(9pt) + line(length: 100%, stroke: hairline) } else { strong(say(track.label)) }
    if each.shape == "clock" { align(center, block(clock(track)) + label) } else if each.shape == "dots" {
      grid(columns: (auto, 1fr), column-gutter: 6pt, align: horizon, places(track, "dots"), say(track.label))
    } else { label + block(places(track, each.shape)) }
    if track.note != "" { align(if each.shape == "clock" { center } else { start }, caption(say(track.note))) }
  })))
}

#let blanks(each) = grid(columns: (1fr,) * each.labels.len(), column-gutter: 10pt, ..each.labels.map(
  label => block(breakable: false, width: 100%, inset: (top: 13pt), block(
    width: 100%, stroke: (top: 0.6pt + ink), inset: (top: 3pt), caption(say(label)),
  )),
))

#let subheading(words) = block(
  width: 100%, sticky: true, above: 1.35em, below: 0.75em, stroke: (bottom: 0.6pt + accent), inset: (bottom: 3.5pt),
  display(10.5pt, fill: accent, say(words)),
)

#let blocks(several) = for each in several {
  if each.type == "heading" { subheading(each.text) } else {
    let draw = (text: paragraph, items: items, stats: stats, table: ruled, tracks: tracks, blanks: blanks)
    block(width: 100%, spacing: 0.9em, draw.at(each.type)(each))
  }
}

#let masthead(title, subtitle) = block(width: 100%, below: 12pt, grid(
  columns: (26pt, 1fr), column-gutter: 9pt, align: horizon,
  box(width: 24pt, height: 36pt, fill: pattern(accent), stroke: 1pt + accent),
  {
    set block(spacing: 7pt)
    set par(leading: 0.35em)
    display(if title.len() > 40 { 13pt } else { 19pt }, say(title))
    if subtitle != "" { caption(size: 8pt, say(subtitle)) }
  },
))
