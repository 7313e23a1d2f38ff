# A score for the tests. It has lists of its own, so that no shipped pack bears on them.
name: The Small Job
premise: A gate, a choice of two ways, and a safe.

actions:
  - {name: Study, attribute: insight, effect: Insight, text: Read.}
  - {name: Survey, attribute: insight, effect: Insight, text: Look.}
  - {name: Finesse, attribute: prowess, effect: Finesse, text: Pick.}
  - {name: Prowl, attribute: prowess, effect: Maneuver, text: Creep.}
  - {name: Wreck, attribute: prowess, effect: Force, text: Break.}
  - {name: Sway, attribute: resolve, effect: Will, text: Talk.}
effects:
  - {name: Force, attribute: prowess, text: Strength.}
  - {name: Finesse, attribute: prowess, text: Precision.}
  - {name: Maneuver, attribute: prowess, text: Speed.}
  - {name: Insight, attribute: insight, text: Wits.}
  - {name: Will, attribute: resolve, text: Nerve.}
traumas: [Cold, Haunted, Obsessed, Paranoid, Reckless]

characters:
  - name: Ann
    background: Underworld
    actions: {prowl: 2, finesse: 1, wreck: 1, survey: 1}
    effects: {maneuver: 2, force: 1, finesse: 1, insight: 1}
    fine_items: [Crowbar, Helmet]
    coin: 1
  - name: Bo
    actions: {prowl: 1, sway: 1}
    effects: {maneuver: 1, will: 1}
    armor: 2
  - name: Cy
    actions: {prowl: 1, study: 2}

clocks:
  - {name: Alarm, segments: 4, text: Every guard is awake.}
  - {name: Dawn, segments: 4, then: Caught, text: The sun is up.}

obstacles:
  - name: The gate
    scene: A gate bars the way.
    approaches:
      - name: Climb it
        action: Prowl
        danger: {name: A guard stirs, kind: complication, clock: Alarm, resist: Maneuver}
        worse: {name: A long fall, kind: harm, resist: Maneuver}
      - name: Break it
        action: Wreck
        background: Underworld
        item: Crowbar
        size: -1
        danger: {name: Cracked skull, kind: harm, resist: Force, item: Helmet}
      - name: Bluff the porter
        action: Sway
        position: desperate
        tough: true
        potent: true
        danger: {name: He talks all night, kind: complication, clock: Dawn, resist: Will}
      - name: Crawl up the drain
        action: Finesse
        position: controlled
        secret: true
        danger: {name: The grate jams, kind: opportunity, resist: Finesse}
    questions:
      - name: Where is it weak?
        action: Survey
        answers:
          weak: It is rather old.
          diminished: It is damp at the foot.
          complete: A sewer runs beneath.
          extreme: A sewer runs to the cellar.
      - name: Who holds the key?
        action: Prowl
        danger: {name: Seen at the window, kind: position, resist: Maneuver}
        answers:
          weak: Somebody tall.
          diminished: A tall servant.
          complete: The butler has it.
          extreme: The butler has two.
    bargains:
      - {name: You make a noise., clock: Alarm}
      - {name: You tip the watch., coin: 1}
      - {name: You tear your hands., harm: Torn hands}
      - {name: You take all night., clock: Dawn, ticks: 4}
    overcome: The gate swings shut behind you.
    failed: You go the long way round.
    next: [The roof, The kennels]
    otherwise: The kennels
  - name: The roof
    hint: Quiet, but steep
    scene: Wet slates, and a skylight.
    approaches:
      - name: Cross the slates
        action: Prowl
        danger: {name: A slate drops, kind: complication, clock: Alarm, resist: Maneuver}
    next: [The safe]
    otherwise: The safe
  - name: The kennels
    scene: Six mastiffs lie asleep.
    approaches:
      - name: Tiptoe past
        action: Prowl
        danger: {name: Bitten, kind: harm, resist: Maneuver}
    next: [The safe]
    otherwise: The safe
  - name: The safe
    scene: Three dials of brass.
    approaches:
      - name: Slip inside
        action: Prowl
        danger: {name: It takes hours, kind: complication, clock: Dawn, resist: Maneuver}
    next: [Rich]
    otherwise: Caught

endings:
  - {name: Rich, won: true, text: You count it twice.}
  - {name: Caught, won: false, text: The cell is cold.}
