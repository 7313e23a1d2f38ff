# A siege in five watches. One clock fills again and again, force is quick but breeds a grudge, and each lull is a choice.
extends: basics
name: Gas Until Dawn
premise: >-
  For once you are paid to keep thieves out. The Sluice Rats mean to take the gasworks tonight, the longest night of
  the year, and there are lamps in this city that must never go out. The Rats have sixty pistols. The eldest of them is
  fifteen.

crew_scale:  # for crews of one to six
  quickstart: [80, 110, 125, 165, 210, 255]
  srd: [70, 85, 90, 125, 170, 220]
  campaign: [75, 100, 115, 165, 220, 295]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Hold the gasworks until sunrise
  target: The Sluice Rats
  helps: The Lamplighters
  coin: 4
  exposure: 4
  favored: [assault, social]
  guarded: [stealth, transport]

clocks:
  - name: They reload
    segments: 4
    text: A whistle blows, and sixty pistols go off at once. Somewhere a pipe begins to hiss.
    rules:
      - on: fills
        effects:
          - {do: stress, who: crew}
          - {do: tick, named: The pressure falls}
          - {do: clear, named: They reload, count: 4}
  - name: Bad blood
    segments: 4
    text: They carry one of their own back to the drains. It was a game until now, and everything is harder.
  - name: The pressure falls
    segments: 6
    text: The needle lies down on its pin. From the roof you can see the streets go out, one after another.
    then: The dark

rules:
  - {on: attempt, results: [low], effects: [{do: tick, named: They reload}]}

obstacles:
  - name: Dusk, at the main gate
    scene: >-
      The day shift has gone home, and taken the padlock. You have one old stoker, a yard full of iron, and a quarter of
      an hour. Small figures are already sitting along the wall across the street.
    approaches:
      - name: Tip a coke wagon across the gate
        action: Wreck
        background: Labor
        danger: {name: It takes a gas main with it, kind: complication, clock: The pressure falls, resist: Force}
      - name: Work out where you would break in yourself
        action: Survey
        position: controlled
        item: Spyglass
        danger: {name: They watch where you look, kind: complication, clock: They reload, resist: Insight}
      - name: Fetch the day shift out of the tavern
        action: Consort
        background: Labor
        danger: {name: Half of them have a child out there, kind: position, resist: Influence}
    bargains:
      - {name: You burn good gas to light the yard., clock: The pressure falls}
    overcome: The first rush breaks on the gate, and goes off to think. You can guard the wharf or the drains, but not both.
    failed: They are through the gate before it is shut, and out again with the stoker’s supper. Now they know the yard.
    next: ["Ten, on the coal wharf", "Ten, in the drains"]
    otherwise: Ten, on the coal wharf

  - name: Ten, on the coal wharf
    hint: In the open. Hold it, and there is coal to bring the pressure back
    scene: They come down the canal on doors and bathtubs, with their powder under their hats. The night’s coal is still in the barge.
    segments: 6
    approaches:
      - name: Hole the fleet from the crane
        action: Hunt
        item: Long rifle
        background: Military
        level: great
        danger: {name: They fire at the flash, kind: complication, clock: They reload, resist: Maneuver}
        rules:
          - {on: attempt, results: [low, mixed], effects: [{do: tick, named: Bad blood}]}
      - name: Swing the barge across the cut
        action: Finesse
        effect: Maneuver
        danger: {name: A ton of coal goes over the side, kind: complication, clock: The pressure falls, resist: Finesse}
      - name: Order them out of that water this minute
        action: Command
        size: -1
        danger: {name: Half a brick, kind: harm, resist: Maneuver}
        worse: {name: Ball in the shoulder, kind: harm, resist: Force}
    bargains:
      - {name: You stand up where they can all see you., effects: [{do: tick, named: They reload, count: 2}]}
    rules:
      - {on: passed, effects: [{do: clear, named: The pressure falls}]}
    overcome: The fleet retires, sneezing. At midnight somebody waves a shirt on a stick.
    failed: The barge goes down at its mooring, and something burning comes over the wall.
    next: ["Midnight, under a white shirt"]
    otherwise: Fire in the lime shed

  - name: Ten, in the drains
    hint: On their own ground. Hold it, and you find where they keep their powder
    scene: Nine culverts run under the works, none of them four feet high. The Rats were born here. You can hear them not giggling.
    segments: 6
    approaches:
      - name: Get behind them in the dark
        action: Prowl
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Bitten to the bone, kind: harm, resist: Maneuver}
      - name: Read the old plans, and shut the right gratings
        action: Study
        item: Reference books
        danger: {name: That one fed the boilers, kind: complication, clock: The pressure falls, resist: Insight}
      - name: Wake whatever they tell stories about
        action: Attune
        item: Spirit lantern
        level: great
        danger: {name: It is real, kind: harm, resist: Will, item: Spirit lantern}
        rules:
          - {on: attempt, results: [low, mixed], effects: [{do: tick, named: Bad blood}]}
    bargains:
      - {name: You go in up to the neck., harm: Drain cough}
    rules:
      - {on: passed, effects: [{do: clear, named: They reload, count: 4}, {do: dice}]}
    overcome: You kick their spare keg into the water as you leave. At midnight somebody waves a shirt on a stick.
    failed: They go by on both sides of you, and come up under the lime shed with a lit rag.
    next: ["Midnight, under a white shirt"]
    otherwise: Fire in the lime shed

  - name: Fire in the lime shed
    scene: The roof is alight, ten yards from a million feet of gas. Even the Rats have stopped to look. One of them is still inside.
    approaches:
      - name: Pull the shed down
        action: Wreck
        item: Sledgehammer
        danger: {name: Lime burns, kind: harm, resist: Force}
      - name: Go in after the boy
        action: Prowl
        position: desperate
        level: great
        danger: {name: Smoke in the lungs, kind: harm, resist: Will}
        rules:
          - {on: attempt, results: [six, critical], effects: [{do: clear, named: Bad blood, count: 2}]}
      - name: Get both sides into one bucket chain
        action: Sway
        danger: {name: The stoker shuts off a main to be safe, kind: complication, clock: The pressure falls, resist: Influence}
    bargains:
      - {name: You vent the nearest pipe., clock: The pressure falls}
    overcome: It is out, and the boy is sick on your boots. Somebody waves a shirt on a stick.
    failed: It burns itself out, by luck. Somebody waves what is left of a shirt.
    next: ["Midnight, under a white shirt"]
    otherwise: Midnight, under a white shirt

  - name: Midnight, under a white shirt
    scene: >-
      Their captain is called Tuppence, and wears a dead man’s hat. She has come to accept your surrender. Every minute
      that she talks is a minute nearer morning.
    segments: 6
    approaches:
      - name: Haggle over the terms, clause by clause
        action: Sway
        background: Trade
        danger: {name: She was stalling too, kind: complication, clock: The pressure falls, resist: Insight}
      - name: Meet her champion, with no pistols
        action: Skirmish
        background: Military
        danger: {name: He fights like a drain, kind: harm, resist: Force}
      - name: Show her what a spark would do here
        action: Tinker
        potent: true
        item: Blasting oil
        danger: {name: She is delighted, kind: opportunity, resist: Will}
      - name: Ask how many of the little ones are ill
        action: Consort
        position: controlled
        level: great
        secret: true
        danger: {name: Her lieutenants do not like her answering, kind: complication, clock: They reload, resist: Influence}
    questions:
      - name: What do they want with a gasworks?
        action: Survey
        answers:
          weak: Not the money. They have walked past the pay office twice.
          diminished: They all keep edging toward the retort house wall.
          complete: It is warm. The drains froze last week, and they have twenty under seven years old.
          extreme: It is warm. They lost three to the frost last week, and one was Tuppence’s brother.
    bargains:
      - {name: You send out for sixty pies., coin: 1}
    rules:
      - on: passed
        effects:
          - do: choose
            options:
              - {do: stress, count: -1, who: crew}
              - {do: clear, named: The pressure falls, cost: [{do: stress}]}
              - {do: clear, named: Bad blood, count: 2}
    overcome: She goes back to consult. You have an hour to sleep, to stoke or to send out blankets, and then two places to be.
    failed: She puts the hat back on. They were in the retort house all the while that she talked.
    next: ["Three, in the retort house", "Three, on the gasholder"]
    otherwise: Three, in the retort house

  - name: Three, in the retort house
    hint: Among the furnaces. For fighters, mechanics and sharp eyes
    scene: Forty ovens must be fed by hand, and the stoker has fallen asleep standing up. Soot is trickling down the cold flue.
    segments: 8
    approaches:
      - name: Meet them at the flue with a shovel
        action: Skirmish
        level: great
        size: -1
        danger: {name: Pushed against an oven door, kind: harm, resist: Force}
        rules:
          - {on: attempt, results: [low, mixed], effects: [{do: tick, named: Bad blood}]}
      - name: Rig the ovens to feed themselves
        action: Tinker
        item: Tool roll
        level: limited
        danger: {name: A whole bench goes cold, kind: complication, clock: The pressure falls, resist: Finesse}
      - name: Track each one by the footprints, and bag them
        action: Hunt
        effect: Insight
        danger: {name: The one that you missed finds a valve, kind: complication, clock: The pressure falls, resist: Insight}
    bargains:
      - {name: You stoke with your bare hands., harm: Blistered palms}
    overcome: The ovens roar. There is a grey line over the Kilns, and one light moving toward the governor house.
    failed: They have the ovens. You fall back on the governor house, where the last valve is.
    next: ["Six, at the great valve"]
    otherwise: Six, at the great valve

  - name: Three, on the gasholder
    hint: Ninety feet up, on ice. For climbers, scholars and commanders
    scene: A dozen of the smallest are sitting on top of it with a hand drill. The drum sinks a little with every lamp in the city.
    segments: 8
    approaches:
      - name: Go up the guide frame, and pocket the drill
        action: Finesse
        item: Climbing gear
        danger: {name: They have made one hole already, kind: complication, clock: The pressure falls, resist: Maneuver}
        worse: {name: A long slide, kind: harm, resist: Maneuver}
      - name: Reckon the weights, and tilt them gently off
        action: Study
        background: Academic
        level: limited
        danger: {name: The seal slops over, kind: complication, clock: The pressure falls, resist: Insight}
      - name: Count to three
        action: Command
        tough: true
        danger: {name: They can count too, kind: complication, clock: They reload, resist: Will}
    questions:
      - name: Who else is up there with them?
        action: Attune
        danger: {name: Frost on the heart, kind: harm, resist: Will}
        answers:
          weak: There is one more shadow than there are children.
          diminished: A small boy, who leaves no marks in the rime.
          complete: Tuppence’s brother, a week dead. He would like them all to come down.
          extreme: Tuppence’s brother. He wants her told that it did not hurt, and that the hat looks silly.
        rules:
          - {on: attempt, results: [six, critical], effects: [{do: reveal, named: Give her a message from her brother}]}
    bargains:
      - {name: You take off your boots for the grip., harm: Frozen toes}
    overcome: You hand them down like parcels. There is a grey line over the Kilns, and one light moving toward the governor house.
    failed: You leave them to it, and fall back on the governor house, where the last valve is.
    next: ["Six, at the great valve"]
    otherwise: Six, at the great valve

  - name: Six, at the great valve
    scene: >-
      One wheel shuts off the whole city. Tuppence has a hand on it and a pistol in the other, and all the rest are at
      the windows. If she cannot have the works, nobody will have the light. Sunrise is in twenty minutes.
    segments: 8
    approaches:
      - name: Shear the spindle, so that it can never turn
        action: Wreck
        level: limited
        item: Sledgehammer
        danger: {name: She gets in a quarter turn, kind: complication, clock: The pressure falls, resist: Force}
        worse: {name: Shot at arm’s length, kind: harm, resist: Force, potent: true}
      - name: Spot which pistols are still loaded, and walk in
        action: Survey
        level: limited
        danger: {name: She turns it with every step you take, kind: complication, clock: The pressure falls, resist: Will}
      - name: Offer them all a place by the ovens
        action: Consort
        level: limited
        background: Underworld
        danger: {name: She has been promised things before, kind: complication, clock: The pressure falls, resist: Influence}
      - name: Give her a message from her brother
        action: Attune
        secret: true
        danger: {name: You feel all of it with her, kind: harm, resist: Will}
    bargains:
      - {name: You put your arm through the spokes., harm: Wrenched arm}
    rules:
      - on: passed
        if: [{count: ticks, named: Bad blood, at_most: 0}, {count: answered, named: "What do they want with a gasworks?"}]
        effects: [{do: go, named: Sixty apprentices}]
    overcome: The window turns yellow. All over the city, men with poles begin putting out the lamps, in the proper order.
    failed: The wheel goes round, and round, and stops.
    next: [Sunrise]
    otherwise: Under new management

endings:
  - name: Sixty apprentices
    won: true
    text: >-
      Nobody has been badly hurt, so nobody has to be avenged. The Lamplighters have always needed people who can climb.
      The pistols go in the canal, and the loft over the ovens is full of hammocks by noon.
  - name: Sunrise
    won: true
    text: >-
      The Rats go back down the drains, carrying those who cannot walk. Not one lamp failed. The Lamplighters pay in
      full, and for years you cross the street when you see a child in a large hat.
  - name: Under new management
    won: false
    text: They let you go, without your boots. The gas is back on in a week, at twice the price, and the Rats are warm.
  - name: The dark
    won: false
    text: >-
      It lasts for three hours. Nobody will say what came up from the river on the bridges where the lamps had been, but
      in the morning there is no sign of the Rats.
