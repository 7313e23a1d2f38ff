// Finds the scale at which each card's text fits.

#import "style.typ": *
#import "cards.typ": face-scale

#show: styled
#context [#metadata(data.sides.map(face-scale))<scales>]
