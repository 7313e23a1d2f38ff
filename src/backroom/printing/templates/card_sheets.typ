// Cards edge to edge, a page for each image.

#import "style.typ": *
#import "cards.typ": HEIGHT, WIDTH, side

#show: styled
#for each in data.pages {
  page(width: each.columns * WIDTH, height: each.rows * HEIGHT, margin: 0pt, fill: white, grid(
    columns: (WIDTH,) * each.columns, rows: (HEIGHT,) * each.rows, ..each.sides.map(side),
  ))
}
