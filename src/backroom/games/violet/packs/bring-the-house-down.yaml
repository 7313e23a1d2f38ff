# An original scenario. The format is described in docs/games/violet-packs.md.
name: Bring the House Down
premise: >-
  Nobody at the Municipal Opera has been paid since Easter. The Governor says that the pension fund
  is empty, and his wife has a new necklace of forty-one diamonds. On Saturday she will wear it to
  the gala, and for one act, while she is on stage to be thanked, it will be in your theatre. There
  are forty-one of you on the payroll.
assumptions:
  - It is 1926, in a port that used to be rich. The lights are electric and everything else is rope.
  - You work backstage, in the pit or in the last row of the chorus. Nobody important knows your face.
  - You know every trap, stair and speaking tube in the building, and very little about crime.
  - Every pistol that you can lay hands on fires blanks. The Governor's guards have the other kind.
  - Nothing stays secret in a theatre. The most that you can hope for is a better rumour.
  - Whatever happens, the show goes on. If it stops, they lock the doors.

themes:
  - name: Gossip & Favours
    crimes:
      [Stage Door Keeper's Nod, Diva's Diary, Usher Who Hears Everything, Hired Applause,
       Critic's Bar Bill, Lady's Maid on Our Side, Tenor's Other Wife, Free Seats for the Sergeant,
       Rumour of a Ghost, Florist's Order Book, Jeweller's Apprentice, Chorus Sworn to Silence]
    threats:
      [Jealous Understudy, Society Columnist, Anonymous Letter, Talkative Baritone, Manager's Pet,
       Lovesick Lieutenant]
  - name: Wigs & Wardrobe
    crimes:
      [Footman's Livery, Pocket in the Bustle, Second-Best Beard, Guardsman's Greatcoat,
       Loosened Clasp, Spare Archbishop, Hollow Wig, Greasepaint Scar, Nine-Second Change,
       Matching Masks, Borrowed Medals, Laundry Hamper]
    threats:
      [Wardrobe Inventory, Split Seam, Real Archbishop, Telltale Greasepaint, Suspicious Dresser,
       Missing Glove]
  - name: Props & Paint
    crimes:
      [Chandelier Glass, Canvas Wall, Rubber Dagger, Swan with a Lid, Painted Safe Door,
       Wax Impression, Pint of Stage Blood, Plaster Bust, Twin Jewel Case, Trick Goblet,
       Forged Receipt, Cardboard Sentry]
    threats:
      [Wet Paint, Insurance Valuer, Mislaid Prop, Jeweller's Eyeglass, Bailiffs in the Scene Dock,
       Theatre Cat]
  - name: Ropes & Traps
    crimes:
      [Greased Trapdoor, Flying Harness, Sandbag on a Slipknot, Catwalk Over the Box,
       Bricked-Up Stair, Dumb Waiter, Cloud Machine, Unbolted Skylight, Spare Counterweight,
       Crawlway Under the Pit, Revolving Stage, Canal Door]
    threats:
      [Frayed Line, Fire Inspector, Jammed Winch, Sentry in the Flies, New Padlock, Flooded Cellar]
  - name: Lights & Smoke
    crimes:
      [Wandering Spotlight, Tired Fuse, Flash Powder, Knee-Deep Fog, Angled Mirror, Magic Lantern,
       Extra Blackout, Paper Snowstorm, Shadow on the Gauze, Signal Lamp, Unscripted Sunset,
       Key to the Switch Room]
    threats:
      [Press Photographer, House Lights, Opera Glasses, Smell of Burning, Watchman's Lantern,
       City Electrician]
  - name: Music & Timing
    crimes:
      [Sixteen Extra Bars, Cymbal Crash on Cue, Empty Cello Case, Doctored Prompt Book,
       Endless Death Scene, Thunder Sheet, Planted Encore, Whistled Signal, Very Slow Conductor,
       Early Interval Bell, Gramophone Alibi, National Anthem]
    threats:
      [Guest Conductor, Cut Aria, Sudden Hush, Early Curtain, Missed Cue, Governor's Pocket Watch]

traits:
  - name: Once More, with Feeling
    text: Before you roll, each of your Crimes gains a die, up to six.
    widens_crimes: 1
  - name: The Chandelier
    text: >-
      Down it comes. Every Threat loses two dice, and in the confusion you roll one more die for each
      of your Crimes.
    weakens_threats: 2
    dice_per_crime: 1

pressure:
  name: Stage Whispers
  text: >-
    While anyone is under Pressure, people talk, however well you roll. After each of the
    House's turns, everyone under Pressure loses two dice from their highest Crime, and the House gains
    two for each of them.
  when: always
  pressured_lose: highest
  dice_lost: 2
  house_gains: 2

phases:
  - name: Pay Day
    act: opening
    actions: C
    payout: false
    play_every_action: true
    scene: >-
      The envelopes are handed out as usual, and as usual each holds a note of thanks. Someone has
      pinned the society page to the call board, with the necklace ringed in eyebrow pencil. Show us
      your corner of the theatre, and the moment at which you start counting diamonds.
    threats: [Landlord at the Stage Door, Company Manager, Unpaid Butcher, Offer from a Rival House,
              Bad Conscience]

  - name: Rehearsals
    act: scheming
    actions: 1+RR
    scene: >-
      Five days, and two productions to get ready on one stage. The company has to be told something,
      and soon. Whatever else you rehearse will be easy on the night. Whatever you skip, you will be
      making up in front of two thousand people.
    threats: [Governor's Secretary, Closed Rehearsal, Diva's Tantrum, Plain-Clothes Music Lover]
    objectives:
      - {name: Win Over the Company, pips: [1, 2], need: RR}
      - {name: Copy the Necklace, pips: [2, 3], need: RR, optional: true}
      - {name: Rig the Trapdoor, pips: [4], need: 1+R, optional: true}
      - {name: Rewrite the Storm, pips: [5, 6], need: RR, optional: true}

  - name: The Censor Attends
    act: scheming
    actions: C
    scene: >-
      He sits alone in row F for the dress rehearsal, with the approved libretto and a ruler. He would
      like to know why the storm is four minutes longer, and what the swan is for. Every department
      had better have an answer.
    threats: [Blue Pencil, Censor's Clerk, Second Inspection, Awkward Question]
    objectives:
      - {name: Explain Everything, pips: [1, 2, 3, 4, 5, 6], need: 5, count: distinct_faces}
      - {name: Account for the Swan, pips: [3], need: R}

  - name: Gala Night
    act: caper
    actions: CC
    sequential: true
    discounted_need: 5
    scene: >-
      Beginners, please. In the last act the Governor's wife will be led on as the Spirit of the City,
      and the storm will break. Get her on her mark, put out the lights, drop her nine feet on to a
      mattress, change the necklace and have her back up in time for the applause.
    threats: [Guards in the Wings, Governor on His Feet, Locked Pass Door, Chief of Police]
    objectives:
      - {name: Get Her on Her Mark, pips: [1], need: RRR}
      - {name: Cue the Storm, pips: [5, 6], need: 3+RRRR, discount: Rewrite the Storm}
      - {name: Spring the Trap, pips: [4], need: 3+RR, discount: Rig the Trapdoor}
      - {name: Make the Switch, pips: [3], need: 3+RRR, discount: Copy the Necklace}

bail:
  name: Strike the Set
  actions: R
  scene: >-
    Eleven curtain calls, and she takes them all in chandelier glass. By morning somebody will look
    closely. Until then you are stagehands clearing a stage, and there is nothing that you do faster.
    Leave no Crime and no Threat behind you.
  threats: [Chipped Diamond, Search at the Stage Door, Admirer with a Badge, Late Supper Party,
            Inspector in the Stalls]

failed_bail:
  name: Exit, Pursued
  actions: 1
  scene: >-
    The orchestra falls silent, one desk at a time. Somebody is asking for a list of the staff. Burn
    the prompt book, lose the costumes and get out by the canal, with no Crime and no Threat left.
  threats: [Locked Exits, Roll Call, Harbour Police, Face on the Poster, Governor's Dogs]

epilogue:
  better: >-
    There is a diamond for everyone, and enough over to buy the building. Tell us what you put on
    first, and who gets the Governor's box.
  same: >-
    Once the fence has had his share, it comes to your back pay, almost to the penny. Tell us about
    Monday's rehearsal.
  worse: >-
    The Opera goes dark, and the company scatters owing rent. Tell us where you are working now, and
    what you still hum.
  twist: >-
    Then flowers arrive, with a card from someone who saw it all and would like a repeat performance.
    The House reads out the name. Curtain.

gallery:
  - {name: Ottilie Cue, traits: [Planner, Calm, Meticulous]}
  - {name: Big Anselm, traits: [Aggressive, Dependable, Kindly]}
  - {name: Madame Zaza, traits: [Proud, Witty, Vengeful]}
  - {name: Pins, traits: [Sneaky, Creative, Cautious]}
  - {name: Fausto Fortissimo, traits: [Romantic, Competitive, Greedy]}
  - {name: Second Swan, traits: [Innocent, Speedy, Ruthless]}
  - {name: Sparks Okonedo, traits: [Expert, Thrill-Seeker, Restless]}
  - {name: Old Triangle, traits: [Laid-Back, Pessimist, Specialist]}
  - {name: Ilka Understudy, traits: [Determined, Treacherous, Optimist]}
  - {name: Gluepot, traits: [Facets, Deceitful, Idealist]}
  - {name: Box Office Bruno, traits: [Cordial, Selfish, Smartass]}
