// The whole PDF: a cover, and then each part on pages of its own.

#import "style.typ": *
#import "blocks.typ": blocks, long, masthead, paragraph, subheading
#import "cards.typ"
#import "maps.typ"

#let (PAGE-WIDTH, PAGE-HEIGHT) = data.paper.map(inches => inches * 1in)

#set document(title: data.title)
#show: styled
#show heading: none // they are the PDF's bookmarks

// Its lowest point is 0.28 in from the paper's edge.
#let foot(words) = context place(bottom + center, dy: -0.28in, {
  let width = page.width - 1.1in
  if page.flipped { width = page.height - 1.1in }
  let line = (data.title, words).filter(x => x != "").dedup().join(" · ")
  box(width: width, grid(
    columns: (1fr, auto), align: horizon,
    fitted(line, width - 30pt, 9pt, (words, scale) => caption(words, size: 6.5pt * scale), place: left + horizon),
    caption(str(here().page()), size: 6.5pt),
  ))
})

#set page(width: PAGE-WIDTH, height: PAGE-HEIGHT, margin: (x: 0.6in, top: 0.6in, bottom: 0.65in))

#let mark(part, title) = [#heading(title)#context [#metadata((part: part, page: here().page()))<starts>]]

#let cover() = page(foreground: foot(""), {
  block(width: 100%, height: if data.premise.len() < 700 { 4.6in } else { 2.4in }, fill: pattern(accent), stroke: 1.5pt + accent, align(center + horizon, box(
    fill: white, stroke: 1.5pt + accent, inset: 4pt, box(fill: ink, inset: 16pt, {
      fitted(data.title, 5in, 84pt, (words, scale) => display(32pt * scale, words, fill: white))
      v(8pt)
      fitted(data.game + " · print and play", 5in, 18pt, (words, scale) => caption(words, size: 10pt * scale, fill: white))
    }),
  )))
  v(6pt)
  text(size: 1.2em, style: "italic", say(data.premise))
  if data.needs != () {
    subheading("You will need")
    say(data.needs.join(" · "))
  }
  subheading("What to print")
  context {
    let starts = query(<starts>).map(x => x.value)
    let end = counter(page).final().first()
    let rows = data.contents.map(each => {
      let own = starts.enumerate().filter(((_, x)) => x.part == each.part)
      let first = own.first().last().page
      let last = starts.at(own.last().first() + 1, default: (page: end + 1)).page - 1
      if last in query(<empty>).map(x => x.value) { last -= 1 }
      each + (first: first, last: last)
    })
    grid(columns: (auto, 0.7in, 1fr), column-gutter: 12pt, row-gutter: 0.8em, ..rows.map(each => (
      strong(upper(each.part.first()) + each.part.slice(1)), (each.first, each.last).dedup().map(str).join("–"), each.advice,
    )).flatten())
    [#metadata((pages: end, sections: rows))<contents>]
  }
  v(6pt)
  block(breakable: false, grid(
    columns: (1in, 1fr), column-gutter: 12pt, align: horizon,
    box(width: 1in, height: 8pt, stroke: (top: none, rest: 0.9pt + ink)),
    [Print at *actual size* (100%), never “fit to page”. This ruler is then one inch, or 25.4 mm.],
  ))
  v(1fr)
  caption(size: 7pt, say(data.credit))
})

#let SECRET = place(top + center, dy: 0.3in, box(
  fill: ink, inset: (x: 14pt, y: 3.5pt), caption(strong("SECRET · only for whoever runs the game"), size: 7pt, fill: white),
))

#let sheet(each) = page(columns: each.columns, foreground: foot(each.title) + if each.secret { SECRET }, {
  let head = masthead(each.title, if long(each.subtitle) { "" } else { each.subtitle })
  place(top + left, scope: "parent", float: true, clearance: 12pt, mark(each.part, each.title) + head)
  if long(each.subtitle) { say(each.subtitle) }
  blocks(each.blocks)
})

#let board(each) = page(flipped: true, margin: (x: (PAGE-HEIGHT - 10in) / 2, top: 0.5in, bottom: 0.55in), foreground: foot(each.name), {
  mark(each.part, each.name)
  if each.picture == "" { masthead(each.name, "") } else {
    block(below: 6pt, grid(columns: (52pt, 1fr), column-gutter: 9pt, align: horizon, cards.picture(each.picture, 52pt, 52pt), masthead(each.name, "")))
  }
  grid(columns: (cards.WIDTH,) * 4, ..each.spaces.map(space => box(
    width: cards.WIDTH, height: cards.HEIGHT, inset: 3pt, box(
      width: 100%, height: 100%, radius: 7pt, stroke: (paint: accent, thickness: 1.1pt, dash: "dashed"), align(center + horizon, {
        fitted(space.label, 2in, 50pt, (words, scale) => display(16pt * scale, words, fill: accent))
        fitted(space.text, 2in, 70pt, (words, scale) => text(size: body-size * scale, fill: soft, words), place: center + top)
      }),
    ),
  )))
  blocks(each.blocks)
})

#let map(each) = {
  page(foreground: foot(each.name), {
    mark(each.part, each.name)
    masthead(each.name, "Overview. The tiles that follow are at one inch a square.")
    maps.overview(each)
    for line in each.legend { block(spacing: 0.9em, paragraph(line)) }
  })
  for (n, area) in each.tiles.enumerate() {
    let name = each.name + " · tile " + str(n + 1) + " of " + str(each.tiles.len())
    page(flipped: each.landscape, margin: 0pt, foreground: foot(name), place(center + horizon, maps.tile(area)))
  }
}

#let token(each, size) = box(width: size, height: size, stroke: hairline, inset: 2.5pt, box(
  width: 100%, height: 100%, radius: size / 7, stroke: 1.6pt + shade(each.colour), fill: tint(each.colour), inset: 3pt, {
    let (side, named) = (size - 11pt, each.colour != none)
    let big = if each.value == "" and named { sign(each.colour) } else { each.value }
    let rest = side * (1 - if named { 0.16 } else { 0 } - if big == "" { 0 } else { 0.32 })
    set block(spacing: 0pt)
    if big != "" {
      block(width: side, height: side * 0.32, align(center + horizon, display(side / 4, fill: shade(each.colour), big)))
    }
    fitted(each.label, side, rest, (words, scale) => display(8pt * scale, words))
    if named {
      let name = if each.value != "" { sign(each.colour) + " " } + strong(upper(each.colour))
      block(width: side, height: side * 0.16, align(center + horizon, caption(size: side / 8.4, fill: ink, name)))
    }
  },
))

#let tokens(each) = page(foreground: foot("Tokens"), {
  mark(each.part, "Tokens")
  masthead("Tokens", "Cut along the thin lines.")
  for group in each.sets {
    subheading(group.name)
    if group.note != "" { block(sticky: true, text(size: 0.9em, fill: soft, say(group.note))) }
    let (size, across) = if group.small { (0.64in, 11) } else { (0.875in, 8) }
    grid(columns: (size,) * across, ..group.tokens.map(x => (token(x, size),) * x.copies).flatten())
  }
})

// The grid is centred, so that it lies on itself when the sheet is turned over.
#let card-page(each) = page(flipped: true, margin: 0pt, foreground: foot(each.caption), {
  if each.bookmark != none { place(mark(each.part, each.bookmark)) }
  place(center + horizon, box({
    grid(columns: (cards.WIDTH,) * 4, rows: (cards.HEIGHT,) * 2, ..each.sides.map(cards.side))
    if each.front {
      let (xs, ys) = (range(5).map(n => n * cards.WIDTH), range(3).map(n => n * cards.HEIGHT))
      cut-marks(xs, ys)
      for x in xs {
        for y in ys {
          place(top + left, line(start: (x - 4pt, y), length: 8pt, stroke: hairline))
          place(top + left, line(start: (x, y - 4pt), angle: 90deg, length: 8pt, stroke: hairline))
        }
      }
    }
  }))
})

#cover()
#for each in data.pages {
  if each.kind == "new-sheet" {
    set page(foreground: context place(center + horizon, {
      caption("Left empty, so that the cards begin on a new sheet.")
      [#metadata(here().page())<empty>]
    }))
    pagebreak(weak: true, to: "odd")
  } else {
    (sheet: sheet, board: board, map: map, tokens: tokens, cards: card-page).at(each.kind)(each)
  }
}
