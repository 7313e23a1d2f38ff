// The two sides of a poker-sized card.

#import "style.typ": *

#let (WIDTH, HEIGHT) = (2.5in, 3.5in)
#let EDGE = 0.11in // left white, so that a careless cut loses nothing
#let INNER = WIDTH - 2 * EDGE - 14pt
#let (BAND, TITLE, STATS, FOOTER) = (15pt, 36pt, 35pt, 13pt)
#let PICTURE = 56pt // the least height of one
#let RADIUS = if look.lettering == "sans" { 7pt } else { 2pt }

#let room(face) = (
  HEIGHT - 2 * EDGE - BAND - TITLE - FOOTER - 14pt - if face.stats == () { 0pt } else { STATS }
    - if face.picture == "" { 0pt } else { PICTURE }
)

#let rules-text(face, scale) = {
  set text(size: body-size * scale * if face.text.map(x => x.text.len()).sum(default: 0) < 90 { 1.1 } else { 1 })
  set par(leading: 0.48em)
  set block(spacing: 0.8em)
  for line in face.text {
    set text(style: "italic") if line.style == "story"
    set text(size: 0.9em, fill: soft) if line.style == "aside"
    let colour = if line.colour == none { ink } else { shade(line.colour) }
    say(line.text, label: line.label, label-fill: colour)
  }
}

#let flavour(face, scale) = if face.flavour != "" {
  set par(leading: 0.45em)
  block(above: 8pt, width: 100%, stroke: (top: hairline), inset: (top: 5pt), align(center, text(
    size: body-size * calc.max(0.68, 0.88 * scale), style: "italic", fill: soft, say(face.flavour),
  )))
}

// The scale at which a face's text fits, or none. Needs a context.
#let face-scale(face) = scale-for(INNER, room(face), scale => rules-text(face, scale) + flavour(face, scale))

#let stats(several, colour) = {
  let width = calc.min(62pt, (INNER - 3pt * (several.len() - 1)) / several.len())
  align(center, stack(dir: ltr, spacing: 3pt, ..several.map(stat => box(
    width: width, height: 30pt, radius: RADIUS / 2, stroke: 0.7pt + shade(colour), inset: (x: 1pt, y: 2pt),
    fitted(stat.value, width - 2pt, 17pt, (words, scale) => display(14pt * scale, words))
      + fitted(stat.label, width - 2pt, 9pt, (words, scale) => caption(words, size: 6pt * scale)),
  ))))
}

#let framed(colour, body, fill: none) = box(width: WIDTH, height: HEIGHT, inset: EDGE, box(
  width: 100%, height: 100%, radius: RADIUS, fill: fill,
  body + place(top + left, rect(width: 100%, height: 100%, radius: RADIUS, stroke: 1.1pt + shade(colour))),
))

// Fills what room the text leaves: the game's pattern, and the card's initial.
#let emblem(face, height) = {
  let initial = face.title.replace(regex("^(The|An?) "), "").clusters().at(0, default: "")
  if initial.len() == 1 { initial = upper(initial) } // a font may lack another alphabet's capital
  let colour = shade(face.colour)
  block(width: 100%, height: height, fill: pattern(colour.lighten(30%)), stroke: (bottom: 0.6pt + colour), {
    if height > 40pt and initial.contains(regex("^\\w")) {
      let side = calc.min(44pt, height - 10pt)
      align(center + horizon, box(
        width: side, height: side, radius: if look.pattern == "grid" { 7pt } else { 50% }, fill: white,
        stroke: 1.1pt + colour, display(side * 0.52, fill: colour, initial),
      ))
    }
  })
}

// Cropped to its frame, but never to less than half of its height, and more at the foot, since faces are near the top.
// `aspect` is its width over its height. Typst reads a `data:` URL only from inside an SVG.
#let picture(url, width, height, aspect: 1) = {
  let (w, h) = (width.pt(), height.pt())
  let tall = calc.clamp(w / aspect, h, 2 * h)
  let numbers(..values) = values.named().pairs().map(((key, x)) => key + "='" + repr(x) + "' ").join()
  image(bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' " + numbers(width: w, height: h) + ">"
      + "<image " + numbers(x: (w - tall * aspect) / 2, y: 0.3 * (h - tall), width: tall * aspect, height: tall)
      + "preserveAspectRatio='xMidYMid slice' href='" + url + "'/></svg>"
  ), format: "svg", width: width, height: height)
}

#let face(face) = framed(face.colour, {
  set block(spacing: 0pt)
  set align(top + start)
  block(width: 100%, height: BAND, fill: shade(face.colour), radius: (top: RADIUS), inset: (x: 7pt), fitted(
    face.kind, INNER, BAND, (words, scale) => caption(strong(words), size: 7pt * scale, fill: white),
  ))
  block(width: 100%, height: TITLE, fill: tint(face.colour), inset: (x: 7pt, y: 2pt), fitted(
    face.title, INNER, TITLE - 4pt, (words, scale) => display(12.5pt * scale, words),
  ))
  context {
    let (rules, flavour) = (rules-text(face, face.scale), flavour(face, face.scale))
    let spare = room(face) - measure(block(width: INNER, rules + flavour)).height - 4pt
    let taken = if spare < 18pt { 0pt } else { calc.min(spare, 72pt) }
    if face.picture != "" {
      block(fill: pattern(shade(face.colour).lighten(30%)), picture(face.picture, WIDTH - 2 * EDGE, PICTURE + taken, aspect: face.aspect))
    } else if taken > 0pt { emblem(face, taken) }
    block(width: 100%, inset: (x: 7pt, top: 7pt), {
      if face.stats != () { block(width: 100%, height: STATS, stats(face.stats, face.colour)) }
      block(width: INNER, height: room(face) + 4pt - taken, inset: (top: 3pt), rules + v(1fr) + flavour)
    })
  }
  place(bottom + center, dy: -1pt, fitted(face.footer, INNER, FOOTER, (words, scale) => caption(words, size: 6pt * scale)))
})

#let back(deck) = framed(deck.colour, fill: pattern(shade(deck.colour)), align(center + horizon, box(
  fill: white, stroke: 1.1pt + shade(deck.colour), radius: RADIUS, inset: 2.5pt,
  box(fill: shade(deck.colour), radius: RADIUS * 0.7, inset: 6pt, {
    fitted(deck.name, 116pt, 42pt, (words, scale) => display(15pt * scale, words, fill: white))
    fitted(data.title, 116pt, 16pt, (words, scale) => caption(words, size: 7pt * scale, fill: white))
  }),
)))

// `sides` lists every face and back once. Pages and sheets name them by their place in it.
#let side(number) = if number != none {
  let each = data.sides.at(number)
  if "title" in each { face(each) } else { back(each) }
}
