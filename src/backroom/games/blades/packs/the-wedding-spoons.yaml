# The crew decides how long to stay. Each room that it robs pays and makes the way out easier, but the evening runs on.
extends: basics
name: The Wedding Spoons
premise: >-
  The Dry Families are marrying a daughter to the Harbor Board, and the Lightermen’s strike fund has been melted down
  to make the spoons. They would like it back, in any shape. There is a great deal else in that house, and nobody will
  count anything until the last carriage is called.

crew_scale:  # for crews of one to six
  quickstart: [90, 110, 120, 160, 235, 275]
  srd: [70, 90, 90, 120, 165, 240]
  campaign: [85, 115, 120, 160, 205, 260]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Rob a wedding, and know when to leave
  target: The Dry Families
  helps: The Lightermen
  coin: 6
  high_profile: true
  favored: [social, transport]
  guarded: [assault, occult]

clocks:
  - name: Who invited them?
    segments: 4
    text: The bride’s side has asked the groom’s side. A footman is at your elbow, and the best man would like a word.
    rules:
      - {on: fills, effects: [{do: dice, count: -1}, {do: go, named: A few words from our friends}]}
  - name: Carriages
    segments: 8
    text: The band stops. The butler begins to count the silver, and the doors are locked until he has finished.
    then: Counted

obstacles:
  - name: The hundred steps
    scene: >-
      Highwater has one staircase, with an awning over it tonight. At the top a man with a list is looking at
      everybody’s shoes, to see whether they have ever been wet.
    approaches:
      - name: Be a cousin from the country
        action: Sway
        item: Evening clothes
        background: Noble
        danger: {name: That cousin is dead, kind: complication, clock: "Who invited them?", resist: Influence}
      - name: Go up the cliff, under the awning
        action: Prowl
        item: Climbing gear
        size: 0
        size_hinders: true
        danger: {name: Skinned knuckles, kind: harm, resist: Maneuver}
        worse: {name: Forty of the hundred steps, kind: harm, resist: Force}
      - name: Come to mend the champagne fountain
        action: Tinker
        background: Labor
        danger: {name: It really is broken, kind: complication, clock: Carriages, resist: Finesse}
    bargains:
      - {name: You bring a present., coin: 1}
    overcome: You are in. The presents are upstairs, and there is a front way and a back.
    failed: You are sent round to the kitchens, and handed an apron.
    next: [The receiving line, The kitchens]
    otherwise: The kitchens

  - name: The receiving line
    hint: The front way. For good manners, good memories and a loud voice
    scene: Twelve families stand in order of dryness. Each must be greeted by the right title, and asked after the right illness.
    segments: 6
    approaches:
      - name: Pass each one the gossip of the last
        action: Consort
        background: Noble
        danger: {name: An aunt will not let go of your hand, kind: complication, clock: Carriages, resist: Influence}
      - name: Get the family tree from the portraits
        action: Study
        background: Academic
        danger: {name: You take a wife for a mother, kind: complication, clock: "Who invited them?", resist: Insight}
      - name: Outrank them
        action: Command
        tough: true
        background: Military
        danger: {name: Cut dead by a duchess, kind: position, resist: Will}
      - name: Take the arm of the uncle whom nobody mentions
        action: Sway
        position: controlled
        level: great
        secret: true
        danger: {name: He wants to see the buffet first, kind: complication, clock: Carriages, resist: Influence}
    questions:
      - name: Whom does nobody look at?
        action: Survey
        answers:
          weak: There is a gap in the line that everybody steps round.
          diminished: An old man in a boating jacket.
          complete: Uncle Perrin, who once went into trade. Anyone with him is invisible.
          extreme: Uncle Perrin, who went into trade. He is paying for all of this, and would love to see it stolen.
    bargains:
      - {name: You promise a dance to a bore., clock: Carriages}
    overcome: You are passed from glove to glove, and out at the foot of the stairs.
    failed: You bolt for the stairs, with a whisper running along the line behind you.
    next: [The table of presents]
    otherwise: The table of presents

  - name: The kitchens
    hint: The back way. For quick hands, hard knocks and a sense of timing
    scene: Ninety servants are sending up eleven courses. The back stairs are beyond the ranges, and the cook throws things.
    segments: 6
    approaches:
      - name: Carry the swan through, at shoulder height
        action: Finesse
        danger: {name: You are sent back for the sauce, kind: complication, clock: Carriages, resist: Finesse}
      - name: Settle it with the under-butler in the scullery
        action: Skirmish
        background: Labor
        danger: {name: Ladled, kind: harm, resist: Force}
      - name: Wait for the lull between fish and fowl
        action: Survey
        danger: {name: The housekeeper sees you standing idle, kind: complication, clock: "Who invited them?", resist: Insight}
    bargains:
      - {name: You take a dish from the oven with no cloth., harm: Burnt thumbs}
    overcome: A baize door closes behind you, and it is suddenly quiet.
    failed: You reach the back stairs in a hail of turnips.
    next: [The table of presents]
    otherwise: The table of presents

  - name: The table of presents
    scene: >-
      Twelve dozen spoons lie in a glass case, among the clocks and fish slices. They are guarded by a hired detective,
      a wire, and the bride’s great-grandmother, who died in this room and never left it.
    segments: 8
    approaches:
      - name: Find the wire, and keep it taut
        action: Tinker
        item: Tool roll
        danger: {name: There is a second wire, kind: complication, clock: Carriages, resist: Finesse}
      - name: Stalk the detective, and shut him in a clock
        action: Hunt
        danger: {name: He has a life preserver, kind: harm, resist: Force}
      - name: Tell the old lady where the groom’s money comes from
        action: Attune
        item: Spirit lantern
        potent: true
        danger: {name: She has views on it, kind: complication, clock: Carriages, resist: Will}
      - name: Break the glass on the first firework
        action: Wreck
        position: desperate
        level: great
        danger: {name: It is a damp one, kind: complication, clock: "Who invited them?", resist: Maneuver}
    bargains:
      - {name: You stop to read the cards on the presents., clock: Carriages, effects: [{do: clear, named: "Who invited them?"}]}
    overcome: >-
      You clink when you walk. You could leave now, through a hall full of sober people. Or you could try the dowager’s
      room while they drink.
    failed: The case is carried off to the ballroom for the toasts, and you are swept along behind it.
    next: [The way out, The dowager’s dressing room]
    otherwise: A few words from our friends

  - name: The dowager’s dressing room
    hint: Stay for coin each, and an easier way out. It takes a tick of the evening
    scene: The family pearls are too good to wear to this wedding. They are under the cushion of a very old, very wakeful pug.
    approaches:
      - name: Change the cushion under the pug
        action: Finesse
        danger: {name: Pug bite, kind: harm, resist: Finesse}
      - name: Dismiss the maid, and the pug with her
        action: Command
        background: Noble
        danger: {name: She goes to ask her mistress, kind: complication, clock: "Who invited them?", resist: Will}
      - name: Get the combination from the dowager’s diary
        action: Study
        item: Reference books
        danger: {name: It is impossible to put down, kind: complication, clock: Carriages, resist: Will}
    bargains:
      - {name: You try the dowager’s nerve tonic., harm: Seeing double}
    rules:
      - {on: begins, effects: [{do: tick, named: Carriages}]}
      - on: passed
        effects:
          - {do: coin, who: crew}
          - {do: reveal, named: Have the dowager’s own chair brought round}
    overcome: You have the pearls, and her card. Downstairs they have begun to sing. Somebody is crying in the next room.
    failed: The pug gives tongue. It is time to go.
    next: [The way out, The bride]
    otherwise: The way out

  - name: The bride
    hint: Stay to steal the bride, who will help. It takes a tick of the evening
    scene: >-
      She is sitting on the floor in nine yards of lace, with a tide table. She knows a lighterman. She sees the spoons,
      and asks whether you have room for anything else.
    approaches:
      - name: Get her along the gutter, train and all
        action: Prowl
        item: Climbing gear
        danger: {name: The lace catches on everything, kind: complication, clock: Carriages, resist: Maneuver}
      - name: Find a bridesmaid who would like the veil
        action: Consort
        danger: {name: All six would, kind: opportunity, resist: Influence}
      - name: Deal with her brothers
        action: Skirmish
        size: -1
        item: Sabre
        danger: {name: Pinked, kind: harm, resist: Finesse}
    bargains:
      - {name: You let her leave a note., clock: "Who invited them?"}
    rules:
      - {on: begins, effects: [{do: tick, named: Carriages}]}
      - {on: passed, effects: [{do: stress, count: -1, who: crew}, {do: dice, count: 2}, {do: heat}]}
    overcome: She has been planning the way out since she was nine.
    failed: Her mother comes in. The bride says that you are the caterers, and mouths “go”.
    next: [The way out]
    otherwise: The way out

  - name: A few words from our friends
    scene: >-
      Somebody taps a glass, and four hundred faces turn to you. The spoons have to be under your coat by the end of
      this, if they are not there yet, and it has to be a very good speech.
    segments: 6
    approaches:
      - name: Remember the groom as a boy
        action: Sway
        danger: {name: They call for more, kind: complication, clock: Carriages, resist: Influence}
      - name: Let the ancestors give the toast
        action: Attune
        background: Academic
        danger: {name: Twelve generations in one throat, kind: harm, resist: Will}
      - name: Bring down the chandelier with a cork
        action: Hunt
        danger: {name: It only swings, kind: complication, clock: Carriages, resist: Insight}
    questions:
      - name: What does this room want to hear?
        action: Consort
        danger: {name: The pause grows long, kind: position, resist: Will}
        answers:
          weak: Something short.
          diminished: Nothing about the river.
          complete: That the water will never come this high.
          extreme: That the water will never come this high. There is an inch of it in the cellar, and they all know.
        rules:
          - {on: attempt, results: [six, critical], effects: [{do: dice, count: 2}]}
    bargains:
      - {name: You drain the loving cup., harm: Drunk}
    overcome: There is not a dry eye, for the first time in two hundred years. You bow, carefully.
    failed: A spoon slides out of your sleeve, and rings on the floor for a very long time.
    next: [The way out]
    otherwise: Counted

  - name: The way out
    hint: Leave now, with what you have
    scene: >-
      Nobody leaves a Highwater wedding early. Between you and the steps are the hall, the butler and twenty footmen.
      The later it is, the more of the bottles they have finished.
    segments: 8
    approaches:
      - name: Take the wall out of the conservatory
        action: Wreck
        level: limited
        item: Blasting oil
        potent: true
        danger: {name: It is a long way through the palms, kind: complication, clock: Carriages, resist: Maneuver}
        worse: {name: Rain of glass, kind: harm, resist: Maneuver}
      - name: Pick the moment when the hall looks at the bouquet
        action: Survey
        level: limited
        danger: {name: You catch it, kind: complication, clock: Carriages, resist: Maneuver}
      - name: Have a fit of the vapours, and be helped out
        action: Sway
        level: limited
        background: Noble
        danger: {name: There is a doctor in the house, kind: complication, clock: Carriages, resist: Influence}
        worse: {name: Bled and blistered, kind: harm, resist: Force}
      - name: Have the dowager’s own chair brought round
        action: Command
        secret: true
        danger: {name: The bearers have to be found and sobered, kind: complication, clock: Carriages, resist: Will}
    bargains:
      - {name: You tip the butler with one of his own spoons., effects: [{do: stress, count: 2}]}
    rules:
      - on: begins
        if: [{count: passed, named: The dowager’s dressing room}]
        effects: [{do: progress, count: 2}]
      - on: begins
        if: [{count: passed, named: The dowager’s dressing room, at_most: 0}]
        effects: [{do: dice, count: -1}]
      - {on: passed, if: [{count: passed, named: The bride}], effects: [{do: go, named: Something borrowed}]}
      - on: passed
        if: [{count: passed, named: The dowager’s dressing room}, {count: passed, named: The bride, at_most: 0}]
        effects: [{do: go, named: Pearls before breakfast}]
    overcome: You take the hundred steps three at a time, ringing like a sleigh.
    failed: The butler helps you into your coat, and feels the weight of it.
    next: [Twelve dozen spoons]
    otherwise: Counted

endings:
  - name: Something borrowed
    won: true
    text: >-
      She is married at dawn after all, on a coal barge, to somebody else. The alliance is off, the strike is on, and the
      whole wharf eats its porridge with silver.
  - name: Pearls before breakfast
    won: true
    text: >-
      The Lightermen have their fund, and you have a rope of pearls to cut up. The dowager tells everyone that they
      were paste. It is the pug that she cannot forgive.
  - name: Twelve dozen spoons
    won: true
    text: >-
      The Lightermen weigh them, and find an ounce over. The strike begins on Monday. You hear afterwards what else was
      upstairs, and try not to think about it.
  - name: Counted
    won: false
    text: >-
      The Dry Families do not send for the Watch. They have you turned upside down and shaken, and then shown the steps,
      all at once.
