# An original scenario. The format is described in docs/games/violet-packs.md.
name: High Water
premise: >-
  The Hydroelectric Company bought your valley with promises, and left the compensation in the vault
  of the village bank, to be paid out "upon completion". They have since closed the dam, and declared
  the money lost to the flood. It is not lost yet. The water has only reached the war memorial.
assumptions:
  - It is 1959, high in the mountains. Santa Orsola was emptied a week ago, and you were born there.
  - You know every cellar, well and short cut. The Company has a map, a launch and searchlights.
  - The Company's own men mean to fetch the money quietly, on the last night.
  - The water never goes down by itself. Whatever takes time lets it rise.

themes:
  - name: Neighbours
    crimes:
      [Widow Who Would Not Leave, Sexton's Keys, Cousin on the Night Shift, Schoolmistress's List,
       Shepherd's Whistle, Bank Clerk's Grudge, Priest's Silence, Postman's Round, Midwife's Memory]
    threats: [Company Mayor, Paid Cousin, Loose Talk at the Inn, Old Boundary Feud, Looter]
  - name: Cellars & Lanes
    crimes:
      [Way Through the Bakery, Dry Hayloft, Forgotten Well, Ossuary Stair, Wash-House Drain,
       Row of Joined Attics, Cheese Cave, Mill Race, Bell Tower Ladder]
    threats: [Fallen Wall, Rotten Floor, Silted Door, Demolition Charge, Collapsing Roof]
  - name: Company Papers
    crimes:
      [Surveyor's Pass, Flooding Schedule, Engineer's Hard Hat, Salvage Permit, Altered Gauge Book,
       Telegram from Head Office, Geologist's Warning, Payroll Stamp, Visitor's Badge]
    threats: [Site Manager, Checkpoint, Auditor from Milan, Cancelled Pass, Company Detective]
  - name: Boats & Ropes
    crimes:
      [Wine Vat Raft, Muffled Oars, Hay Cableway, Bell Rope, Tractor Inner Tubes, Cattle Trough Punt,
       Block and Tackle, Mule Who Swims, Line Across the Square]
    threats: [Company Launch, Floating Timber, Sprung Plank, Undertow, Cut Mooring]
  - name: Pumps & Powder
    crimes:
      [Fire Brigade Pump, Quarry Dynamite, Milk Churn Helmet, Organ Bellows, Blacksmith's Drill,
       Sandbag Wall, Carbide Lamp, Garden Hose Airline, Car Jack]
    threats: [Damp Fuse, Choked Pump, Burst Main, Live Cable, Bad Air]
  - name: Night & Weather
    crimes:
      [Valley Fog, Moonless Hour, Thunder for Cover, Gap in the Searchlights, Ghost Bell,
       Feast Day Fireworks, Lookout on the Ridge, Slack Water, Smoke from the Stubble]
    threats: [Searchlight, Cloudburst, Full Moon, Snowmelt, Early Dawn]

traits:
  - name: Born Here
    effects:
      - {do: dice, count: 2}
      - {do: calm}
  - name: Let It Flood
    effects:
      - {do: weaken, per: {count: marks, named: Water}, most: 3}
      - {do: dice, per: {count: marks, named: Water}, most: 8}

character_traits:
  - name: Stubborn
    effects:
      - {do: widen, count: 2, pick: lowest}
  - name: Homesick
    effects:
      - {do: dice, count: 4, cost: [{do: lose_crime}]}
  - name: Sure-Footed
    rules:
      - on: crime_made
        if: [{count: set_dice, at_least: 3}]
        limit: 1
        effects: [{do: weaken}]
  - name: Devout
    effects:
      - do: choose
        options:
          - {do: house_dice, count: -4}
          - {do: widen, who: crew, pick: lowest}

pressure:
  name: Cold to the Bone
  text: >-
    While anyone is under Pressure, the Rogue who acts must make a set as good as the opposition's
    best, or the cold gets in.
  pressured_lose: nothing
  effects: [{do: wear, count: 1, pick: each}]
  rules:
    - {on: pressure_lands, limit: 2, effects: [{do: mark, named: Water}]}

rules:
  - {on: scene_begins, effects: [{do: mark, named: Water}]}

phases:
  - name: The New Houses
    act: opening
    actions: C
    payout: false
    play_every_action: true
    scene: >-
      Forty concrete boxes on a north slope, all the same, with a view of the place where you used to
      live. Tonight you can still see your own roof. Show us what you carried up here, and what you
      had to leave.
    threats: [Resettlement Officer, First Rent Demand, Frightened Mother, Job Offer from the Company]

  - name: The Dam
    act: scheming
    actions: RR
    scene: >-
      Two hundred metres of new concrete, with a hut on top. If the bottom sluice were to stick open
      for a night, the main street would stay dry. If not, you had better be able to hold your breath.
    threats: [Duty Engineer, Gauge Reader, Guard Post, Telephone to Head Office]
    objectives:
      - {name: Learn the Schedule, pips: [1, 3], need: RR}
      - name: Jam the Sluice
        pips: [5]
        need: 5
        count: widest_set
        optional: true
        reward: [{do: mark, named: Water, count: -1}]
      - name: Hide a Boat
        pips: [4, 6]
        need: RRR
        optional: true
        reward: [{do: gain_crime, count: 4, face: 4, named: The Ferryman's Skiff}]
        penalty: [{do: house_dice, count: 2}]
    next:
      - to: Main Street
        if: [{count: met, named: Jam the Sluice}]
        text: The sluice roars all night, and the lake stands still.
      - to: Over the Roofs
        text: By dusk there are fish in the schoolroom.

  - name: Main Street
    act: scheming
    actions: C
    scene: >-
      Ankle deep, and every door standing open. You can walk to the bank as you did on market days.
      But the Company has noticed its gauges, and has sent men down with lamps.
    threats: [Patrol with Lamps, Company Detective, Barking Dog]
    effects: [{do: threat, count: 3, face: 3, named: Patrol with Lamps}]
    objectives:
      - {name: Go from Door to Door, pips: [1, 2], need: RRR}
    crew_chooses: true
    next:
      - to: The Vault Door
        text: Pump out the bank, and go in by the front.
      - to: The Crypt
        text: Dive under the church, and come up through the floor.

  - name: Over the Roofs
    act: scheming
    actions: C
    scene: >-
      Santa Orsola is a field of chimneys. You steer by whose they were. The searchlight on the dam
      goes round once a minute, and the current is pulling towards the intake.
    threats: [Searchlight, Undertow, Company Launch]
    effects: [{do: house_dice, count: 2, per: {count: marks, named: Water}}]
    objectives:
      - {name: Row Between the Chimneys, pips: [4, 6], need: RRR}
    crew_chooses: true
    next:
      - to: The Vault Door
        text: Pump out the bank, and go in by the front.
      - to: The Crypt
        text: Dive under the church, and come up through the floor.

  - name: The Vault Door
    act: caper
    actions: 1+CC
    sequential: true
    ends_job: true
    scene: >-
      Sandbag the steps, start the pump, and get through nine inches of Swiss steel before the
      Company's launch ties up at the balcony. It is slow and loud, and every hand is needed.
    threats: [Company Launch, Choked Pump, Damp Fuse]
    effects:
      - {do: threat, per: {count: marks, named: Water}, most: 4, face: 4, named: Company Launch}
      - do: threat
        if: [{count: rogues, at_least: 4}]
        count: 5
        face: 6
        named: Searchlight
        also: [{do: need, named: Blow the Door}]
      - {do: need, named: Answer the Challenge, count: 13, if: [{count: rogues, at_least: 5}]}
    objectives:
      - name: Hold Back the Lake
        pips: [2, 4]
        need: RRRRR
        reward: [{do: house_dice, count: -1, per: {count: rogues}}]
      - {name: Answer the Challenge, pips: [3], need: 2+RRRRR}
      - {name: Blow the Door, pips: [5, 6], need: 5, count: widest_set}

  - name: The Crypt
    act: caper
    actions: 1+CC
    sequential: true
    scene: >-
      The bank was built on the old charnel house, and its floor is only brick. It is thirty feet
      down, in the dark, among your own great-grandparents. Nobody will see you. Nobody could help.
    threats: [Bad Air, Silted Door, Undertow]
    effects:
      - do: threat
        if: [{count: rogues, at_least: 4}]
        count: 4
        face: 5
        named: Bad Air
        also: [{do: need, named: One Long Breath}]
      - {do: need, named: Haul Up the Boxes, count: 13, if: [{count: rogues, at_least: 5}]}
    rules:
      - on: action_begins
        if: [{count: marks, named: Water, at_least: 4}]
        effects: [{do: dice, count: -1}]
    objectives:
      - {name: Find the Stair, pips: [1, 2], need: RRRRR}
      - name: One Long Breath
        pips: [6]
        need: 5
        count: widest_set
        reward: [{do: weaken, count: 2, pick: highest}]
      - {name: Haul Up the Boxes, pips: [3, 4], need: 3+RRRRRR}

bail:
  name: The Last Bell
  actions: R
  scene: >-
    The water closes over the bank as you push off, and sets the church bell swinging. Let the lake
    have the tools, the ropes and the evidence. You are away when no Crime and no Threat is left.
  threats: [Launch at Full Throttle, Carabinieri on the Shore, Overloaded Boat, Wet Banknotes]

failed_bail:
  name: Sink or Swim
  actions: 1
  scene: >-
    The lake has it now. Make for the shore, and leave no Crime and no Threat afloat behind you.
  threats: [Dragging Party, Pull of the Intake, Roll Call at the New Houses, Cramp]

epilogue:
  better: >-
    Every household finds an envelope, correct to the lira, with interest. Tell us where you build,
    and which way the windows face.
  same: It dries out to about what you spent. Tell us what else you brought up from the village.
  worse: The Company sends a bill for the search. Tell us what you see when the lake is low.
  twist: At the bottom of the last box is a geologist's report on the mountain. The House reads it out.

gallery:
  - {name: Nonna Piera, traits: [Stubborn, Calm, Devout]}
  - {name: Tullio the Ferry, traits: [Sure-Footed, Dependable, Cordial]}
  - {name: Maestra Ines, traits: [Meticulous, Planner, Homesick]}
  - {name: Three-Finger Gino, traits: [Expert, Aggressive, Stubborn]}
  - {name: Sister Fosca, traits: [Devout, Innocent, Determined]}
  - {name: Little Eel, traits: [Speedy, Sure-Footed, Sneaky]}
  - {name: Ragionier Bassi, traits: [Greedy, Specialist, Cautious]}
  - {name: The American, traits: [Homesick, Competitive, Facets]}
  - {name: Marta Goatherd, traits: [Creative, Vengeful, Laid-Back]}
  - {name: Engineer Sala, traits: [Treacherous, Ruthless, Witty]}
