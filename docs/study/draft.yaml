# The first draft of the worked study (docs/study.md): the Blades starter, with one more obstacle.
game: blades
extends: basics

name: Nine Tailors
premise: Nine strokes of the bell will hang a friend. The crew means to stop it at eight.

clocks:
  - {name: Nine o'clock, segments: 4, text: The hammer draws back., then: Curfew}

obstacles:
  - name: The tower door
    scene: Oak, iron and a sexton.
    segments: 4
    approaches:
      - name: Pick the lock
        action: Finesse
        item: Lockpicks
        danger: {name: It is stiff, kind: complication, clock: Nine o'clock, resist: Finesse}
      - name: Climb the ivy
        action: Prowl
        position: controlled
        secret: true
        danger: {name: Sprained wrist, kind: harm, resist: Maneuver}
    questions:
      - name: How do the pigeon thieves get in?
        action: Survey
        answers:
          weak: Not by the door.
          diminished: From the north side.
          complete: The ivy on the north side bears a man's weight.
          extreme: They climb the ivy, and have left a rope in it.
    bargains:
      - {name: The sexton wants a tip., coin: 1}
    next: [The ringers]
    otherwise: Curfew

  - name: The ringers
    scene: Six of them, sober, with their hands on the ropes.
    segments: 6
    approaches:
      - name: Order them home
        action: Command
        danger: {name: They argue, kind: complication, clock: Nine o'clock, resist: Influence}
      - name: Unhook the ropes
        action: Finesse
        danger: {name: A rope creaks, kind: complication, clock: Nine o'clock, resist: Finesse}
    next: [The clapper]
    otherwise: Curfew

  - name: The clapper
    scene: It weighs as much as you do, and it has begun to swing.
    segments: 8
    approaches:
      - name: Knock out the pin
        action: Wreck
        position: desperate
        danger: {name: Ringing ears, kind: harm, resist: Force}
      - name: Jam the clockwork
        action: Finesse
        danger: {name: It runs faster, kind: complication, clock: Nine o'clock, resist: Insight}
    next: [Silence]
    otherwise: Curfew

endings:
  - {name: Silence, won: true, text: The city stays up all night.}
  - {name: Curfew, won: false, text: You are standing inside it when it rings.}
