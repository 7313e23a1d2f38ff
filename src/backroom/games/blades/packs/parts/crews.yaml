# Crew types, and what any crew can gain. `basics` includes it.
extends: city

reputations: [Ambitious, Brutal, Daring, Honorable, Professional, Savvy, Subtle, Strange]

upgrades:
  - {name: Boat house, times: 2, text: "A boat and somewhere to tie it. Taken again, the boat is plated and carries more."}
  - {name: Carriage house, times: 2, text: "A carriage, a team and a stable. Taken again, it is plated and faster."}
  - {name: Hidden lair, grants: {gives: hidden-lair}}
  - {name: Quarters, text: "Everyone can sleep at the lair, and not alone across town."}
  - {name: Secure lair, times: 2, text: "Bolts, bells and traps. Taken again, they stop spirits too."}
  - {name: Vault, times: 2, grants: {gives: vault}}
  - {name: Workshop, text: "Benches, tools and a shelf of books.", grants: {gives: workshop}}
  - {name: Mastery, boxes: 4, grants: {gives: mastery}}
  - {name: Insight training, grants: {gives: training, track: insight}}
  - {name: Prowess training, grants: {gives: training, track: prowess}}
  - {name: Resolve training, grants: {gives: training, track: resolve}}
  - {name: Playbook training, grants: {gives: training, track: playbook}}
  - {name: Quality documents, grants: {gives: quality, kinds: Documents}}
  - {name: Quality gear, grants: {gives: quality, kinds: Gear}}
  - {name: Quality implements, grants: {gives: quality, kinds: Implements}}
  - {name: Quality supplies, grants: {gives: quality, kinds: Supplies}}
  - {name: Quality tools, grants: {gives: quality, kinds: Tools}}
  - {name: Quality weapons, grants: {gives: quality, kinds: Weapons}}

prison_claims:
  - {name: Guard payoff, grants: {gives: dice, to: incarceration}}
  - {name: Second guard payoff, grants: {gives: dice, to: incarceration}}
  - {name: Smuggling, grants: {gives: prison-load, amount: 2}}
  - {name: More smuggling, grants: {gives: prison-load, amount: 2}}
  - {name: Parole influence, after: [Guard payoff, Smuggling], grants: {gives: parole}}
  - {name: Hardcase, after: [Guard payoff, More smuggling], grants: {gives: tier-cost, amount: -2}}
  - {name: Allied claim, after: [Smuggling, Second guard payoff], grants: {gives: allied-claim}}
  - {name: Second allied claim, after: [More smuggling, Second guard payoff], grants: {gives: allied-claim}}
  - {name: Third allied claim, after: [Second guard payoff], grants: {gives: allied-claim}}
  - {name: Fourth allied claim, after: [Second allied claim, Third allied claim], grants: {gives: allied-claim}}
  - {name: Cell block control, after: [Third allied claim], grants: {gives: prison-safety}}

crew_types:
  - name: Mudlarks
    text: Thieves who come and go with the tide, by culvert, cellar and water gate.
    trigger: You stole something well guarded, or moved it past those who were watching.
    operations: [Burglary, Salvage, Smuggling, Rescue]
    contacts: ["Old Perch, a lock-keeper", "Mother Quill, a fence", "Dabney, a customs clerk", "Sal Undine, a diver", "Fenn, a mapmaker"]
    starts_with: [Boat house, Prowess training]
    abilities:
      - {name: In with the tide, grants: {gives: dice, to: engagement, plans: [stealth, transport]}}
      - {name: One shadow, grants: {gives: shared-sixes}}
      - {name: The river forgets, grants: {gives: heat, amount: -1, to: downtime}}
      - {name: Washed up somewhere, grants: {gives: dice, to: asset}}
      - {name: Webbed feet, grants: {gives: action-dot, actions: [Prowl, Finesse, Survey]}}
      - {name: Talk of the waterfront, grants: {gives: quiet-rep}}
      - {name: Cold water, grants: {gives: dice, to: resist, attribute: prowess}}
    upgrades:
      - {name: Oilskin packs, grants: {gives: load, amount: 2, kinds: [Gear, Tools]}}
      - {name: Culvert keys, text: "You can open any grating between the river and the streets."}
      - {name: A friend in the hulks, grants: {gives: dice, to: incarceration}}
      - {name: Trained bargemen, grants: {gives: dice, to: cohort, kinds: Rovers}}
      - {name: Deep lungs, boxes: 3, grants: {gives: stress-boxes}}
    claims:
      - {name: The Eel Stairs, grants: {gives: turf}}
      - {name: A tame tide-waiter, grants: {gives: dice, to: gather, when: "you ask about the next score"}}
      - {name: A chandler’s shop, grants: {gives: heat, amount: -2, to: score}}
      - {name: The north bank, after: [The Eel Stairs], grants: {gives: turf}}
      - {name: A ferry, after: [The Eel Stairs], grants: {gives: income}}
      - {name: Drain maps, after: [A tame tide-waiter], grants: {gives: dice, to: engagement, plans: stealth}}
      - {name: A dry cellar, after: [A chandler’s shop], grants: {gives: dice, to: asset}}
      - {name: The coal wharf, after: [The north bank, A ferry], grants: {gives: turf}}
      - {name: A buyer abroad, after: [Drain maps, A dry cellar], grants: {gives: coin, amount: 2, to: score, when: "the score was a theft"}}
      - {name: A hospital barge, after: [A ferry], grants: {gives: dice, to: recover}}
      - {name: The river mouth, after: [The coal wharf, A buyer abroad], grants: {gives: turf}}

  - name: Bailiffs
    text: You collect debts, some of which exist. You carry a warrant in one hand and a maul in the other.
    trigger: You made someone pay, leave or back down, by force or by the threat of it.
    operations: [Collection, Eviction, Protection, Sabotage]
    contacts: ["Justice Ombry, a disgraced magistrate", "Tack, a prizefighter", "Mrs Lode, a landlady", "Harrow, a gunsmith", "Nib, a forger"]
    starts_with: [Resolve training]
    cohorts:
      - {name: The porters, types: [Thugs], edges: [Fearsome], flaws: [Wild]}
    abilities:
      - {name: Open in the name of the law, grants: {gives: dice, to: engagement, plans: [assault, deception]}}
      - {name: Thick skins, grants: {gives: dice, to: resist, against: harm}}
      - {name: Business as usual, grants: {gives: war-ready}}
      - {name: A name to frighten children, grants: {gives: wanted-as-turf}}
      - {name: Costs and interest, grants: {gives: coin, to: score}}
      - {name: Heavy hands, grants: {gives: action-dot, actions: [Command, Skirmish, Wreck]}}
      - {name: Work for idle men, grants: {gives: cohort-activities}}
    upgrades:
      - {name: Padded coats, grants: {gives: cohort-armor}}
      - {name: Blank warrants, text: "Your papers pass any reading short of a judge’s."}
      - {name: A cousin among the turnkeys, grants: {gives: dice, to: incarceration}}
      - {name: Drilled porters, grants: {gives: dice, to: cohort, kinds: Thugs}}
      - {name: Seen worse, boxes: 3, grants: {gives: trauma-boxes}}
    claims:
      - {name: Tallow Court, grants: {gives: turf}}
      - {name: A sponging house, grants: {gives: income}}
      - {name: A court clerk, grants: {gives: heat, amount: -2, to: score}}
      - {name: The rag fair, after: [Tallow Court], grants: {gives: turf}}
      - {name: A boxing school, after: [Tallow Court], grants: {gives: cohort-scale}}
      - {name: An auction room, after: [A sponging house], grants: {gives: coin, amount: 2, to: score, when: "you seized goods"}}
      - {name: The debtors’ register, after: [A court clerk], grants: {gives: dice, to: gather, when: "you ask about someone’s money"}}
      - {name: Foundry Row, after: [The rag fair, A boxing school], grants: {gives: turf}}
      - {name: A bonesetter, after: [A boxing school], grants: {gives: dice, to: recover}}
      - {name: A wall of door knockers, after: [An auction room, The debtors’ register], grants: {gives: rep, to: score}}
      - {name: The tram sheds, after: [Foundry Row, A wall of door knockers], grants: {gives: turf}}

  - name: Mummers
    text: A company of players with no theater. Your audience is one rich person at a time.
    trigger: You got someone to hand over what they meant to keep, and to thank you for it.
    operations: [Swindle, Impersonation, Blackmail, Espionage]
    contacts: ["Lady Anstruth, a bored patron", "Pinchbeck, a jeweler", "Cosmo Dray, a critic", "Tilly, a lady’s maid", "Brother Amble, a false priest"]
    starts_with: [Insight training, Quality supplies]
    abilities:
      - {name: Well rehearsed, grants: {gives: dice, to: engagement, plans: [deception, social]}}
      - {name: Nobody in particular, grants: {gives: dice, to: action, actions: [Sway, Consort], most_heat: 2, when: "you pass as someone harmless"}}
      - {name: A wealthy admirer, grants: {gives: half-tier-cost}}
      - {name: Friends in the boxes, grants: {gives: allies-as-turf, amount: 3}}
      - {name: Too ashamed to tell, grants: {gives: heat, amount: -1, to: score}}
      - {name: Understudies, grants: {gives: action-dot, actions: [Sway, Consort, Study]}}
      - {name: The show goes on, grants: {gives: dice, to: resist, attribute: resolve}}
    upgrades:
      - {name: False-bottomed trunks, grants: {gives: load, amount: 2, kinds: [Supplies, Documents]}}
      - {name: A wardrobe, text: "You have the right clothes for any house or trade in the city."}
      - {name: A touching defense, grants: {gives: dice, to: incarceration}}
      - {name: Seasoned extras, grants: {gives: dice, to: cohort, kinds: Rooks}}
      - {name: No stage fright, boxes: 3, grants: {gives: stress-boxes}}
    claims:
      - {name: The pleasure gardens, grants: {gives: turf}}
      - {name: A good address, grants: {gives: dice, to: engagement, plans: [deception, social]}}
      - {name: A servants’ agency, grants: {gives: dice, to: gather, when: "you ask about a rich household"}}
      - {name: The promenade, after: [The pleasure gardens], grants: {gives: turf}}
      - {name: A card room, after: [The pleasure gardens, A good address], grants: {gives: income}}
      - {name: A charity, after: [A good address], grants: {gives: heat, amount: -2, to: score}}
      - {name: A gossip column, after: [A servants’ agency], grants: {gives: rep, to: score}}
      - {name: The hotel district, after: [The promenade, A card room], grants: {gives: turf}}
      - {name: A discreet banker, after: [A charity], grants: {gives: coin, amount: 2, to: score, when: "the mark was rich"}}
      - {name: A rest cure, after: [A gossip column], grants: {gives: dice, to: recover}}
      - {name: The opera steps, after: [The hotel district, A discreet banker], grants: {gives: turf}}

  - name: Resurrectionists
    text: You deal in the dead, body or ghost, and deliver them to whoever has the better claim.
    trigger: You fetched, laid, sold or did the bidding of someone dead.
    operations: [Exhumation, Exorcism, Séance, Last wishes]
    contacts: ["Professor Gault, an anatomist", "Dunna, a gravedigger", "Miss Vesper, a medium", "Inspector Rue, of the Coroner’s Office", "The late Mr Pym"]
    starts_with: [Carriage house]
    cohorts:
      - {name: The night porter, kind: expert, types: [Occultist], edges: [Loyal], flaws: [Unreliable]}
    abilities:
      - {name: Expected on the other side, grants: {gives: dice, to: engagement, plans: [occult, transport]}}
      - {name: Nothing left to find, grants: {gives: quiet-killing}}
      - {name: Used to the cold, grants: {gives: dice, to: resist, when: "you resist the dead"}}
      - {name: Practical anatomy, grants: {gives: dice, to: recover}}
      - {name: Grave goods, grants: {gives: stash, to: downtime}}
      - {name: Night school, grants: {gives: action-dot, actions: [Attune, Study, Wreck]}}
      - {name: The dead keep no hours, grants: {gives: cohort-activities}}
    upgrades:
      - {name: A hearse, text: "Nobody stops it, and nobody looks inside."}
      - {name: Coffin pockets, grants: {gives: load, amount: 2, kinds: [Implements, Tools]}}
      - {name: The prison chaplain, grants: {gives: dice, to: incarceration}}
      - {name: Steady diggers, grants: {gives: dice, to: cohort, kinds: [Adepts, Occultist]}}
      - {name: Past caring, boxes: 3, grants: {gives: trauma-boxes}}
    claims:
      - {name: The paupers’ ground, grants: {gives: turf}}
      - {name: An undertaker’s, grants: {gives: heat, amount: -2, to: score}}
      - {name: A séance parlor, grants: {gives: income}}
      - {name: The almshouses, after: [The paupers’ ground], grants: {gives: turf}}
      - {name: An ice house, after: [An undertaker’s], grants: {gives: coin, amount: 2, to: score, when: "you delivered a body or a ghost"}}
      - {name: The burial registers, after: [An undertaker’s, A séance parlor], grants: {gives: dice, to: gather, when: "you ask about the dead"}}
      - {name: A drowned chapel, after: [A séance parlor], grants: {gives: dice, to: engagement, plans: occult}}
      - {name: The catacombs, after: [The almshouses, An ice house], grants: {gives: turf}}
      - {name: A dissecting room, after: [An ice house], grants: {gives: dice, to: recover}}
      - {name: A cabinet of relics, after: [A drowned chapel], grants: {gives: dice, to: asset}}
      - {name: The family vaults, after: [The catacombs, A cabinet of relics], grants: {gives: turf}}
