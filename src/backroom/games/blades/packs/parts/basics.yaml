# What every score needs beside its obstacles. A pack takes it with `extends: basics`.
extends: playbooks

actions:
  - {name: Hunt, attribute: insight, effect: Force, text: "Follow a trail, lie in wait, or make a long shot."}
  - {name: Study, attribute: insight, effect: Insight, text: "Read a page, a person or a puzzle closely."}
  - {name: Survey, attribute: insight, effect: Insight, text: "Take in a place, and see what is about to happen there."}
  - {name: Tinker, attribute: insight, effect: Finesse, text: "Make, mend or defeat a mechanism."}
  - {name: Finesse, attribute: prowess, effect: Finesse, text: "Use quick, light hands: on a purse, a tiller or a rapier."}
  - {name: Prowl, attribute: prowess, effect: Maneuver, text: "Climb, run, swim or creep without being caught."}
  - {name: Skirmish, attribute: prowess, effect: Force, text: "Fight at close quarters, and hold your ground."}
  - {name: Wreck, attribute: prowess, effect: Force, text: "Break things, with a hammer or with powder."}
  - {name: Attune, attribute: resolve, effect: Will, text: "Reach for what haunts a place, and deal with it."}
  - {name: Command, attribute: resolve, effect: Will, text: "Give an order, or a threat, and be obeyed."}
  - {name: Consort, attribute: resolve, effect: Influence, text: "Mix with people, and call on those who know you."}
  - {name: Sway, attribute: resolve, effect: Influence, text: "Talk someone round, by charm, reason or lies."}

effects:
  - {name: Force, attribute: prowess, text: "Hitting hard, and standing up to a blow."}
  - {name: Finesse, attribute: prowess, text: "Precise work, and slipping a trap by a hair."}
  - {name: Maneuver, attribute: prowess, text: "Gaining ground, and getting out of the way."}
  - {name: Insight, attribute: insight, text: "Learning what matters, and seeing trouble coming."}
  - {name: Influence, attribute: resolve, text: "Changing minds, and smoothing over a slip."}
  - {name: Will, attribute: resolve, text: "Imposing yourself, and keeping your nerve."}

traumas: [Cold, Haunted, Obsessed, Paranoid, Reckless, Soft, Unstable, Vicious]

backgrounds: [Academic, Labor, Law, Military, Noble, Trade, Underworld]

characters:
  - name: Wren Tallow
    look: A chimney child, grown up and still on the roofs
    background: Underworld
    actions: {prowl: 2, finesse: 2, survey: 1, tinker: 1, sway: 1}
    effects: {maneuver: 2, finesse: 2, insight: 1, influence: 1}
    fine_items: [Lockpicks, Climbing gear]
    coin: 1
    playbook: Jackdaw
    heritage: Foundling
    vice: Gambling
    purveyor: The rat pit behind the Gaff
    friends: ["Soot, a master sweep"]
    rivals: ["Constable Orr"]
    abilities: [Head for heights]
  - name: Brannoch Hale
    look: A discharged sapper, slow to speak and hard to move
    background: Military
    actions: {skirmish: 2, wreck: 2, command: 1, hunt: 1, prowl: 1}
    effects: {force: 2, will: 2, maneuver: 1, insight: 1}
    fine_items: [Sledgehammer, Sabre]
    armor: 2
    coin: 1
    playbook: Anvil
    heritage: Hill country
    vice: Stupor
    purveyor: Big Hester’s back bar
    friends: ["Corporal Dunn, an old comrade"]
    rivals: ["Grice, a bailiff"]
    abilities: [Built to be hit]
  - name: Odile Marchetty
    look: A ruined heiress who is still invited everywhere
    background: Noble
    actions: {sway: 2, consort: 2, command: 1, study: 1, finesse: 1}
    effects: {influence: 2, will: 1, insight: 2, finesse: 1}
    fine_items: [Forged papers, Evening clothes]
    coin: 2
    playbook: Cuckoo
    heritage: Old city
    vice: Luxury
    purveyor: Madame Sere’s fitting rooms
    friends: ["Jolyon, a gambler"]
    rivals: ["Captain Lisle, a former fiancé"]
    abilities: [One of the family]
  - name: Doctor Isk
    look: Struck off for listening to the dead, and listening still
    background: Academic
    actions: {attune: 2, study: 2, tinker: 1, survey: 1, prowl: 1}
    effects: {will: 2, insight: 2, finesse: 1, maneuver: 1}
    fine_items: [Spirit lantern, Reference books]
    armor: 1
    coin: 1
    playbook: Sexton
    heritage: Overseas
    vice: Weird
    purveyor: The sunken church, at ebb tide
    friends: ["Ada Marsh, who drowned"]
    rivals: ["Doctor Prewitt, a former colleague"]
    abilities: [Bedside manner]
  - name: Pell Ninefingers
    look: A foundry mechanic who takes every lock personally
    background: Labor
    actions: {tinker: 2, wreck: 2, consort: 1, study: 1, skirmish: 1}
    effects: {finesse: 2, force: 2, insight: 1, influence: 1}
    fine_items: [Tool roll, Blasting oil]
    armor: 1
    coin: 1
    playbook: Wright
    heritage: River-born
    vice: Obligation
    purveyor: The foundry’s sick club
    friends: ["Ines, a watchmaker"]
    rivals: ["Gaffer Holt, a foreman"]
    abilities: [Knows the maker]
  - name: Sergeant Avery Coll
    look: Twenty years in the watch, and knows every beat
    background: Law
    actions: {hunt: 2, survey: 2, command: 1, skirmish: 1, consort: 1}
    effects: {insight: 2, force: 1, will: 1, maneuver: 1, influence: 1}
    fine_items: [Long rifle, Spyglass]
    armor: 1
    coin: 1
    playbook: Beadle
    heritage: The salt islands
    vice: Faith
    purveyor: The seamen’s chapel
    friends: ["Dolly Peep, an informer"]
    rivals: ["Inspector Vane"]
    abilities: [Knows the beat]
