# What a scoundrel is made from. `basics` includes it.
extends: crews

heritages: [River-born, Old city, Hill country, The salt islands, Overseas, Foundling]

vices: [Faith, Gambling, Luxury, Obligation, Pleasure, Stupor, Weird]

items:
  - {name: Knife, kind: Weapons}
  - {name: Pistol, kind: Weapons}
  - {name: Heavy weapon, load: 2, kind: Weapons}
  - {name: Armor, load: 2, armor: 1}
  - {name: Heavy armor, load: 5, armor: 2}
  - {name: Housebreaking kit, kind: Gear}
  - {name: Rope and grapnel, load: 2, kind: Gear}
  - {name: Dark lantern, kind: Gear}
  - {name: Hand tools, kind: Tools}
  - {name: Crowbar and powder, load: 2, kind: Tools}
  - {name: Papers, kind: Documents}
  - {name: Disguise, kind: Supplies}
  - {name: Chalk and candles, kind: Implements}

playbooks:
  - name: Jackdaw
    text: A climber and a thief, who has never used a front door.
    trigger: You met a challenge by stealth or by nimbleness.
    actions: {prowl: 2, finesse: 1}
    friends: ["Soot, a master sweep", "Mrs Garland, a pawnbroker", "Linnet, a steeplejack", "Constable Orr", "Bram, a locksmith’s son"]
    items:
      - {name: Lockpicks, load: 0, fine: true, kind: Gear}
      - {name: Climbing gear, fine: true, kind: Gear}
      - {name: Felt shoes, load: 0}
      - {name: Glass cutter, kind: Tools}
      - {name: Bag of soot, kind: Supplies}
    abilities:
      - {name: Head for heights, grants: {gives: dice, to: action, actions: Prowl, when: "you are off the ground"}}
      - name: Never there
        grants:
          - {gives: armor-avoid, against: complication, when: "you would be seen or heard"}
          - {gives: armor-push, actions: [Prowl, Finesse]}
      - {name: Unhurried fingers, grants: {gives: effect, to: action, actions: Finesse, position: controlled}}
      - {name: No way down, grants: {gives: dice, to: action, position: desperate, resist_dice: -1}}
      - {name: Step where I step, grants: {gives: lead-stress, amount: 1, actions: Prowl}}
      - {name: Through the keyhole, grants: {gives: feat, actions: Prowl, when: "get through any gap that would pass your head"}}
      - {name: Something shiny, grants: {gives: stash, amount: 2, to: downtime}}

  - name: Anvil
    text: The one who stands in the doorway, or removes it.
    trigger: You met a challenge by force, or by standing your ground.
    actions: {skirmish: 2, wreck: 1}
    friends: ["Corporal Dunn, an old comrade", "Big Hester, a publican", "Mr Sayle, a fight promoter", "Sister Maud, a nurse", "Grice, a bailiff"]
    items:
      - {name: Sledgehammer, load: 2, fine: true, kind: Tools}
      - {name: Sabre, fine: true, kind: Weapons}
      - {name: Knuckle irons, load: 0, kind: Weapons}
      - {name: Door wedges, kind: Gear}
      - {name: Flask of navy rum, load: 0}
    abilities:
      - name: Built to be hit
        grants:
          - {gives: armor-reduce, against: harm, attribute: prowess}
          - {gives: armor-push, actions: [Skirmish, Wreck]}
      - {name: Get behind me, grants: {gives: dice, to: protect}}
      - {name: Finds the weak brick, grants: {gives: effect, to: action, actions: Wreck, when: "you break a wall, a door or a machine"}}
      - {name: Had worse, grants: {gives: harm-eased}}
      - {name: Full marching order, grants: {gives: load, amount: 2}}
      - name: Knits like a dog
        grants:
          - {gives: healing}
          - {gives: dice, to: recover}
      - {name: Hold the bridge, grants: {gives: feat, actions: Skirmish, when: "keep a whole gang from passing you"}}

  - name: Cuckoo
    text: Welcome in every house, under one name or another.
    trigger: You met a challenge by charm or by pretense.
    actions: {sway: 2, consort: 1}
    friends: ["Aunt Perpetua, a dowager", "Jolyon, a gambler", "Madame Sere, a dressmaker", "Mr Tace, a butler", "Captain Lisle, a former fiancé"]
    items:
      - {name: Forged papers, fine: true, kind: Documents}
      - {name: Evening clothes, load: 0, fine: true, kind: Supplies}
      - {name: Paste jewels, load: 0}
      - {name: Sleeping drops, kind: Supplies}
      - {name: Sword cane, kind: Weapons}
    abilities:
      - {name: One of the family, grants: {gives: dice, to: action, actions: [Sway, Consort], when: "they take you for someone else"}}
      - name: Surely a misunderstanding
        grants:
          - {gives: armor-avoid, attribute: resolve, when: "you would be doubted"}
          - {gives: armor-push, actions: [Sway, Consort]}
      - {name: Once played the part, grants: {gives: best-action, stress: 2}}
      - {name: Hears everything, grants: {gives: effect, to: gather, actions: Consort}}
      - {name: A word in the right ear, grants: {gives: result, to: reduce-heat}}
      - {name: On account, grants: {gives: result, to: asset}}
      - {name: Old scores, grants: {gives: xp-trigger, when: "You made a fool of someone who once looked down on you."}}

  - name: Sexton
    text: You listen to the dead, who are glad of the company.
    trigger: You met a challenge by learning, or with the help of the dead.
    actions: {attune: 2, study: 1}
    friends: ["Canon Whitlow", "Ada Marsh, who drowned", "Mr Lyle, a bookseller", "Doctor Prewitt, a former colleague", "Moth, a mortuary boy"]
    items:
      - {name: Spirit lantern, fine: true, kind: Implements}
      - {name: Reference books, fine: true, kind: Documents}
      - {name: Hand bell, kind: Implements}
      - {name: Stoppered jar, kind: Implements}
      - {name: Two pennies, load: 0}
    abilities:
      - {name: Bedside manner, grants: {gives: dice, to: action, actions: Attune, when: "you deal with a ghost that you can name"}}
      - name: Salt in the pockets
        grants:
          - {gives: armor-avoid, attribute: resolve, when: "the danger is not of the living"}
          - {gives: armor-push, actions: [Attune, Study]}
      - {name: The old offices, text: "You begin with one ritual.", grants: {gives: rituals}}
      - {name: Heard it all before, grants: {gives: dice, to: resist, attribute: resolve}}
      - {name: Ask the walls, grants: {gives: dice, to: gather, actions: [Attune, Study]}}
      - {name: Prefers them living, grants: {gives: healer}}
      - {name: Reads in bed, grants: {gives: project-ticks, amount: 2, when: "the project is a study or an inquiry"}}

  - name: Wright
    text: A mechanic, who knows that whatever was put together comes apart.
    trigger: You met a challenge with a tool, a device or an explosion.
    actions: {tinker: 2, wreck: 1}
    friends: ["Gaffer Holt, a foreman", "Ines, a watchmaker", "Sump, a scrap dealer", "Miss Faraway, an inventor", "Rudd, a union man"]
    items:
      - {name: Tool roll, fine: true, kind: Tools}
      - {name: Blasting oil, fine: true, kind: Tools}
      - {name: Clockwork timer, kind: Tools}
      - {name: Smoked goggles, load: 0}
      - {name: Screw jack, load: 2, kind: Tools}
    abilities:
      - {name: Knows the maker, grants: {gives: effect, to: action, actions: Tinker, when: "you work on a lock or an engine"}}
      - name: Measured twice
        grants:
          - {gives: armor-avoid, attribute: prowess, when: "a machine, a trap or a fire would do it"}
          - {gives: armor-push, actions: [Tinker, Wreck]}
      - {name: Patent pending, text: "You begin with one design.", grants: {gives: result, to: craft}}
      - {name: Brought a spare, grants: {gives: free-assists, amount: 2}}
      - {name: Works nights, grants: {gives: dice, to: project, actions: [Tinker, Study]}}
      - {name: Splints and stitches, grants: {gives: healer}}
      - {name: A soft bang, text: "What you break or blow up cannot be heard from the next room."}

  - name: Beadle
    text: You kept the peace once, and still know every beat, bolt-hole and bad habit in the parish.
    trigger: You met a challenge by watching, by tracking or by taking charge.
    actions: {survey: 2, hunt: 1}
    friends: ["Inspector Vane", "Dolly Peep, an informer", "Mr Crake, a turnkey", "Jessop, a cabman", "Nan Tully, whom you once arrested"]
    items:
      - {name: Long rifle, load: 2, fine: true, kind: Weapons}
      - {name: Spyglass, fine: true, kind: Gear}
      - {name: Old badge, load: 0, kind: Documents}
      - {name: Handcuffs, kind: Gear}
      - {name: A patient dog, load: 0}
    abilities:
      - name: Knows the beat
        grants:
          - {gives: dice, to: gather, actions: [Survey, Hunt]}
          - {gives: dice, to: resist, attribute: insight}
      - name: Saw it coming
        grants:
          - {gives: armor-protect}
          - {gives: armor-push, actions: [Survey, Hunt]}
      - {name: All the time in the world, grants: {gives: effect, to: action, actions: Hunt, when: "you have lain in wait"}}
      - {name: Move along there, grants: {gives: dice, to: action, actions: Command, when: "they take you for the law"}}
      - {name: Duty roster, grants: {gives: activities}}
      - {name: Cased the place, grants: {gives: dice, to: engagement, when: "you have watched the target"}}
      - {name: Lost the paperwork, grants: {gives: dice, to: reduce-heat}}
