extends: basics
name: The Last Tram
premise: >-
  Twenty years ago the Number Nine went off Sallow Bridge with everyone aboard. One night each winter it runs again,
  and ends the same way. Tonight a lamplighter’s daughter, Tansy, got on out of the rain. Her father has brought you
  all the money he has, in a sock.

crew_scale:  # for crews of one to six
  quickstart: [65, 95, 115, 160, 200, 250]
  srd: [45, 60, 65, 90, 135, 145]
  campaign: [43, 70, 75, 110, 145, 190]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Get Tansy off the Number Nine
  target: The Tramway Company
  helps: The Lamplighters
  coin: 2
  exposure: 0
  favored: [occult, transport]
  guarded: [assault, deception]

clocks:
  - name: The dead wake
    segments: 4
    text: All down the tram, heads turn. They remember what happened, and they can see that you are warm.
  - name: End of the line
    segments: 6
    text: The note of the rails changes. You are on the bridge.
    then: Sallow Bridge

obstacles:
  - name: Candle Street stop
    scene: >-
      It comes out of the fog with every lamp burning green, and river water streaming from its doors. It does not
      stop for the living unless they are very small and very cold.
    segments: 4
    approaches:
      - name: Jump for the rear platform
        action: Prowl
        item: Climbing gear
        danger: {name: Skinned shins, kind: harm, resist: Maneuver}
        worse: {name: Dragged over cobbles, kind: harm, resist: Force}
      - name: Jam the points to slow it
        action: Wreck
        item: Sledgehammer
        background: Labor
        size: -3
        danger: {name: The jolt shakes the sleepers, kind: complication, clock: The dead wake, resist: Finesse}
      - name: Stand in the queue as one of the dead
        action: Attune
        item: Spirit lantern
        danger: {name: Your breath smokes, kind: complication, clock: The dead wake, resist: Will}
      - name: Hail it with the old depot signal
        action: Command
        position: controlled
        level: great
        secret: true
        danger: {name: The driver makes up the lost time, kind: complication, clock: End of the line, resist: Will}
    questions:
      - name: What would it stop for?
        action: Study
        item: Reference books
        background: Labor
        answers:
          weak: It still keeps to the old timetable.
          diminished: It obeys the company’s rule book, to the letter.
          complete: By rule twelve it must halt for a lamp swung twice, low down.
          extreme: >-
            It must halt for a lamp swung twice. On the night, the lamplighter at the bridge was late. He was Tansy’s
            father.
    bargains:
      - {name: You pay the fare with a coin that is still warm., clock: The dead wake}
      - {name: "You leave a coin on the rail, for luck.", coin: 1}
    overcome: The bell rings twice. Tansy’s wet footprints go forward, and you can follow inside or go over the top.
    failed: It passes through your outstretched hand, and gathers speed.
    next: [The lower saloon, The open top]
    otherwise: The chase down Tanner’s Hill

  - name: The chase down Tanner’s Hill
    scene: >-
      The line loops round the tanneries before it drops to the river. There is a brewer’s dray at the kerb, and half
      a mile of stairs and back yards in which to get ahead.
    segments: 6
    approaches:
      - name: Take the dray down the steps
        action: Finesse
        effect: Maneuver
        danger: {name: A wheel comes off, kind: complication, clock: End of the line, resist: Maneuver}
        worse: {name: Broken collarbone, kind: harm, resist: Force}
      - name: Cut through the yards to head it off
        action: Hunt
        background: Law
        effect: Maneuver
        danger: {name: They have built a wall since your day, kind: complication, clock: End of the line, resist: Insight}
      - name: Get the night shift to drag a cart across the line
        action: Consort
        background: Labor
        size: -1
        danger: {name: Nobody wants to go near it, kind: opportunity, resist: Influence}
      - name: Cut the current to the overhead wire
        action: Tinker
        item: Tool roll
        danger: {name: Burned fingertips, kind: harm, resist: Finesse}
    bargains:
      - {name: You go through a window instead of round., harm: Glass cuts}
    overcome: You drop from a footbridge onto the upper deck.
    failed: You fall short. A cold hand takes your collar, and hauls you aboard.
    next: [The open top]
    otherwise: The conductor

  - name: The lower saloon
    hint: Inside, among the passengers. For good manners and close attention
    scene: >-
      Thirty passengers sit knee to knee, with weed in their hair, complaining about the weather. None of them knows.
      The aisle is much longer than the tram.
    segments: 6
    approaches:
      - name: Make small talk, twenty years out of date
        action: Consort
        tough: true
        background: Trade
        danger: {name: You mention the new bridge, kind: complication, clock: The dead wake, resist: Influence}
        worse: {name: They all ask you what year it is, kind: complication, clock: The dead wake, resist: Will, potent: true}
      - name: Edge past without touching a knee
        action: Finesse
        size: 0
        size_hinders: true
        danger: {name: Frostbitten hand, kind: harm, resist: Will}
      - name: Shoulder through, like any late clerk
        action: Skirmish
        size: -2
        danger: {name: They close up in front of you, kind: complication, clock: End of the line, resist: Force}
      - name: Help the old man finish his crossword
        action: Study
        position: controlled
        level: great
        secret: true
        background: Academic
        danger: {name: He will not be hurried over nine down, kind: complication, clock: End of the line, resist: Insight}
    questions:
      - name: Why does the aisle never end?
        action: Survey
        answers:
          weak: You have passed the same hat three times.
          diminished: It repeats from the seat of an old man with a newspaper.
          complete: He will not let the ride end until he has finished his crossword.
          extreme: >-
            The old man is holding the ride open for one last clue. The answer is DROWNED, and he knows that it is.
    bargains:
      - {name: You accept a peppermint from a dead woman., harm: Taste of the river}
    overcome: The aisle snaps back to its proper length. There is a small red coat at the end of it.
    failed: Somebody pulls the cord, and complains about you.
    next: [The girl in the front seat]
    otherwise: The conductor

  - name: The open top
    hint: Outside, in the wind and the wires. For climbers, marksmen and mechanics
    scene: >-
      The upper deck is sheeted with ice. The trolley pole lashes about, spitting green fire, and the things that
      follow the tram for scraps have begun to land on the rail. They are not quite gulls.
    segments: 6
    approaches:
      - name: Crawl along the outside of the rail
        action: Prowl
        item: Climbing gear
        background: Underworld
        danger: {name: You cling on while a whole street goes by, kind: complication, clock: End of the line, resist: Maneuver}
        worse: {name: Struck by a signpost, kind: harm, resist: Maneuver}
      - name: Shoot the biggest gull
        action: Hunt
        item: Long rifle
        background: Military
        size: -1
        danger: {name: The shot is heard below, kind: complication, clock: The dead wake, resist: Will}
      - name: Lash down the trolley pole
        action: Tinker
        potent: true
        background: Labor
        danger: {name: Ghostfire burns, kind: harm, resist: Finesse, potent: true}
      - name: Go forward in the lee of the gasworks
        action: Survey
        position: controlled
        level: great
        secret: true
        effect: Maneuver
        danger: {name: You wait a long time for your moment, kind: complication, clock: End of the line, resist: Insight}
    questions:
      - name: What are the gulls afraid of?
        action: Attune
        item: Spirit lantern
        danger: {name: They notice you listening, kind: position, resist: Will}
        answers:
          weak: Something on the route.
          diminished: They rise whenever you pass a street lamp.
          complete: Live flame. At the gasworks flare they will all scatter, and the ice will run.
          extreme: They flee the gasworks flare. They have followed Tansy for weeks, ever since her cough began.
    bargains:
      - {name: You throw them your warmest memory., harm: Hollow feeling}
    overcome: You come down the front stairs. There is a small red coat in the first seat.
    failed: The wind rolls you down the back stairs, to a pair of polished boots.
    next: [The girl in the front seat]
    otherwise: The conductor

  - name: The conductor
    scene: >-
      “Fares, please.” He is seven feet tall, and the river has had his face. His punch takes a neat round piece out
      of whatever you hand him, and he will accept years.
    segments: 6
    approaches:
      - name: Show him a director’s pass
        action: Sway
        tough: true
        item: Forged papers
        danger: {name: He checks it against a very long list, kind: complication, clock: End of the line, resist: Influence}
      - name: Put him off his own tram
        action: Skirmish
        position: desperate
        level: great
        item: Sabre
        potent: true
        danger: {name: Ten years older, kind: harm, resist: Will}
        worse: {name: Stopped heart, kind: harm, resist: Will, potent: true}
      - name: Find fault with his uniform
        action: Command
        background: Military
        danger: {name: He appeals to the passengers, kind: complication, clock: The dead wake, resist: Will}
      - name: Lift a ticket from his rack
        action: Finesse
        background: Underworld
        danger: {name: The rack snaps shut, kind: opportunity, resist: Finesse}
    bargains:
      - {name: You let him punch one birthday., harm: A missing year}
    overcome: He touches his cap, and moves down the car.
    failed: He ties a label to your wrist, and opens a cupboard that was not there.
    next: [The girl in the front seat]
    otherwise: The lost property office

  - name: The girl in the front seat
    scene: >-
      Tansy is dry and happy, and has stopped coughing. A young woman in an old-fashioned hat is plaiting her hair,
      and has bought her a ticket. The child’s fingertips are already clear as glass.
    segments: 8
    approaches:
      - name: Remind Tansy of everything that she would miss
        action: Sway
        tough: true
        danger: {name: She asks for one more stop, kind: complication, clock: End of the line, resist: Influence}
        worse: {name: The woman turns her real face on you, kind: complication, clock: The dead wake, resist: Will, potent: true}
      - name: Loosen the woman’s hold, thread by thread
        action: Attune
        potent: true
        item: Spirit lantern
        background: Academic
        danger: {name: Another’s grief, kind: harm, resist: Will, item: Spirit lantern}
      - name: Unbolt the seat, child and all
        action: Wreck
        item: Tool roll
        background: Labor
        danger: {name: The bolts grow back, kind: complication, clock: End of the line, resist: Force}
      - name: Tell the woman what became of her own child
        action: Consort
        level: great
        secret: true
        danger: {name: She wants to hear all of it, kind: complication, clock: End of the line, resist: Will}
    questions:
      - name: Who is the woman in the hat?
        action: Study
        background: Law
        item: Reference books
        answers:
          weak: She has two tickets, and one is a half fare.
          diminished: She calls Tansy by another name.
          complete: Ada Finch, who pushed her own girl out of a window as the tram fell. She never learned if it worked.
          extreme: Ada Finch. The girl she pushed clear keeps a pie shop in Candle Street, and has named a daughter Ada.
    bargains:
      - {name: You take the child’s ticket as your own., harm: Fading fingers}
      - {name: You let Tansy hear the end of the song., clock: End of the line}
    overcome: Tansy coughs, and begins to cry, and is heavy in your arms. Now stop the tram, or get off it.
    failed: "The woman draws her shawl over the child, and the seat is empty. A label flutters down: LOST PROPERTY."
    next: [The driver’s cab, The rear platform]
    otherwise: The lost property office

  - name: The lost property office
    scene: >-
      Behind a cupboard door are miles of shelves, swaying with the tram. Everything that the city ever lost is here:
      umbrellas, tempers, wars. Somewhere among them a child is humming.
    segments: 8
    approaches:
      - name: Follow the humming
        action: Hunt
        effect: Insight
        danger: {name: It is a child lost long ago, kind: complication, clock: End of the line, resist: Insight}
      - name: Make sense of the catalogue
        action: Study
        background: Academic
        item: Reference books
        danger: {name: You find your own entry, kind: position, resist: Will}
      - name: Push the shelves over, like dominoes
        action: Wreck
        position: desperate
        level: great
        size: -1
        danger: {name: Buried in umbrellas, kind: harm, resist: Maneuver}
      - name: Climb up and look for a red coat
        action: Survey
        item: Spyglass
        danger: {name: The shelves shuffle themselves, kind: opportunity, resist: Maneuver}
    bargains:
      - {name: You stop for something that you lost yourself., clock: End of the line}
    overcome: She is on a low shelf, between a glove and a good name. Beyond her is a counter, with a bell on it.
    failed: The shelves tilt, and everything slides one way. You hear a tremendous splash.
    next: [Signed for]
    otherwise: Under the river

  - name: The driver’s cab
    hint: Stop it for good. For mechanics, fighters and those who talk to the dead
    scene: >-
      The driver has hauled on the same broken brake for twenty years. Through his ribs you can see the foot of the
      hill, the lamps of the bridge, and the gap.
    segments: 8
    approaches:
      - name: Mend the brake at forty miles an hour
        action: Tinker
        level: limited
        item: Tool roll
        danger: {name: The pin shears again, kind: complication, clock: End of the line, resist: Will}
        worse: {name: Blinded by sparks, kind: harm, resist: Insight}
      - name: Wrestle the controls from him
        action: Skirmish
        level: limited
        potent: true
        item: Sabre
        danger: {name: You knock the lever to full speed, kind: complication, clock: End of the line, resist: Insight}
        worse: {name: Frozen to the bone, kind: harm, resist: Force}
      - name: Tell him that it was not his fault
        action: Attune
        level: limited
        potent: true
        item: Spirit lantern
        danger: {name: He shuts his eyes, kind: complication, clock: End of the line, resist: Will, potent: true}
        worse: {name: Twenty years of guilt, kind: harm, resist: Will}
      - name: Get every passenger hauling on the hand brake
        action: Consort
        position: desperate
        level: limited
        background: Noble
        size: 2
        danger: {name: Touched by the dead, kind: harm, resist: Will}
    bargains:
      - {name: You hold the live cable together with your hands., harm: Scorched palms}
    overcome: The wheels lock, and scream, and hold. You lift Tansy down to the cobbles.
    failed: The lever comes off in your hand.
    next: [The inspector]
    otherwise: Sallow Bridge

  - name: The rear platform
    hint: Get off while it moves. For the quick, the sharp-eyed and the persuasive
    scene: >-
      The street is a blur. The passengers have left their seats and are coming down the aisle, quite politely, with
      their hands out. Nobody has ever got off before the bridge.
    segments: 8
    approaches:
      - name: Swing out to a lamp post with Tansy on your back
        action: Prowl
        position: desperate
        level: limited
        background: Underworld
        size: 0
        size_hinders: true
        item: Climbing gear
        danger: {name: They draw you back in, kind: complication, clock: End of the line, resist: Will}
        worse: {name: Shattered hip, kind: harm, resist: Maneuver}
      - name: Pick the one soft landing on the hill
        action: Survey
        level: limited
        item: Spyglass
        danger: {name: The hay barge goes by too soon, kind: complication, clock: End of the line, resist: Maneuver}
        worse: {name: Vertigo, kind: harm, resist: Insight}
      - name: Knock out the coupling, and drop the platform
        action: Wreck
        level: limited
        potent: true
        item: Sledgehammer
        size: -1
        danger: {name: The iron heals behind each blow, kind: complication, clock: End of the line, resist: Will, potent: true}
        worse: {name: Jarred spine, kind: harm, resist: Force}
      - name: Convince them that this is your stop
        action: Sway
        level: limited
        tough: true
        danger: {name: They want to see it on the map, kind: complication, clock: End of the line, resist: Insight}
        worse: {name: Frost in the throat, kind: harm, resist: Will}
    bargains:
      - {name: You leave them your shadow to hold., harm: No shadow}
    overcome: You hit the world hard, and roll, with Tansy on top. A little way on, the tram stops and waits.
    failed: You are thrown clear. You are holding a red coat, and nothing else.
    next: [The inspector]
    otherwise: A half fare

  - name: The inspector
    scene: >-
      A man with a silver whistle steps out of the fog. Thirty-one boarded, he says, and thirty-one must arrive. Each
      time that he blows, the tram creeps on, and the street slides after it with you on it.
    segments: 8
    approaches:
      - name: Dismiss him from the company’s service
        action: Command
        level: limited
        background: Law
        danger: {name: "He asks for that in writing, and blows", kind: complication, clock: End of the line, resist: Insight}
        worse: {name: Deafened, kind: harm, resist: Force}
      - name: Prove that his waybill does not add up
        action: Study
        level: limited
        danger: {name: "He counts again from the top, and blows", kind: complication, clock: End of the line, resist: Will}
      - name: Pick the pea out of his whistle
        action: Finesse
        level: limited
        background: Underworld
        danger: {name: He has another whistle, kind: complication, clock: End of the line, resist: Will}
      - name: Keep him too winded to blow
        action: Skirmish
        level: limited
        danger: {name: He has not breathed for twenty years, kind: complication, clock: End of the line, resist: Force}
    bargains:
      - {name: You offer to pay her excess fare., coin: 2}
    overcome: >-
      He tears up the waybill. You could take her straight home, or see the other thirty to the end of their journey.
    failed: He blows a long, satisfied note, and you are all in your seats again.
    next: [The lamplighter’s door, The depot]
    otherwise: Sallow Bridge

  - name: Under the river
    scene: >-
      The tram settles on the riverbed with its lamps still lit. The passengers are gathering their parcels. Tansy is
      among them, holding her breath, and you have as long as she does.
    segments: 8
    approaches:
      - name: Break the windows
        action: Wreck
        background: Labor
        item: Sledgehammer
        danger: {name: Gashed wrist, kind: harm, resist: Force}
      - name: Swim down the aisle and seize her
        action: Prowl
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Burst eardrums, kind: harm, resist: Force}
      - name: Bargain with the river itself
        action: Attune
        position: desperate
        level: great
        background: Academic
        potent: true
        danger: {name: The river’s cold, kind: harm, resist: Will, potent: true}
      - name: Find the red coat in the murk
        action: Hunt
        background: Law
        effect: Insight
        danger: {name: The silt closes over her, kind: opportunity, resist: Insight}
    bargains:
      - {name: You give her your own last breath., harm: Half drowned}
    overcome: You kick upward, with a fistful of red wool.
    failed: Your body swims for the surface without asking you.
    next: [The mud at low tide]
    otherwise: A half fare

endings:
  - name: The depot
    won: true
    text: >-
      You take the controls yourselves. The Number Nine backs up the hill, and lets everybody off at their own stop.
      Tansy waves to each of them. It never runs again.
  - name: The lamplighter’s door
    won: true
    text: >-
      He opens it before you knock, and you forget to ask for the sock. Tansy grows up well and loud, and walks
      everywhere. Each winter the tram slows outside your house.
  - name: Signed for
    won: true
    text: >-
      You sign for one child, slightly damp, and step out of a broom cupboard at the depot. Something else has to stay
      on the shelf in her place. You never do find out what you lost.
  - name: The mud at low tide
    won: true
    text: >-
      She brings up a pint of river, and asks for her father. She is a cheerful child afterwards, though her hair
      never quite dries.
  - name: A half fare
    won: false
    text: >-
      You give the lamplighter back his sock. Next winter he is waiting at the Candle Street stop, in his best coat,
      with the exact change.
  - name: Sallow Bridge
    won: false
    text: >-
      For a moment it is very quiet, and all the hats rise. Bargemen pull you out at dawn. Next winter there is a
      small red coat in the front window.
