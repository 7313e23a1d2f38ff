# The scenario of the rulebook. Its numbers are the book's; the words and names are ours.
# The format is described in docs/games/violet-packs.md.
name: Leaded Gasoline
premise: >-
  The sixties are running out, and so is the work. The car plant has shut its gates. Across the
  border, a government is quietly paying to ship its own factories abroad, and it is paying in gold,
  by the truckload. You built those trucks. You mean to take one.
assumptions:
  - You live in one country. The gold is in the one next door.
  - You are working people. You may have a union, a parish or a club behind you, but never a badge.
  - A syndicate or two already works this ground, and will not welcome amateurs.
  - You cannot pay for the job yourselves. Whoever backs you is richer than you and wants other things.
  - Computers are new, enormous, and can do whatever the story needs.
  - A fraction of this haul would change every life on your street.

themes:
  - name: Contacts
    crimes:
      [Shop Steward's Favour, Cousin in Customs, Bookie Who Owes Us, Night Porter, Retired Fence,
       Switchboard Operator, Dockers' Committee, Bishop's Driver, Tipsy Reporter, Embassy Cook,
       Old Cellmate, Banker's Typist, Friendly Pawnbroker, Strike Fund Treasurer]
    threats:
      [Paid Informer, Jilted Fixer, Syndicate Collector, Talkative In-Law, Company Spy,
       Blackmailer, Patron's Nephew]
  - name: Locations
    crimes:
      [Shuttered Paint Shop, Room Above the Bakery, Disused Tram Shed, Vineyard Cellar, Bathhouse Locker,
       Projection Booth, Lock-Keeper's Hut, Seaside Boarding House, Flooded Quarry, Rooftop Pigeon Loft,
       Back of the Laundry, Unfinished Metro Stop, Hunting Cabin, Scrapyard Office]
    threats:
      [Nosy Landlady, Changed Locks, Stakeout Van, Building Inspector, Dawn Raid, Guard Dogs,
       Rival Squatters]
  - name: Deception & Infiltration
    crimes:
      [Forged Passports, Supporters' Scarves, Borrowed Cassock, Press Cards, Sham Wedding Party,
       Gas Board Overalls, Rubber Stamp Collection, Second Set of Books, Brass Band Cover,
       False Moustache, Ministry Letterhead, Decoy Convoy, Referee's Kit, Watertight Alibi]
    threats:
      [Sharp-Eyed Clerk, Wanted Poster, Undercover Sergeant, Slipping Accent, Old Schoolmate,
       Papers Please, The Real Inspector]
  - name: Cars & Gadgets
    crimes:
      [Souped-Up Bread Van, Swivelling Number Plates, Factory Prototype, False-Bottomed Hearse,
       Cutting Torch, Stolen Tow Truck, Bag of Caltrops, Twin Scooters, Reinforced Springs,
       Home-Made Smoke Pots, Team Coach, Police Radio, Magnetic Crane, Rally Coupé]
    threats:
      [Cracked Radiator, Sugar in the Tank, Armoured Escort, Tracking Beacon, Impound Lot,
       Bald Tyres, Motorcycle Patrol]
  - name: Computers & Security
    crimes:
      [Doctored Punch Cards, Tapped Teleprinter, Duplicate Keys, Night Shift Password,
       Swapped Tape Reel, Guard Rota, Wiring Diagram, Bypassed Alarm, Moonlighting Programmer,
       Pulled Fuse, Phantom Work Order, Signal Box Override, Stethoscope, Moth in the Relay]
    threats:
      [Silent Alarm, Zealous Engineer, Audit Printout, Backup Generator, Tapped Line,
       Time Lock, Security Drill]
  - name: Driving & Scouting
    crimes:
      [Smugglers' Pass, Timed Dry Run, Kid on a Bicycle, Army Survey Maps, Towpath Shortcut,
       Handbrake Turn, Bell Tower Lookout, Milk Round, Level Crossing Timetable, Storm Drain Route,
       Crop Duster's Photos, Fuel Cache, Midnight Ferry, Taxi Rank Gossip]
    threats:
      [Roadblock, Unmarked Saloon, Spotter Plane, Washed-Out Bridge, Match-Day Gridlock,
       Mountain Fog, Highway Police]

traits:
  - name: Lead to Gold
    text: After rerolls, each 6 stays and adds a new die. A new 6 does the same.
    explodes: 6
  - name: Getaway Drive
    text: >-
      Roll the House's pool with your own die, up to the borrowing limit. The House keeps its pool,
      and you must use every die.
    borrows_house_dice: true
    uses_every_die: true

pressure:
  name: Hot Pursuit
  text: >-
    While anyone is under Pressure, the Rogue who acts must make a set as good as the
    opposition's best. Otherwise the Pressure spreads to another Rogue and everyone under it loses
    their lowest Crime. With nobody left to reach, everyone loses their highest.
  when: outrolled
  spreads: true
  pressured_lose: lowest
  cornered_lose: highest

phases:
  - name: Life, Such As It Is
    act: opening
    actions: 1
    payout: false
    play_every_action: true
    scene: >-
      No whistle blows in the morning any more. The organisers are in prison, the neighbours with
      savings have gone, and the rest of you are selling the furniture. Show us an ordinary day.
      When you have seen enough of it, one of you takes the Action.
    threats: [Rent Collector, Beat Constable, Local Toughs, Old Grudge, Pawn Ticket Due]

  - name: The Job
    act: opening
    actions: R
    payout: false
    play_every_action: true
    scene: >-
      Word arrives of the gold. It travels with a thin escort, because officially it does not exist.
      It travels on the day your two countries meet at football. And every traffic light on its way
      obeys a single computer, which has a flaw. How does each of you take the news, and what are
      you good for?
    threats: [Favour Called In, Divided Loyalties, False Friend, Buried Secret, Former Partner]

  - name: Securing a Patron
    act: opening
    actions: C
    payout: false
    scene: >-
      A job this size needs money up front. Find someone who has it, and show them enough of the plan
      to open their wallet, but too little to do it without you.
    threats: [Rival Crew, Wary Syndicate, Empty Pockets, Loan Shark, Eavesdropper]
    objectives:
      - {name: Secure Patronage, pips: [1, 2, 3, 4, 5, 6], need: 4, count: distinct_faces}
      - {name: Keep the Plan Secret, pips: [1, 3], need: 3}

  - name: Assembling the Heist
    act: scheming
    actions: RR
    scene: >-
      Six things need doing and there is no time for six. Each that you finish makes one step of the
      Caper easy. Each that you leave will come looking for you.
    threats: [Government Agents, Rival Saboteurs, Foreign Police, Restless Patron]
    objectives:
      - {name: Obtain Foreign Contacts, pips: [1], need: 6, optional: true}
      - {name: Secure a Foreign Safehouse, pips: [2], need: 6, optional: true}
      - {name: Infiltrate Football Supporters, pips: [3], need: 6, optional: true}
      - {name: Prepare the Getaway Cars, pips: [4], need: 6, optional: true}
      - {name: Prepare Traffic Disruption, pips: [5], need: 6, optional: true}
      - {name: Map the Escape Route, pips: [6], need: 6, optional: true}

  - name: Border Crossing
    act: scheming
    actions: C
    scene: >-
      Everything that you have begged, built and stolen has to pass one striped barrier, and your
      enemies know which. Tell us how each of you gets across, and with what.
    threats: [Border Patrol, Ambush, Breakdown, Wrong Turning, Endless Queue]
    objectives:
      - {name: Cross the Border, pips: [1, 2, 3, 4, 5, 6], need: RRRR}

  - name: The Job
    act: caper
    actions: 3+CC
    sequential: true
    discounted_need: 2
    scene: >-
      Kick-off. Stop the city, find the convoy, get past its guards, shift the gold under cover, start
      every engine and drive for home. It has to go in that order, and all of it has to go right.
    threats: [Traffic Jam, Sirens Behind, Syndicate Gunmen, Road Works, Impatient Patron]
    objectives:
      - {name: Lockdown Traffic, pips: [5], need: RR, discount: Prepare Traffic Disruption}
      - {name: Intercept Convoy, pips: [1], need: RR, discount: Obtain Foreign Contacts}
      - {name: Handle Security, pips: [3], need: RR, discount: Infiltrate Football Supporters}
      - {name: Execute Transfer, pips: [2], need: RR, discount: Secure a Foreign Safehouse}
      - {name: Engine Check, pips: [4], need: RR, discount: Prepare the Getaway Cars}
      - {name: Pedal to the Metal, pips: [6], need: RR, discount: Map the Escape Route}

bail:
  name: Play Us Out
  actions: R
  scene: >-
    Your side lost the match and you could not care less: the springs are groaning with gold. Now
    cover your tracks. You are home free when no Crime and no Threat is left on the table.
  threats: [Last Checkpoint, Double-Crossing Patron, Pile-Up Ahead, Dogged Detective, Blown Gasket]

failed_bail:
  name: Cut and Run
  scene: >-
    It is over, and all that is left to steal is yourselves. Get rid of every Crime and shake off
    every Threat, with whatever Actions and Flashes you still have.
  threats: [Dragnet, Furious Patron, Closed Border, Face in the Papers, Bloodhounds]

epilogue:
  better: There is more than enough. Tell us what changes, for you and for your street.
  same: When everyone has been paid, you are where you began. Tell us about your ordinary day.
  worse: You owe your patron, who does not forget. Tell us how they come to collect.
  twist: But somebody has one more card to play. The House tells us who, and cuts to black.

gallery:
  - {name: Charlie, traits: [Smartass, Deceitful, Witty]}
  - {name: Lorna, traits: [Planner, Cautious, Cordial]}
  - {name: Henrietta, traits: [Romantic, Creative, Laid-Back]}
  - {name: Nimue, traits: [Determined, Specialist, Innocent]}
  - {name: Rosa Beckerfrau, traits: [Aggressive, Vengeful, Proud]}
  - {name: Butch Bill, traits: [Competitive, Speedy, Pessimist]}
  - {name: Coco, traits: [Thrill-Seeker, Optimist, Restless]}
  - {name: Maggie Peach, traits: [Calm, Sneaky, Dependable]}
  - {name: Dice, traits: [Facets, Ruthless, Idealist]}
  - {name: Vicky Stacks, traits: [Meticulous, Expert, Kindly]}
  - {name: Camp Freda, traits: [Treacherous, Greedy, Selfish]}
