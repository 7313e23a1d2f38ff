extends: basics
name: The Drowned Ledger
premise: >-
  Every debt in Eelmarket is written in one book, and the moneylender Casimir Voss keeps it in a counting house that
  floods with each spring tide. The tide is tonight. Bring the book out before the river comes in, and a whole street
  goes free.

crew_scale:  # for crews of one to six
  quickstart: [60, 85, 105, 150, 185, 230]
  srd: [45, 60, 65, 90, 115, 145]
  campaign: [45, 70, 75, 110, 145, 190]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Bring out Voss’s ledger before the tide
  target: The House of Voss
  helps: The Low Parish
  coin: 6
  favored: [stealth]
  guarded: [assault, social]

clocks:
  - name: Alarm
    segments: 4
    text: A bell starts up, and every porter in the house is awake. From now on everything is harder.
  - name: The tide
    segments: 6
    text: The river comes over the wall all at once, and takes the quay with it.
    then: High water

obstacles:
  - name: The water gate
    scene: >-
      An iron gate bars the boat dock. One porter sits above it with a lamp and a cold supper. There is time to look
      before you leap: a good answer to a question can open an easier way.
    segments: 4
    approaches:
      - name: Pick the padlock from the boat
        action: Finesse
        item: Lockpicks
        danger: {name: The chain rattles, kind: complication, clock: Alarm, resist: Finesse}
        worse: {name: The chain runs out like an anchor’s, kind: complication, clock: Alarm, resist: Finesse, potent: true}
      - name: Tell the porter you are the tide inspectors
        action: Sway
        item: Forged papers
        danger: {name: "He reads every word, slowly", kind: complication, clock: The tide, resist: Influence}
      - name: Lever the hinges out of the wet stone
        action: Wreck
        level: great
        background: Labor
        size: -1
        danger: {name: Crushed fingers, kind: harm, resist: Force}
        worse: {name: Broken foot, kind: harm, resist: Maneuver}
      - name: Swim through the gap below the waterline
        action: Prowl
        position: controlled
        level: great
        secret: true
        danger: {name: You lose your way in the black water, kind: complication, clock: The tide, resist: Maneuver}
    questions:
      - name: Where is the gate weakest?
        action: Survey
        item: Spyglass
        answers:
          weak: It is older than the house.
          diminished: Rust has eaten it wherever the river touches.
          complete: Two bars have rusted away below the waterline, on the left.
          extreme: "Two bars are gone on the left, under water. The porter knows: it is how his gin gets in."
    bargains:
      - {name: You leave the boat where it will be found., clock: Alarm}
      - {name: "A mudlark has seen you, and wants paying.", coin: 1}
    overcome: You stand dripping inside the house. Pens scratch overhead, and something heavy thumps below.
    failed: The porter drops a second bar across the gate. That leaves the way the eels go in.
    next: [The clerks’ gallery, The pump room]
    otherwise: The eel run

  - name: The eel run
    scene: >-
      A brick drain, shoulder wide, runs under the house. Voss has had it strung with hooks and little bells, and the
      water in it is thick with eels.
    segments: 6
    approaches:
      - name: Crawl beneath the hooks
        action: Prowl
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Hooked shoulder, kind: harm, resist: Maneuver}
        worse: {name: Lungful of river, kind: harm, resist: Force}
      - name: Muffle the bells one by one
        action: Tinker
        item: Tool roll
        danger: {name: One bell slips from your hand, kind: complication, clock: Alarm, resist: Finesse}
      - name: Follow the eels to their way in
        action: Hunt
        effect: Insight
        danger: {name: They lead you in a circle, kind: complication, clock: The tide, resist: Insight}
      - name: Ask the drowned eel-catcher to guide you
        action: Attune
        item: Spirit lantern
        danger: {name: He wants to talk about his wife, kind: complication, clock: The tide, resist: Will}
    bargains:
      - {name: You cut yourself free instead of backing up., harm: Slashed palm}
    overcome: You lift a grating, and come up among pistons.
    failed: You lift the wrong grating, and come up between somebody’s boots.
    next: [The pump room]
    otherwise: The porters’ lodge

  - name: The clerks’ gallery
    hint: Upstairs, with lamps and people. A place for talkers and readers
    scene: >-
      Twenty night clerks are carrying the files above the flood line. Every one of them is in the book. The stair to
      the strongroom is behind the desk of the head clerk, Mrs Orrery, who counts heads.
    segments: 6
    approaches:
      - name: Come as a rich client who cannot wait
        action: Sway
        background: Noble
        item: Evening clothes
        danger: {name: She sends for your account, kind: complication, clock: The tide, resist: Influence}
        worse: {name: She knows whom you are pretending to be, kind: complication, clock: Alarm, resist: Influence, potent: true}
      - name: Pick up a box and master the filing
        action: Study
        background: Academic
        danger: {name: You are sent back to do it properly, kind: complication, clock: The tide, resist: Insight}
      - name: Order the floor cleared, in the name of the watch
        action: Command
        background: Law
        size: -2
        danger: {name: The clerks close ranks, kind: position, resist: Will}
        worse: {name: A boy runs for the porters, kind: complication, clock: Alarm, resist: Maneuver}
      - name: Tell Mrs Orrery what you have come for
        action: Consort
        position: controlled
        level: great
        secret: true
        size: 3
        danger: {name: She needs a moment to find her courage, kind: complication, clock: The tide, resist: Influence}
    questions:
      - name: Who here hates Voss most?
        action: Consort
        background: Trade
        answers:
          weak: Nobody hums at their work.
          diminished: Someone senior has been losing his letters on purpose.
          complete: Mrs Orrery. Her son is on page ninety, and in the prison hulks.
          extreme: >-
            Mrs Orrery, whose son is on page ninety. She has waited six years for somebody to come and rob this house.
    bargains:
      - {name: A junior clerk will remember your face., clock: Alarm}
    overcome: Twenty heads stay bent over their work. Somebody has left the stair door on the latch.
    failed: Two porters take your elbows, and walk you to the lodge.
    next: [The strongroom]
    otherwise: The porters’ lodge

  - name: The pump room
    hint: Downstairs, with steam and iron. A place for strong or clever hands
    scene: >-
      A beam engine the size of a chapel holds the river out of the cellars. The only way on is a catwalk through its
      moving parts, and two stokers stand between you and that.
    segments: 6
    approaches:
      - name: Throttle the engine down to a crawl
        action: Tinker
        background: Labor
        item: Tool roll
        danger: {name: The water gains on the pumps, kind: complication, clock: The tide, resist: Insight}
        worse: {name: Scalded arm, kind: harm, resist: Finesse}
      - name: Put the stokers in the coal bunker
        action: Skirmish
        background: Military
        size: 0
        danger: {name: Cracked ribs, kind: harm, resist: Force}
        worse: {name: Broken jaw, kind: harm, resist: Force, potent: true}
      - name: Run the catwalk between strokes
        action: Prowl
        position: desperate
        level: great
        item: Climbing gear
        danger: {name: Mangled hand, kind: harm, resist: Maneuver}
      - name: Call the moment when the beam hangs still
        action: Survey
        position: controlled
        level: great
        secret: true
        effect: Maneuver
        danger: {name: "You let one chance go by, and then another", kind: complication, clock: The tide, resist: Insight}
    questions:
      - name: How does the engine run?
        action: Study
        item: Reference books
        background: Labor
        answers:
          weak: Badly. Voss does not pay for oil.
          diminished: There is a limp in its stroke.
          complete: On every ninth stroke a valve sticks, and the beam hangs for three breaths.
          extreme: The beam hangs on every ninth stroke, and both stokers turn their backs to kick the valve.
    bargains:
      - {name: "You wedge a valve, and one pump stops for good.", clock: The tide}
    overcome: The thumping falls behind you. Ahead is a steel door, beaded with damp.
    failed: A stoker hangs on the steam whistle, and you are chased up the back stairs.
    next: [The strongroom]
    otherwise: The porters’ lodge

  - name: The porters’ lodge
    scene: >-
      Six porters put down their cards. Their captain, Big Maudlin, breaks knees for Voss at a penny a knee, and has
      not been paid since autumn. The cellar keys are on her belt.
    segments: 6
    approaches:
      - name: Kick over the table and wade in
        action: Skirmish
        item: Sabre
        size: -1
        danger: {name: Split scalp, kind: harm, resist: Force}
        worse: {name: Shattered knee, kind: harm, resist: Force, potent: true}
      - name: Sit down and talk about back pay
        action: Consort
        background: Labor
        danger: {name: "They all have a grievance, and each a long one", kind: complication, clock: The tide, resist: Influence}
      - name: Lift the keys while they search you
        action: Finesse
        tough: true
        background: Underworld
        danger: {name: Her hand closes on your wrist, kind: opportunity, resist: Finesse}
      - name: Read out their old warrants from memory
        action: Command
        background: Law
        danger: {name: One of them bolts for the bell, kind: complication, clock: Alarm, resist: Will}
    bargains:
      - {name: You stand the whole lodge a drink., coin: 1}
    overcome: Maudlin decides that she has seen nobody tonight.
    failed: They drop you down the cellar hatch, and leave you to the tide.
    next: [The strongroom]
    otherwise: The flooded vault

  - name: The strongroom
    scene: >-
      A steel door with three dials, and the river already round your ankles. They say that Voss walled up the
      locksmith to save the fee. This is long work, so share it, and save some nerve for the way out.
    segments: 8
    approaches:
      - name: Feel out the three dials
        action: Tinker
        item: Lockpicks
        potent: true
        background: Underworld
        danger: {name: A false gate sends you back to the start, kind: complication, clock: The tide, resist: Finesse}
        worse: {name: Needle through the thumb, kind: harm, resist: Finesse}
      - name: Go through the wall beside the door
        action: Wreck
        item: Blasting oil
        size: -1
        danger: {name: The whole house feels it, kind: complication, clock: Alarm, resist: Finesse}
        worse: {name: Crushed under masonry, kind: harm, resist: Maneuver}
      - name: Work out the numbers from the wear on the brass
        action: Survey
        level: limited
        item: Spyglass
        danger: {name: The water reaches the lowest dial, kind: complication, clock: The tide, resist: Insight}
      - name: Promise the locksmith his fee
        action: Attune
        level: great
        secret: true
        item: Spirit lantern
        danger: {name: Grave chill, kind: harm, resist: Will, item: Spirit lantern}
    questions:
      - name: What is that tapping in the wall?
        action: Attune
        danger: {name: "Something taps back, inside your skull", kind: position, resist: Will}
        answers:
          weak: It is not the pipes.
          diminished: It comes in threes, like somebody trying a lock.
          complete: It is the locksmith. He remembers the numbers, and he still wants paying.
          extreme: >-
            The locksmith is owed eleven crowns. He will open the door to anyone who says aloud that he earned them.
    bargains:
      - {name: You let the river into the passage to cover the noise., clock: The tide}
      - {name: You work on with your hands in the freezing water., harm: Numb hands}
    overcome: The ledger is as heavy as a child. You wrap it in oilskin. Now to get out.
    failed: The floor gives way, and the strongroom slides into the cellar below, with you behind it.
    next: [Over the slates, The front hall]
    otherwise: The flooded vault

  - name: The flooded vault
    scene: >-
      Black water to the chin, and a foot of air. Voss has a winch for such nights: the ledger’s iron cage is jerking
      up a shaft towards his private dock, one link at a time.
    segments: 8
    approaches:
      - name: Dive for the cage
        action: Prowl
        position: desperate
        level: great
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Half drowned, kind: harm, resist: Force}
      - name: Snap the winch chain
        action: Wreck
        item: Sledgehammer
        size: -3
        danger: {name: "The cage sinks, and you must grope for it", kind: complication, clock: The tide, resist: Maneuver}
      - name: Shoot out the pawl at the top of the shaft
        action: Hunt
        item: Long rifle
        background: Military
        danger: {name: The cage swings out of sight, kind: opportunity, resist: Insight}
      - name: Shout up the shaft in Voss’s voice
        action: Sway
        background: Noble
        danger: {name: The winchman goes to ask, kind: complication, clock: The tide, resist: Influence}
    bargains:
      - {name: You stay under longer than is wise., harm: Ringing ears}
    overcome: The cage comes open just as the cellar wall gives way.
    failed: The cage vanishes overhead. Outside, somebody is raising steam.
    next: [Out with the flood]
    otherwise: The moneylender’s launch

  - name: Over the slates
    hint: A long climb under fire. For the nimble, the sharp-eyed and the uncanny
    scene: >-
      Rain, steep roofs, and Voss’s bailiffs coming out of every skylight. The quay is six houses away, and the tide
      is pulling down the scaffold that would get you there.
    segments: 8
    approaches:
      - name: Leap the alleys with the book on your back
        action: Prowl
        level: limited
        background: Underworld
        size: 0
        size_hinders: true
        tough: true
        danger: {name: You hang from a gutter while the water climbs, kind: complication, clock: The tide, resist: Will}
        worse: {name: Twisted ankle, kind: harm, resist: Maneuver}
      - name: Keep the bailiffs’ heads down
        action: Hunt
        level: limited
        size: -1
        tough: true
        danger: {name: They work round behind the chimneys, kind: complication, clock: The tide, resist: Maneuver}
        worse: {name: Slate dust in the eyes, kind: harm, resist: Insight}
      - name: Rig the hoist to swing you across
        action: Tinker
        level: limited
        potent: true
        danger: {name: The wet rope jams in the block, kind: complication, clock: The tide, resist: Will}
        worse: {name: Dazed by the block, kind: harm, resist: Insight}
      - name: Call up the fog that the drowned walk in
        action: Attune
        position: desperate
        level: limited
        background: Academic
        potent: true
        item: Spirit lantern
        danger: {name: Fog in the lungs, kind: harm, resist: Will}
    bargains:
      - {name: You trust your weight to a rotten gutter., harm: Wrenched back}
    overcome: You slide down a washhouse roof to the quay. One strip of water lies between you and home.
    failed: A slate turns underfoot, and the oilskin bursts on the ridge.
    next: [The swing bridge]
    otherwise: Page by page

  - name: The front hall
    hint: Straight past Voss and his bailiffs. For the bold and the silver-tongued
    scene: >-
      Casimir Voss stands on the fourth stair in his slippers, with a dozen bailiffs. He does not shout. He looks at
      the water, looks at his watch, and asks what you would like to borrow.
    segments: 8
    approaches:
      - name: Cut a way to the door
        action: Skirmish
        level: limited
        item: Sabre
        size: -2
        danger: {name: They hold you while the water climbs, kind: complication, clock: The tide, resist: Insight}
        worse: {name: Clubbed elbow, kind: harm, resist: Force}
      - name: Persuade him that this is only a copy
        action: Sway
        position: desperate
        level: limited
        background: Noble
        danger: {name: He keeps you talking, kind: complication, clock: The tide, resist: Insight, potent: true}
        worse: {name: Crushing shame, kind: harm, resist: Will}
      - name: Show the bailiffs their own names in the book
        action: Consort
        level: limited
        size: -1
        danger: {name: "They crowd round, and nobody moves", kind: complication, clock: The tide, resist: Maneuver}
        worse: {name: Shouted hoarse, kind: harm, resist: Influence}
      - name: Pass the book from coat to coat
        action: Finesse
        level: limited
        danger: {name: You have to go back for it, kind: complication, clock: The tide, resist: Will}
        worse: {name: Slashed forearm, kind: harm, resist: Finesse}
    bargains:
      - {name: Voss learns your mother’s name., harm: Cold dread}
    overcome: The doors bang open on the rain. One strip of water lies between you and home.
    failed: Voss takes the book from you quite gently, and uncaps his pen.
    next: [The swing bridge]
    otherwise: Entered in the book

  - name: The swing bridge
    scene: >-
      The bridge to Eelmarket has been swung open against the flood. Voss’s attorney stands by the winding house under
      an umbrella, with a writ and a file of watchmen. Across the water every window is lit.
    segments: 8
    approaches:
      - name: Order the watchmen to the capstan
        action: Command
        level: limited
        background: Law
        size: -1
        danger: {name: "They look to the attorney, and wait", kind: complication, clock: The tide, resist: Insight}
        worse: {name: Truncheoned, kind: harm, resist: Force}
      - name: Find the flaw in the writ
        action: Study
        level: limited
        background: Academic
        danger: {name: He has a second writ, kind: complication, clock: The tide, resist: Influence}
      - name: Smash the pawl, and let the current swing it
        action: Wreck
        level: limited
        size: -1
        danger: {name: It swings the wrong way first, kind: complication, clock: The tide, resist: Will}
      - name: Offer the attorney a richer client
        action: Sway
        level: limited
        danger: {name: He wants it in writing, kind: complication, clock: The tide, resist: Insight}
    bargains:
      - {name: You pay the bridge-keeper’s fine in advance., coin: 2}
    overcome: The span grinds home. The street is waiting on the steps, and a fence is waiting at the Gaff.
    failed: They march you back up the quay, in sight of everyone that you meant to save.
    next: [The Eelmarket steps, The back room of the Gaff]
    otherwise: Entered in the book

  - name: The moneylender’s launch
    scene: >-
      Voss sits in the stern of a steam launch with the ledger on his knees. There is one bridge between him and the
      open river, and the tide is closing the gap beneath it.
    segments: 8
    approaches:
      - name: Drop from the bridge and clear the deck
        action: Skirmish
        position: desperate
        level: great
        background: Military
        size: -1
        danger: {name: Boathook in the thigh, kind: harm, resist: Force}
      - name: Run a skiff across his bows
        action: Finesse
        effect: Maneuver
        background: Underworld
        danger: {name: The current sweeps you wide, kind: complication, clock: The tide, resist: Maneuver}
      - name: Find the short cut through the wharves
        action: Survey
        background: Law
        danger: {name: The lane is under water, kind: complication, clock: The tide, resist: Insight}
      - name: Call out the eel boats to block the arch
        action: Consort
        background: Labor
        size: -1
        danger: {name: They are slow to cross the man they owe, kind: complication, clock: The tide, resist: Influence}
    bargains:
      - {name: You go into the river after him., harm: Chilled to the bone}
    overcome: The launch strikes the pier. Voss can hold on to the rail or to the book.
    failed: The launch slips under the bridge with an inch to spare.
    next: [Overboard]
    otherwise: Entered in the book

endings:
  - name: The Eelmarket steps
    won: true
    text: >-
      You burn the book a page at a time, and read out each name first. Somebody brings a fiddle. By dawn nobody in
      the street owes anything, except to you.
  - name: The back room of the Gaff
    won: true
    text: >-
      You tear out the Eelmarket pages and feed them to the stove. The rest is magistrates and bishops, and the
      fence’s hands shake as she counts out your money.
  - name: Out with the flood
    won: true
    text: >-
      The river spits you out on the mud, hugging eleven pounds of grey porridge. It is not the bonfire that you
      promised, but Voss cannot read it either.
  - name: Overboard
    won: true
    text: >-
      He thinks about it for longer than most men would. The ledger goes down in nine fathoms, and for a week the eels
      taste of ink.
  - name: Page by page
    won: false
    text: >-
      The wind deals the ledger out over half the city. Voss offers a penny for each leaf, and his debtors are so poor
      that they bring him every one.
  - name: Entered in the book
    won: false
    text: >-
      Voss does not send for the watch. He prices the gate, the door and his night’s sleep, and starts a fresh page
      with your names.
  - name: High water
    won: false
    text: >-
      You get out with your lives, on a floating door. The book is found on top of a wardrobe, quite dry, and in the
      morning every debt is still due.
