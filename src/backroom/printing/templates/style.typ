// The data, a game's look, and text that is made to fit.
// A pack's words arrive as JSON strings, which are shown and never evaluated.

#let data = json(bytes(sys.inputs.data))
#let look = data.look
#let ink = rgb(look.ink)
#let accent = rgb(look.accent)
#let soft = luma(85)
#let hairline = 0.4pt + luma(150)

// It would build other letters, such as Vietnamese ones, from parts that it puts in the wrong place.
#let TYPEWRITER = (name: "DejaVu Sans Mono", covers: regex("[\\x{0}-\\x{17f}\\x{370}-\\x{45f}\\x{2010}-\\x{2027}]"))
#let (display-font, body-font, body-size) = (
  serif: ("Libertinus Serif", "Libertinus Serif", 10.5pt),
  sans: ("DejaVu Sans", "DejaVu Sans", 8.6pt),
  mono: (TYPEWRITER, "Libertinus Serif", 10.5pt),
).at(look.lettering)
// Libertinus is small for its size.
#let display-scale = if look.lettering == "serif" { 1.22 } else { 1 }

// Each colour has a dark shade for print, and a sign for those who cannot see it.
#let palette = (
  red: ("#b3261e", "▲"), orange: ("#b45309", "◆"), yellow: ("#8a6d00", "●"),
  green: ("#1b6b3a", "♣"), blue: ("#1d5a9e", "■"), purple: ("#6b3aa8", "★"),
  white: ("#555555", "○"), grey: ("#45484d", "✚"),
)
#let shade(colour) = if colour == none { accent } else { rgb(palette.at(colour).first()) }
#let tint(colour) = if colour == "white" { white } else if colour == "yellow" { rgb("#fff3b8") } else {
  shade(colour).lighten(90%)
}
#let sign(colour) = text(font: "DejaVu Sans", palette.at(colour).last())

#let display(size, body, ..rest) = text(
  font: (display-font, ..data.fonts), size: size * display-scale, weight: "bold", ..rest, body,
)
#let caption(body, size: 6.2pt, fill: soft) = text(
  font: ("DejaVu Sans", ..data.fonts), size: size, fill: fill, weight: "regular", body,
)

#let styled(body) = {
  set text(font: (body-font, ..data.fonts), fallback: false, size: body-size, fill: ink, hyphenate: false)
  set par(leading: 0.58em, spacing: 0.85em)
  if data.upright == "" { body } else {
    show regex("[" + data.upright + "]+"): set text(style: "normal", weight: "regular")
    body
  }
}

// Scripts that are written without spaces already break anywhere.
#let word = regex("[[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}]\\u{a0}\\u{202f}]{4,}")
#let right-to-left = regex("^\\P{L}*[\\p{Arabic}\\p{Hebrew}]")

// A word that is wider than the line may break between any two letters. Needs a context.
#let breakable(words, width) = words.replace(word, found => {
  let wide = found.text.len() * text.size * 1.3 > width and measure(strong(found.text)).width > width
  if wide { found.text.clusters().join("\u{200b}") } else { found.text }
})

// A paragraph that stays inside its container, after a label in bold.
#let say(words, label: "", label-fill: ink) = layout(room => {
  set text(dir: rtl) if words.contains(right-to-left)
  if label != "" {
    let stop = if words == "" or label.contains(regex("[.?!:”]$")) { "" } else { ":" }
    text(weight: "bold", fill: label-fill, breakable(label + stop, room.width))
    [ ]
  }
  breakable(words, room.width)
})

#let SCALES = (1, 0.93, 0.86, 0.8, 0.74, 0.68)

// The largest scale at which `draw(scale)` fits, if any. Needs a context.
#let scale-for(width, height, draw, scales: SCALES) = {
  let fits(scale) = measure(block(width: width, draw(scale))).height <= height
  if scales != () and (fits(scales.first()) or fits(scales.last())) { scales.find(fits) }
}

// A name in a box of fixed size. It shrinks before any word is broken, and is never clipped.
#let fitted(words, width, height, draw, place: center + horizon) = context {
  let one-line = measure(draw(words, 1))
  if one-line.width < width * 0.97 and one-line.height <= height and not words.contains(right-to-left) {
    return block(width: width, height: height, spacing: 0pt, align(place, draw(words, 1)))
  }
  let scales = SCALES + (0.6, 0.52, 0.45, 0.38)
  let widest = calc.max(0pt, ..words.split().map(each => measure(draw(each, 1)).width))
  let whole = scales.filter(scale => scale >= 0.6 and widest * scale < width * 0.97)
  let lines(scale) = {
    set par(leading: 0.35em)
    draw(say(words), scale)
  }
  let scale = scale-for(width, height, lines, scales: whole)
  if scale == none { scale = scale-for(width, height, lines, scales: scales) }
  if scale == none { panic("does not fit: " + words) }
  block(width: width, height: height, spacing: 0pt, align(place, lines(scale)))
}

// Drawn from each shape's own corner, so that every card of a deck has the same back.
#let pattern(colour) = {
  let pen = 0.6pt + colour.lighten(35%)
  let stroke-from(x, y, to-x, to-y) = place(line(start: (x, y), end: (to-x, to-y), stroke: pen))
  tiling(size: (12pt, 12pt), relative: "self", box(width: 12pt, height: 12pt, {
    if look.pattern == "rain" {
      stroke-from(5pt, 0.5pt, 2pt, 7.5pt)
      stroke-from(11pt, 5pt, 8.5pt, 11pt)
    } else if look.pattern == "diamonds" {
      stroke-from(0pt, 0pt, 12pt, 12pt)
      stroke-from(12pt, 0pt, 0pt, 12pt)
    } else if look.pattern == "grid" {
      stroke-from(3pt, 6pt, 9pt, 6pt)
      stroke-from(6pt, 3pt, 6pt, 9pt)
    } else {
      place(center + horizon, circle(radius: 4.6pt, stroke: pen))
      place(center + horizon, circle(radius: 1.6pt, fill: colour.lighten(35%)))
    }
  }))
}

// Marks outside a grid, in line with its cuts. They end 0.22 in from it, clear of a printer's margin.
#let cut-marks(xs, ys) = {
  let mark(x, y, angle) = place(top + left, line(start: (x, y), angle: angle, length: 0.18in, stroke: 0.5pt + black))
  for x in xs {
    mark(x, ys.first() - 0.22in, 90deg)
    mark(x, ys.last() + 0.04in, 90deg)
  }
  for y in ys {
    mark(xs.first() - 0.22in, y, 0deg)
    mark(xs.last() + 0.04in, y, 0deg)
  }
}
