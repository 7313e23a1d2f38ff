/** The position that the page opens on. */

export const EXAMPLE = `map: |
  +-+-+-+-+-+-+-+-+-+
  |. . . .|. . . . .|
  + + + + + + + + + +
  |. . . .D. . . . .|
  + + + + + + + + + +
  |. . . .|. . # . .|
  +-+ +-+-+ + + + + +
  |. . . . . . . . .|
  + + + + + + + + + +
  |. . . . . . . . .|
  + + + + + + + + + +
  |. . . . . . . . .|
  +-+-+-+-+-+-+-+-+-+
heroes:
- {name: Ada, at: B2, shields: 3}
- {name: Bo, at: C5, shields: 1}
acted: [Bo, Ada]
enemies:
- {colour: red, initiative: 1, at: I5}
- {colour: red, initiative: 2, at: H1}
- {colour: yellow, initiative: 1, at: E2}
objects: [G5]
card:
  red:
  - {do: move, steps: 4, range: 2}
  - {do: attack, range: 2, damage: 2}
  yellow:
  - {do: open, range: 1}
  - {do: move, target: fewest shields, steps: 2, range: 3}
  - {do: attack, range: 3, damage: 1}
`;
