extends: basics
name: An Island for Sale
premise: >-
  Lucan Thrale insures his ships for more than they are worth, and they keep sinking. Forty widows have pooled their
  burial money to hire you. By quarter day you will sell him Saint Orrin, an island rich in silver, with a fine
  harbour and only one flaw: it does not exist.

crew_scale:  # for crews of one to six
  quickstart: [50, 80, 100, 130, 175, 215]
  srd: [45, 60, 65, 90, 120, 150]
  campaign: [45, 70, 75, 110, 145, 190]
  dice: [2, 1, 0, 0, 0, 0]

terms:  # in a campaign
  goal: Sell Lucan Thrale an island
  target: The Thrale Line
  helps: The Widows’ Club
  coin: 10
  high_profile: true
  favored: [deception, social]
  guarded: [assault, stealth]

clocks:
  - name: Gossip
    segments: 4
    text: Your names are all over town, and no two stories agree. Every door is stiffer now.
  - name: Thrale’s doubt
    segments: 6
    text: Thrale sends his fastest cutter to the bearing that you gave him.
    then: Open water

obstacles:
  - name: The chart room
    scene: >-
      Thrale believes nothing that is not on the Harbour Office’s master chart. It lies under glass, twelve feet long,
      watched by a keeper who has not taken a holiday in thirty years.
    segments: 4
    approaches:
      - name: Ink in an island by night
        action: Finesse
        item: Lockpicks
        background: Underworld
        danger: {name: The ink is a shade too fresh, kind: complication, clock: Thrale’s doubt, resist: Finesse}
      - name: Fake an old survey, and file it
        action: Study
        item: Reference books
        background: Academic
        danger: {name: Your tides are wrong for the latitude, kind: complication, clock: Thrale’s doubt, resist: Insight}
      - name: Arrive as an admiral, and demand the correction
        action: Command
        background: Military
        danger: {name: The real admiral hears of it, kind: complication, clock: Gossip, resist: Influence}
        worse: {name: The keeper rings for the marines, kind: opportunity, resist: Will}
      - name: Offer to name the harbour after the keeper
        action: Sway
        position: controlled
        level: great
        secret: true
        danger: {name: He tells everyone he knows, kind: complication, clock: Gossip, resist: Influence}
    questions:
      - name: What does the keeper want?
        action: Consort
        answers:
          weak: Not money. It has been tried.
          diminished: He lingers over the names of capes and bays.
          complete: He has drawn nine thousand places, and not one is named after him.
          extreme: His name is Ebb. He has already designed the lettering for Port Ebb, and keeps it in his hat.
    bargains:
      - {name: A copyist must be paid to look out of the window., coin: 1}
    overcome: Saint Orrin is now official. Next, Thrale must hear of it as if by accident.
    failed: The chart is locked away. Without paper you will need a witness.
    next: [The Meridian Club, The lantern ball]
    otherwise: The last honest pilot

  - name: The last honest pilot
    scene: >-
      If Hesper Dunn says that she has seen an island, it is there. She has never told a lie, she lost a brother on a
      Thrale ship, and she is somewhere in the dockside gin shops, fighting.
    segments: 6
    approaches:
      - name: Track her from one wrecked bar to the next
        action: Hunt
        background: Law
        effect: Insight
        danger: {name: You ask too many people, kind: complication, clock: Gossip, resist: Insight}
      - name: Go three rounds with her, to be heard
        action: Skirmish
        size: 0
        size_hinders: true
        danger: {name: Broken nose, kind: harm, resist: Force}
        worse: {name: Cracked skull, kind: harm, resist: Force, potent: true}
      - name: Let her brother do the asking
        action: Attune
        item: Spirit lantern
        danger: {name: Salt water in the lungs, kind: harm, resist: Will, item: Spirit lantern}
      - name: Sit up with her and the widows
        action: Consort
        danger: {name: "She agrees, but she is a dreadful liar", kind: complication, clock: Thrale’s doubt, resist: Influence}
    bargains:
      - {name: You match her glass for glass., harm: Blinding hangover}
    overcome: She chalks the island on a table and looks at it hard. Now she can swear that she has seen it.
    failed: She throws you into the street. You will have to go to Thrale cold.
    next: [The Meridian Club, The lantern ball]
    otherwise: The tradesmen’s door

  - name: The Meridian Club
    hint: Cards, cigars and locked doors. For light fingers and sharp eyes
    scene: >-
      Thrale plays cards here every night, and values nothing that he has not taken from somebody. You must lose him
      one share in Saint Orrin, and look sick about it. He is a very bad player.
    segments: 6
    approaches:
      - name: Deal him a hand that even he cannot lose
        action: Finesse
        background: Underworld
        danger: {name: He wonders at his luck, kind: complication, clock: Thrale’s doubt, resist: Finesse}
        worse: {name: Broken fingers, kind: harm, resist: Force}
      - name: Read the table, and signal when to fold
        action: Survey
        background: Law
        danger: {name: A steward stands in your line of sight, kind: opportunity, resist: Insight}
      - name: Play the drunken heir
        action: Sway
        item: Evening clothes
        background: Noble
        danger: {name: A member was at school with the real one, kind: complication, clock: Gossip, resist: Influence}
      - name: Mend his cheating machine for him
        action: Tinker
        position: controlled
        level: great
        secret: true
        danger: {name: It runs better than he remembers, kind: complication, clock: Thrale’s doubt, resist: Finesse}
    questions:
      - name: Why does he keep touching his cuff?
        action: Study
        danger: {name: He catches you staring, kind: complication, clock: Thrale’s doubt, resist: Influence}
        answers:
          weak: It is not nerves.
          diminished: Something in his sleeve clicks.
          complete: He wears a clockwork card holder, and its spring has slipped.
          extreme: >-
            His clockwork card holder has been feeding him the wrong aces for a year. He leaves it with his coat at
            supper.
    bargains:
      - {name: You lose some real money first., coin: 1}
      - {name: You make a scene that the club will dine out on., clock: Gossip}
    overcome: Thrale pockets the share, and pats your cheek. By morning he wants the other ninety-nine.
    failed: You win, catastrophically, and are asked not to come back.
    next: [The assay]
    otherwise: The tradesmen’s door

  - name: The lantern ball
    hint: Masks, rumours and a duel. For charmers, fighters and showmen
    scene: >-
      Three hundred masks on a floating ballroom. Thrale has come as Charity. Before the last waltz he must overhear,
      from three different people, a secret that nobody wants him to know.
    segments: 6
    approaches:
      - name: Beg the worst gossips to tell nobody
        action: Consort
        background: Noble
        item: Evening clothes
        size: 2
        danger: {name: The story comes back with a volcano in it, kind: complication, clock: Thrale’s doubt, resist: Influence}
      - name: Fight a loud duel over the mining rights
        action: Skirmish
        item: Sabre
        background: Military
        danger: {name: Sabre cut, kind: harm, resist: Finesse}
        worse: {name: Pierced lung, kind: harm, resist: Force}
      - name: Blow up a rival’s boat, as if it mattered
        action: Wreck
        position: desperate
        level: great
        item: Blasting oil
        background: Labor
        danger: {name: The watch starts taking names, kind: complication, clock: Gossip, resist: Maneuver}
      - name: Prompt his fortune teller’s spirits
        action: Attune
        position: controlled
        level: great
        secret: true
        danger: {name: The spirits embroider, kind: complication, clock: Thrale’s doubt, resist: Will}
    questions:
      - name: Whom does Thrale listen to?
        action: Survey
        item: Spyglass
        answers:
          weak: Not his wife.
          diminished: He keeps glancing at a striped tent on the stern.
          complete: Madame Sool, the medium. He signs nothing without her.
          extreme: Madame Sool, who has never heard a real spirit, and would repeat every word if she did.
    bargains:
      - {name: Your mask comes off at the wrong moment., clock: Gossip}
    overcome: Charity corners you by the ices, and asks if you know anything about islands.
    failed: The talk of the night is somebody’s hat. Thrale goes home early.
    next: [The assay]
    otherwise: The tradesmen’s door

  - name: The tradesmen’s door
    scene: >-
      With no introduction you are on a bench with thirty other people who have something to sell. Thrale’s secretary
      admits one a day, and has a mastiff for the rest.
    segments: 6
    approaches:
      - name: Climb in, and leave the prospectus on his pillow
        action: Prowl
        item: Climbing gear
        size: 0
        size_hinders: true
        danger: {name: Mauled calf, kind: harm, resist: Maneuver}
      - name: Clear the bench with a word about plague
        action: Command
        size: -1
        danger: {name: The word gets round, kind: complication, clock: Gossip, resist: Will}
      - name: Break his carriage, and stop to help
        action: Wreck
        background: Labor
        effect: Finesse
        item: Sledgehammer
        danger: {name: The coachman finds the saw marks, kind: complication, clock: Thrale’s doubt, resist: Finesse}
      - name: Learn his walk, and be on it
        action: Hunt
        effect: Insight
        danger: {name: He has seen you once too often, kind: complication, clock: Thrale’s doubt, resist: Maneuver}
    bargains:
      - {name: The secretary has a price list., coin: 1}
    overcome: Thrale gives you four minutes, and takes forty.
    failed: Thrale hands your card to a small grey woman, and asks her to find out who you are.
    next: [The assay]
    otherwise: Miss Quill inquires

  - name: The assay
    scene: >-
      Thrale wants the ore tested while he watches. You have a sack of railway ballast, and the widows’ last six
      silver spoons. The assayer, Doctor Vane, has never been known to take a bribe.
    segments: 8
    approaches:
      - name: Doctor the furnace the night before
        action: Tinker
        item: Tool roll
        background: Labor
        potent: true
        danger: {name: The yield is too good to be true, kind: complication, clock: Thrale’s doubt, resist: Insight}
        worse: {name: Burned hands, kind: harm, resist: Finesse}
      - name: Fire the spoons into the rock with a gun
        action: Hunt
        item: Long rifle
        danger: {name: One lump has part of a monogram, kind: complication, clock: Thrale’s doubt, resist: Finesse}
      - name: Hide in the flue, and swap the crucibles
        action: Prowl
        position: desperate
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Seared lungs, kind: harm, resist: Force}
      - name: Argue that the ore proves Vane’s theory
        action: Study
        level: great
        secret: true
        background: Academic
        danger: {name: He wants to publish at once, kind: complication, clock: Gossip, resist: Influence}
    questions:
      - name: What is Vane’s blind spot?
        action: Sway
        item: Forged papers
        danger: {name: He takes you for a briber, kind: position, resist: Influence}
        answers:
          weak: He is vain, though not of his looks.
          diminished: The Academy laughed at him once.
          complete: He predicted silver in those very seas, and was hooted out of the Academy.
          extreme: >-
            He has waited nineteen years to be proved right about silver in those seas. He would find it in a turnip.
    bargains:
      - {name: You promise Thrale a second sample that you do not have., clock: Thrale’s doubt}
      - {name: You palm the bead while it is still hot., harm: Blistered palm}
    overcome: A bright bead rolls out of the crucible. Thrale stops breathing. How will you close the sale?
    failed: Vane pronounces it excellent ballast. Thrale smiles, and sends for Miss Quill.
    next: [The auction, Supper aboard the Prudence]
    otherwise: Miss Quill inquires

  - name: Miss Quill inquires
    scene: >-
      Thrale’s inquiry agent is small, grey and never wrong. In two days she has found your lodgings, your tailor and
      one of the widows. She reports on Friday.
    segments: 8
    approaches:
      - name: Lay her a false trail, ending in a real fortune
        action: Study
        tough: true
        item: Forged papers
        danger: {name: She notices the watermark, kind: complication, clock: Thrale’s doubt, resist: Insight, potent: true}
      - name: Change the report in her bag
        action: Finesse
        position: desperate
        level: great
        danger: {name: Hatpin through the hand, kind: harm, resist: Finesse}
      - name: Watch the watcher, and find her secret
        action: Survey
        item: Spyglass
        background: Law
        danger: {name: She waves at you, kind: opportunity, resist: Insight}
      - name: Introduce her to the other thirty-nine widows
        action: Consort
        size: -1
        danger: {name: She leaves one true line in the report, kind: complication, clock: Thrale’s doubt, resist: Influence}
    bargains:
      - {name: You give up one of your false names., clock: Gossip}
    overcome: Her report says that you are fools who do not know what you own. Thrale is delighted.
    failed: She tells him everything. He orders his gold moved to the country that same night.
    next: [A finder’s fee]
    otherwise: The bullion cart

  - name: The auction
    hint: In public, against bidders of your own. For talkers, watchers and riggers
    scene: >-
      The Exchange is packed. Every bidder but Thrale is a widow in a borrowed hat. He must be run up to everything he
      owns, and not one crown further, and a real sea captain has just walked in.
    segments: 8
    approaches:
      - name: Take the gavel, and play on his pride
        action: Sway
        level: limited
        tough: true
        background: Noble
        danger: {name: "He lowers his paddle, and looks round", kind: complication, clock: Thrale’s doubt, resist: Insight, potent: true}
        worse: {name: Stage fright, kind: harm, resist: Will}
      - name: Conduct the bidding from the gallery
        action: Survey
        level: limited
        size: -1
        danger: {name: A widow bids against herself, kind: complication, clock: Thrale’s doubt, resist: Finesse}
        worse: {name: Splitting headache, kind: harm, resist: Insight}
      - name: Fake a wire from a foreign buyer
        action: Tinker
        level: limited
        tough: true
        item: Tool roll
        danger: {name: The reply comes back too quickly, kind: complication, clock: Thrale’s doubt, resist: Influence}
        worse: {name: Jolted senseless, kind: harm, resist: Insight}
      - name: Get the captain out before he speaks
        action: Skirmish
        position: desperate
        level: limited
        background: Military
        size: -1
        danger: {name: He gets out half a sentence, kind: complication, clock: Thrale’s doubt, resist: Influence}
        worse: {name: Broken teeth, kind: harm, resist: Force}
    bargains:
      - {name: "You faint, for a diversion, on a marble floor.", harm: Concussion}
    overcome: Sold. Thrale signs a draft on his bank, and blots it lovingly.
    failed: The room goes quiet at the wrong moment.
    next: [Five to three]
    otherwise: Knocked down

  - name: Supper aboard the Prudence
    hint: In private, on his own ship. For steady nerves, quick hands and ghosts
    scene: >-
      The deed and a bank draft lie on the cabin table. Thrale means to get your signature and keep both, and there
      are men outside the door. The drowned of six ships stand round the walls, unseen.
    segments: 8
    approaches:
      - name: Let the drowned whisper to him to sign
        action: Attune
        level: limited
        potent: true
        item: Spirit lantern
        danger: {name: One of them says too much, kind: complication, clock: Thrale’s doubt, resist: Will}
        worse: {name: A drowned man’s memories, kind: harm, resist: Will}
      - name: Switch the draft for a blank under the table
        action: Finesse
        level: limited
        danger: {name: He turns the paper to the light, kind: complication, clock: Thrale’s doubt, resist: Influence}
        worse: {name: Sprained wrist, kind: harm, resist: Finesse}
      - name: Toast him until he thinks you a friend
        action: Consort
        level: limited
        danger: {name: He is pouring his into the fern, kind: complication, clock: Thrale’s doubt, resist: Insight}
        worse: {name: Blind drunk, kind: harm, resist: Will}
      - name: Spring a plank, so that he must deal in a hurry
        action: Wreck
        position: desperate
        level: limited
        background: Labor
        size: -3
        danger: {name: Crushed leg, kind: harm, resist: Force}
    bargains:
      - {name: You drink from the glass that he chose for you., harm: Drugged}
    overcome: You row away with his draft in your boot. It is only paper until a bank says otherwise.
    failed: Thrale folds his napkin, and somebody bolts the door.
    next: [Five to three]
    otherwise: A berth on the Prudence

  - name: Five to three
    scene: >-
      The bank shuts in five minutes. The cashier has never seen so large a draft, and would like to send round to Mr
      Thrale, who is across the square at this moment, buying an atlas.
    segments: 8
    approaches:
      - name: Demand the manager, and terrify him
        action: Command
        level: limited
        background: Military
        danger: {name: He sends a messenger by the back door, kind: complication, clock: Thrale’s doubt, resist: Insight}
        worse: {name: Thrown out on your ear, kind: harm, resist: Force}
      - name: Head off every messenger in the square
        action: Hunt
        level: limited
        effect: Maneuver
        size: -2
        danger: {name: One gets as far as the bookshop, kind: complication, clock: Thrale’s doubt, resist: Maneuver}
      - name: Get into the bookshop, and hide the atlases
        action: Prowl
        level: limited
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: Thrale finds one that you missed, kind: complication, clock: Thrale’s doubt, resist: Influence}
    bargains:
      - {name: You tip the cashier like a duke., coin: 2}
    overcome: The gold fills two trunks. The widows are waiting up, and a packet boat sails at six.
    failed: The shutter comes down. Behind you, somebody is turning pages.
    next: [The widows’ kitchen, The morning packet]
    otherwise: Payment stopped

  - name: The bullion cart
    scene: >-
      So much for art. Thrale’s gold is leaving by the north road in an iron cart, with eight outriders, and Thrale
      himself on the box, looking behind him.
    segments: 8
    approaches:
      - name: Drop the toll bridge in front of it
        action: Wreck
        level: great
        background: Military
        item: Blasting oil
        size: -1
        danger: {name: Flying splinters, kind: harm, resist: Maneuver}
      - name: Pick off the harness from the ridge
        action: Hunt
        background: Law
        item: Long rifle
        danger: {name: Thrale sees the flash, kind: complication, clock: Thrale’s doubt, resist: Maneuver}
      - name: Ride underneath, and unbolt the floor
        action: Prowl
        position: desperate
        background: Underworld
        size: 0
        size_hinders: true
        danger: {name: A coin rings on the road, kind: complication, clock: Thrale’s doubt, resist: Finesse}
      - name: Wave it into a customs shed of your own
        action: Sway
        background: Noble
        item: Forged papers
        danger: {name: He knows that voice, kind: complication, clock: Thrale’s doubt, resist: Influence}
    bargains:
      - {name: You hold on when you ought to let go., harm: Torn shoulder}
    overcome: The cart arrives in the country, full of railway ballast.
    failed: The outriders close in, and Thrale has you put in the cart.
    next: [The plain way]
    otherwise: A berth on the Prudence

endings:
  - name: The widows’ kitchen
    won: true
    text: >-
      You count it into forty heaps, and one small one for yourselves. Thrale sails in spring to take possession, in
      one of his own ships. It is well insured.
  - name: The morning packet
    won: true
    text: >-
      You leave the widows their share on the step, and sail with the rest. Years later you see a new atlas. Saint
      Orrin is still in it, and has acquired a bishop.
  - name: A finder’s fee
    won: true
    text: >-
      Believing that he is cheating you, Thrale pays a tenth of your price and has you shown out. It will keep forty
      stoves lit until spring. Miss Quill sends a wreath, for the island.
  - name: The plain way
    won: true
    text: It is only robbery, and nobody will write a song about it. The widows say that the money spends just the same.
  - name: Payment stopped
    won: false
    text: >-
      You still have the draft. It is for the largest sum that any of you will ever hold, and one of the widows uses
      it to stop a gap in her window.
  - name: Knocked down
    won: false
    text: >-
      Thrale keeps his hand in his lap. Saint Orrin goes for ninety thousand crowns to a laundress, who has four, and
      you leave by the window.
  - name: A berth on the Prudence
    won: false
    text: >-
      You wake at sea, signed on as crew. The pumps are rusted solid, and the mate mentions that the ship has just
      been insured.
  - name: Open water
    won: false
    text: The cutter finds two miles of sea and a gull. Thrale has the prospectus framed, and raises the widows’ rent.
