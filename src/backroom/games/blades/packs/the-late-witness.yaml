# Three short preparations, and then the job. Each preparation that the crew chooses pays off in a later obstacle.
extends: basics
name: The Late Witness
premise: >-
  Josiah Penn saw who opened the Eelmarket sluice, and was in the river by morning. The Anatomy School bought him, and
  has kept him talking for six days. The inquest is on Friday. The coroner will hear any witness who is in the room,
  and a dead man has only so many words left.

crew_scale:  # for crews of one to six
  quickstart: [75, 110, 125, 160, 210, 240]
  srd: [75, 95, 105, 135, 190, 220]
  campaign: [100, 135, 130, 170, 220, 290]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Get a dead man to his own inquest
  target: The Anatomy School
  helps: The Coroner’s Office
  coin: 6
  favored: [deception, occult]
  guarded: [assault]

clocks:
  - name: The School hears
    segments: 4
    text: The Dean doubles the porters, and has the students counted. Everything is harder now.
  - name: Penn’s last words
    segments: 6
    text: Penn says, quite clearly, that he is tired. His jaw drops, and stays there.
    then: Misadventure

obstacles:
  - name: The Spade and Lantern
    scene: >-
      The body snatchers drink here, each at his own table. One of them sold Penn. You have until Friday, which is time
      for this and two more errands: whatever you prepare now will be waiting when you need it.
    approaches:
      - name: Stand a round, and talk shop
        action: Consort
        background: Underworld
        danger: {name: One of them sells the conversation, kind: complication, clock: The School hears, resist: Influence}
      - name: Follow the one with new boots
        action: Hunt
        effect: Insight
        danger: {name: He leads you round the graveyard all night, kind: complication, clock: Penn’s last words, resist: Insight}
      - name: Put him in one of his own sacks
        action: Skirmish
        size: -1
        danger: {name: Spade across the ear, kind: harm, resist: Force}
        worse: {name: Cracked ribs, kind: harm, resist: Force}
    questions:
      - name: What keeps Penn talking?
        action: Study
        item: Reference books
        answers:
          weak: Something that the School buys by the cartload.
          diminished: Cold. He runs down faster in a warm room.
          complete: Cold, and being listened to. Hold his hand on the road, and he will last.
          extreme: Cold, and being listened to. Nobody at the School has yet asked him what he saw.
        rules:
          - on: attempt
            if: [{count: answered, named: "What keeps Penn talking?"}]
            effects: [{do: reveal, named: "Hold his hand, and let him take his time"}]
    bargains:
      - {name: You sell them your own body in advance., effects: [{do: stress, count: 2}, {do: coin}]}
    overcome: Penn is in the upper theatre, and is shown on Friday mornings. First you need a way through the gate.
    failed: The whole room finishes its drink and leaves. You will have to find out the rest from the washing.
    next: [The School’s laundry, Mould and Daughter]
    otherwise: The School’s laundry

  - name: The School’s laundry
    hint: Get gowns, and walk in at the gate as surgeons
    scene: Two hundred black gowns hang in the steam, stiff with the week’s lessons. The laundress counts them hourly.
    approaches:
      - name: Go along the drying racks, overhead
        action: Prowl
        item: Climbing gear
        size: 0
        size_hinders: true
        danger: {name: Scalded arm, kind: harm, resist: Maneuver}
      - name: Come to collect for the Dean
        action: Sway
        item: Forged papers
        danger: {name: She sends a boy to ask him, kind: complication, clock: The School hears, resist: Influence}
      - name: Make the great mangle eat the tally
        action: Tinker
        background: Labor
        danger: {name: The wash is a day late, kind: complication, clock: Penn’s last words, resist: Finesse}
    bargains:
      - {name: You take the gowns from the fever ward., harm: Low fever}
    rules:
      - {on: passed, effects: [{do: reveal, named: Sweep in as visiting surgeons}]}
    overcome: They fit, more or less. There is time for one more errand.
    failed: You come away with one sock. There is time for one more errand.
    next: [The ice house, The demonstrator’s rooms]
    otherwise: The ice house

  - name: Mould and Daughter
    hint: Borrow a hearse, for a quick start on the road to the inquest
    scene: The fastest hearse in Sallow Fields stands in the yard. Miss Mould races it on Sundays, and lends it to nobody.
    approaches:
      - name: Beat her once round the cemetery
        action: Finesse
        effect: Maneuver
        danger: {name: Thrown at the lych gate, kind: harm, resist: Maneuver}
      - name: Requisition it for an epidemic
        action: Command
        background: Law
        danger: {name: She asks the School which epidemic, kind: complication, clock: The School hears, resist: Will}
      - name: Have her late father put in a word
        action: Attune
        item: Spirit lantern
        danger: {name: He has other things to say first, kind: complication, clock: Penn’s last words, resist: Will}
    bargains:
      - {name: You buy a plot that you do not need yet., coin: 1}
    overcome: She will be behind the School on Friday, with the plumes off. There is time for one more errand.
    failed: She measures you by eye, and shuts the gate. There is time for one more errand.
    next: [The ice house, The demonstrator’s rooms]
    otherwise: The demonstrator’s rooms

  - name: The ice house
    hint: Get ice, so that Penn lasts longer
    scene: Last winter’s river lies under the fish market in blocks. There are things frozen in it, and a watchman.
    approaches:
      - name: Break in from the sewer side
        action: Wreck
        item: Sledgehammer
        danger: {name: Crushed foot, kind: harm, resist: Force}
      - name: Learn the watchman’s round
        action: Survey
        item: Spyglass
        danger: {name: He keeps no round at all, kind: complication, clock: Penn’s last words, resist: Insight}
      - name: Find the School’s standing order, and add to it
        action: Study
        background: Trade
        danger: {name: The bursar queries the bill, kind: complication, clock: The School hears, resist: Insight}
    bargains:
      - {name: You take the block with the face in it., effects: [{do: stress, count: 2}]}
    rules:
      - {on: passed, effects: [{do: clear, named: Penn’s last words, count: 2}]}
    overcome: A hundredweight goes up to the theatre, with your compliments. Friday comes.
    failed: You have a wet sack. Friday comes.
    next: [The porters’ gate]
    otherwise: The porters’ gate

  - name: The demonstrator’s rooms
    hint: Win over the man who shows Penn, and have a friend in the theatre
    scene: >-
      Young Mr Lamb works the bellows that give Penn his breath. He has not slept since the second day, when Penn asked
      after his mother.
    approaches:
      - name: Tell him what a decent man would do
        action: Sway
        danger: {name: He confesses to the Dean instead, kind: complication, clock: The School hears, resist: Influence}
      - name: Find out where he goes at night
        action: Hunt
        background: Law
        effect: Insight
        danger: {name: He only walks, kind: complication, clock: Penn’s last words, resist: Insight}
      - name: Send away whatever sits on his bed
        action: Attune
        background: Academic
        danger: {name: It sits on yours, kind: harm, resist: Will}
    bargains:
      - {name: You let him think that you are the police., clock: The School hears}
    rules:
      - {on: passed, effects: [{do: reveal, named: "Have Mr Lamb faint, and carry out the wrong man"}]}
    overcome: He gives you his word, and falls asleep on your shoulder. Friday comes.
    failed: He talks to you through the door, and then not at all. Friday comes.
    next: [The porters’ gate]
    otherwise: The porters’ gate

  - name: The porters’ gate
    scene: >-
      The School is built to keep out the relatives. It has a wall with glass on it, one gate, and six porters who used
      to be butchers.
    segments: 6
    approaches:
      - name: Go in with the relatives, fighting
        action: Skirmish
        size: -1
        item: Sabre
        danger: {name: Cleaver cut, kind: harm, resist: Force}
      - name: Ride up in the specimen hoist
        action: Tinker
        item: Tool roll
        danger: {name: It sticks between floors, kind: complication, clock: Penn’s last words, resist: Finesse}
      - name: Look for the way that the students get in at night
        action: Survey
        background: Law
        danger: {name: A porter is looking for it too, kind: position, resist: Insight}
      - name: Sweep in as visiting surgeons
        action: Command
        position: controlled
        level: great
        secret: true
        danger: {name: You are asked for an opinion on a leg, kind: complication, clock: Penn’s last words, resist: Will}
    bargains:
      - {name: You sign the visitors’ book., clock: The School hears}
    rules:
      - on: begins
        if: [{count: ticks, named: The School hears, at_most: 1}]
        effects: [{do: dice}]
    overcome: You follow the smell of spirits upstairs.
    failed: You get in at last, by the coal hole. The lecture has begun.
    next: [The upper theatre]
    otherwise: The upper theatre

  - name: The upper theatre
    scene: >-
      Ninety students look down on a zinc table. Penn lies on it, wired to a row of jars, and the Dean is making him
      recite the days of the week. Each of them is a word that he will not have for the coroner.
    segments: 8
    approaches:
      - name: Put out the lights, and take him off the table
        action: Prowl
        background: Underworld
        danger: {name: He calls out in the dark, kind: complication, clock: Penn’s last words, resist: Maneuver}
        worse: {name: Scalpel in the thigh, kind: harm, resist: Maneuver}
      - name: Dispute the Dean’s method until the room riots
        action: Study
        tough: true
        danger: {name: He proves it on Penn, kind: complication, clock: Penn’s last words, resist: Insight}
      - name: Drop the table through the floor
        action: Wreck
        position: desperate
        level: great
        item: Blasting oil
        background: Labor
        danger: {name: Showered with jars, kind: harm, resist: Maneuver, potent: true}
        rules:
          - {on: attempt, results: [six, critical], effects: [{do: progress}]}
      - name: Have Mr Lamb faint, and carry out the wrong man
        action: Finesse
        position: controlled
        level: great
        secret: true
        danger: {name: Penn thanks everybody for coming, kind: complication, clock: Penn’s last words, resist: Finesse}
    questions:
      - name: Which wire can he do without?
        action: Attune
        danger: {name: You pull the wrong one, kind: complication, clock: Penn’s last words, resist: Will}
        answers:
          weak: Not the red.
          diminished: Most of them are for show.
          complete: All but the one in his left wrist. The rest only hurt.
          extreme: All of them. It is the wish to tell that keeps him going, and the jars take the credit.
        rules:
          - {on: attempt, results: [six, critical], effects: [{do: clear, named: Penn’s last words}]}
    bargains:
      - {name: You ask Penn the way out., clock: Penn’s last words}
    overcome: He weighs very little, and apologizes for the smell.
    failed: The Dean locks the doors, and announces a second subject.
    next: [The road to the inquest]
    otherwise: A gift to science

  - name: The road to the inquest
    scene: >-
      The court rises at noon, a mile away. The School is behind you in its aprons, and the men who drowned Penn are
      somewhere ahead. It has turned out a warm day.
    segments: 8
    approaches:
      - name: Drive straight through the market
        action: Finesse
        effect: Maneuver
        level: limited
        danger: {name: Every cobble jolts a word out of him, kind: complication, clock: Penn’s last words, resist: Maneuver}
        worse: {name: Under the wheel, kind: harm, resist: Force}
      - name: Call out Eelmarket to walk behind him
        action: Consort
        level: limited
        background: Labor
        danger: {name: He greets them all by name, kind: complication, clock: Penn’s last words, resist: Influence}
      - name: Clear the road in the coroner’s name
        action: Command
        level: limited
        potent: true
        background: Law
        danger: {name: The Harbor Board’s men have a warrant too, kind: opportunity, resist: Will}
      - name: Hold his hand, and let him take his time
        action: Attune
        secret: true
        danger: {name: He tells you about his wife, kind: complication, clock: Penn’s last words, resist: Will}
    bargains:
      - {name: You lend him some of your own breath., harm: Short of breath}
    rules:
      - on: begins
        if: [{count: passed, named: Mould and Daughter}]
        effects: [{do: progress, count: 2}]
      - on: passed
        if: [{count: ticks, named: Penn’s last words, at_most: 2}]
        effects: [{do: go, named: The whole truth}]
    overcome: You prop him in the witness box as the clock begins to strike.
    failed: A dray backs across the street. When it has gone, so has Penn.
    next: [One name]
    otherwise: A gift to science

endings:
  - name: The whole truth
    won: true
    text: >-
      Penn speaks for eleven minutes, with dates. Two aldermen leave by the window. He has a few words over at the end,
      and spends them on his wife, who is in the second row.
  - name: One name
    won: true
    text: >-
      He has one word left, and it is a surname. The coroner writes it down, blots it, and thanks the witness, who may
      stand down. He is buried on Monday, all in one place.
  - name: Misadventure
    won: false
    text: The jury finds that Josiah Penn fell in the river, having first tied his own hands. The sluice is opened again in March.
  - name: A gift to science
    won: false
    text: Penn lasts until Sunday, which is a record. The Dean’s paper lists everything that he said, but for one name.
