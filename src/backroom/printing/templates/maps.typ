// A map, or the part of it that one page holds.

#import "style.typ": *

#let column-name(x) = (if x >= 26 { str.from-unicode(64 + calc.quo(x, 26)) } else { "" }) + str.from-unicode(65 + calc.rem(x, 26))

#let hatching = tiling(size: (6pt, 6pt), box(width: 6pt, height: 6pt, fill: luma(225), {
  place(line(start: (0pt, 6pt), end: (6pt, 0pt), stroke: 0.6pt + luma(90)))
}))

// `area` has the squares' range, and what lies within it. `unit` is the side of a square.
#let draw(area, unit, named: true) = box(width: area.width * unit, height: area.height * unit, {
  let at(x, y, body) = place(top + left, dx: (x - area.x) * unit, dy: (y - area.y) * unit, body)
  for mark in area.marks {
    at(mark.x, mark.y, box(width: unit, height: unit, fill: tint(mark.colour), align(
      center + horizon, display(unit * 0.3, fill: shade(mark.colour), mark.label),
    )))
  }
  for (x, y) in area.solid { at(x, y, rect(width: unit, height: unit, fill: hatching)) }
  for x in range(area.width + 1) { at(area.x + x, area.y, line(angle: 90deg, length: area.height * unit, stroke: hairline)) }
  for y in range(area.height + 1) { at(area.x, area.y + y, line(length: area.width * unit, stroke: hairline)) }
  if named {
    for y in range(area.y, area.y + area.height) {
      for x in range(area.x, area.x + area.width) {
        if (x, y) not in area.solid { at(x + 0.11, y + 0.11, caption(column-name(x) + str(y + 1), fill: luma(110))) }
      }
    }
  }
  for edge in area.edges.filter(x => x.kind == "wall") {
    let pen = (paint: ink, thickness: unit * 0.07, cap: "square")
    at(edge.x, edge.y, line(angle: if edge.side == "top" { 0deg } else { 90deg }, length: unit, stroke: pen))
  }
  for edge in area.edges.filter(x => x.kind == "door") {
    let (width, height) = if edge.side == "top" { (0.92, 0.2) } else { (0.2, 0.92) }
    let (x, y) = if edge.side == "top" { (edge.x + 0.5, edge.y) } else { (edge.x, edge.y + 0.5) }
    at(x - width / 2, y - height / 2, box(
      width: width * unit, height: height * unit, fill: white, stroke: unit * 0.025 + accent,
      align(center + horizon, caption(strong(edge.label), size: unit * if named { 0.11 } else { 0.16 }, fill: ink)),
    ))
  }
})

// The whole map made small, with its tiles outlined and numbered.
#let overview(map) = layout(room => {
  let unit = calc.min(0.55in, (room.width - 30pt) / map.whole.width, 5.6in / map.whole.height)
  let size = calc.min(7pt, unit * 0.55)
  align(center, pad(top: 12pt, bottom: 6pt, box({
    draw(map.whole, unit, named: false)
    for x in range(map.whole.width) {
      place(top + left, dx: x * unit, dy: -11pt, box(width: unit, align(center, caption(column-name(x), size: size))))
    }
    for y in range(map.whole.height) {
      place(top + left, dx: -17pt, dy: y * unit, box(width: 12pt, height: unit, align(right + horizon, caption(str(y + 1), size: size))))
    }
    for (n, tile) in map.tiles.enumerate() {
      place(top + left, dx: tile.x * unit, dy: tile.y * unit, box(
        width: tile.width * unit, height: tile.height * unit, inset: 3pt,
        stroke: (paint: accent, thickness: 1pt, dash: "dashed"),
        align(top + left, box(fill: accent, inset: 2pt, caption(strong("Tile " + str(n + 1)), fill: white))),
      ))
    }
  })))
})

// One page of it at an inch a square, with cut marks and the names of its neighbours.
#let tile(area) = box({
  draw(area, 1in)
  cut-marks((0in, area.width * 1in), (0in, area.height * 1in))
  for (side, number) in area.neighbours {
    let (where, dx, dy, angle) = (
      top: (top + center, 0pt, -15pt, 0deg), bottom: (bottom + center, 0pt, 15pt, 0deg),
      left: (left + horizon, -15pt, 0pt, -90deg), right: (right + horizon, 15pt, 0pt, 90deg),
    ).at(side)
    place(where, dx: dx, dy: dy, rotate(angle, reflow: true, caption("Cut here, and join to tile " + str(number))))
  }
})
