extends: basics
name: The Drowned Ledger
premise: >-
  Every debt in Eelmarket is written in one book, and the moneylender Casimir Voss keeps it in a counting house
  that floods with each spring tide. The tide is tonight. Bring the book out, and a whole street goes free.

clocks:
  - {name: Alarm, segments: 6, text: "A bell starts up, and every guard in the house is awake."}
  - {name: The tide, segments: 8, then: High water, text: "The river comes over the sill all at once."}

obstacles:
  - name: The water gate
    scene: An iron gate bars the boat dock. One porter sits above it with a lamp and a cold supper.
    segments: 4
    approaches:
      - name: Pick the gate's padlock from the boat
        action: Finesse
        item: Lockpicks
        danger: {name: The chain rattles, kind: complication, clock: Alarm, resist: Finesse}
      - name: Tell the porter you are the tide inspectors
        action: Sway
        item: Forged papers
        danger: {name: He sends a boy to check, kind: complication, clock: The tide, resist: Influence}
      - name: Lever the hinges out of the wet stone
        action: Wreck
        level: great
        size: -1
        danger: {name: Crushed fingers, kind: harm, resist: Force}
      - name: Swim through the gap below the waterline
        action: Prowl
        position: controlled
        secret: true
        danger: {name: Lost in the dark water, kind: complication, clock: The tide, resist: Maneuver}
    questions:
      - name: Where is the gate weakest?
        action: Survey
        answers:
          weak: It is older than the house.
          diminished: Rust has eaten it wherever the river touches.
          complete: Two bars have rusted away below the waterline, on the left.
          extreme: Two bars are gone below the waterline, and the porter turns his back to eat.
    bargains:
      - {name: You leave the boat where it will be found., clock: Alarm}
    next: [The strongroom]
    otherwise: The strongroom
  - name: The strongroom
    scene: A steel door, with the river already round your ankles.
    segments: 6
    approaches:
      - name: Work the lock
        action: Tinker
        danger: {name: It takes too long, kind: complication, clock: The tide, resist: Insight}
      - name: Break the wall
        action: Wreck
        danger: {name: Falling stone, kind: harm, resist: Maneuver}
    next: [Ashes on the water]
    otherwise: High water

endings:
  - {name: Ashes on the water, won: true, text: "You burn the book on the Eelmarket steps, a page at a time."}
  - {name: High water, won: false, text: "You get out with your lives. In the morning the debts are all still due."}
