# A score for Blades in the Dark. It plays as it is: change something, check it, and play again.
# A line that begins with # is a note. Indent with spaces. Every key: "Keys" in the designer, or docs/games/blades-packs.md
game: blades
extends: basics  # the twelve actions, the six effects and six ready-made scoundrels

name: The Bell  # start here: give it your own name and story
premise: The curfew bell rings at nine. A client would like it not to.

# For crews of one to six: each obstacle's length in percent in each edition, and extra dice.
crew_scale: {quickstart: [140, 200, 220, 290, 350, 400], srd: [150, 270, 330, 400, 400, 400], dice: [2, 1, 0, 0, 0, 0]}

clocks:  # complications fill a clock. When it is full, the crew is sent to `then`
  - {name: Nine o'clock, segments: 4, text: The hammer draws back., then: Curfew}

# Play starts at the first obstacle, and each leads to one below it or to an ending.
obstacles:  # to add one, copy an obstacle, rename it, and put its name in a `next`
  - name: The tower door
    scene: Oak, iron and a sexton.
    segments: 4  # how much work it takes: 4, 6 or 8
    approaches:  # the ways to get past. Try adding one with Sway
      - name: Pick the lock
        action: Finesse
        item: Lockpicks  # helps a scoundrel who has them
        danger: {name: It is stiff, kind: complication, clock: Nine o'clock, resist: Finesse}
      - name: Stand the sexton a drink
        action: Consort
        danger: {name: One more round, kind: complication, clock: Nine o'clock, resist: Influence}
      - name: Climb the ivy
        action: Prowl
        position: controlled  # or risky, or desperate
        secret: true  # hidden until a question gets a complete answer
        danger: {name: Sprained wrist, kind: harm, resist: Maneuver}
    questions:
      - name: How do the pigeon thieves get in?
        action: Survey
        answers:  # from the worst roll to the best
          weak: Not by the door.
          diminished: From the north side.
          complete: The ivy on the north side bears a man's weight.
          extreme: They climb the ivy, and have left a rope in it.
    bargains:  # one more die, at a price
      - {name: The sexton wants a tip., coin: 1}
    next: [The clapper]  # if the crew gets past. Name two, and it chooses
    otherwise: Curfew  # if it gives up

  - name: The clapper
    scene: It weighs as much as you do, and it has begun to swing.
    segments: 8
    approaches:  # give each scoundrel something to be good at
      - name: Knock out the pin
        action: Wreck
        background: Military  # helps a scoundrel who has it
        position: desperate
        danger: {name: Ringing ears, kind: harm, resist: Force}
      - name: Jam the clockwork
        action: Tinker
        danger: {name: It runs faster, kind: complication, clock: Nine o'clock, resist: Insight}
      - name: Shoot through the rope
        action: Hunt
        item: Long rifle
        danger: {name: One strand holds, kind: complication, clock: Nine o'clock, resist: Force}
      - name: Find the counterweight
        action: Study
        danger: {name: The sexton looks up, kind: complication, clock: Nine o'clock, resist: Influence}
    next: [Silence]
    otherwise: Curfew

endings:
  - {name: Silence, won: true, text: The city stays up all night.}
  - {name: Curfew, won: false, text: You are standing inside it when it rings.}
