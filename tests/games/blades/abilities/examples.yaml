# The mechanics of the SRD's 42 character and 16 crew abilities, under their names there.
name: The Examples
extends: the-drowned-ledger

playbooks:
  - name: Everyone
    abilities:
      - name: Battleborn
        grants:
          - {gives: armor-reduce, against: harm, when: you are struck in a fight}
          - {gives: armor-push, when: you are fighting}
      - name: Bodyguard
        grants:
          - {gives: dice, to: protect}
          - {gives: effect, to: gather, when: you look for what threatens you here}
      - name: Arcane fighter
        text: Your fists, blades and tools can be charged with spirit.
        grants: {gives: effect, to: action, when: you fight something unnatural}
      - name: Leader
        text: Under your orders a cohort fights on when it is broken.
        grants:
          - {gives: effect, to: cohort, actions: Command, when: they are fighting}
          - {gives: cohort-armor, when: they fight under your orders}
      - {name: Mule, grants: {gives: load, amount: 2}}
      - name: Not to be trifled with
        grants:
          - {gives: feat, when: show more than human strength}
          - {gives: feat, when: brawl evenly with half a dozen people}
      - name: Savage
        text: Whoever sees you hurt someone is afraid.
        grants: {gives: dice, actions: Command, when: they are afraid}
      - name: Vigorous
        grants: [{gives: healing}, {gives: dice, to: recover}]
      - name: Sharpshooter
        grants:
          - {gives: feat, when: hit something far out of range}
          - {gives: feat, when: pin the enemy down with shot after shot}
      - name: Focused
        grants:
          - {gives: armor-avoid, when: it would startle you or cloud your mind}
          - {gives: armor-push, when: you shoot or follow a trail}
      - name: Scout
        grants:
          - {gives: effect, to: gather, when: you ask where something is}
          - {gives: dice, to: [action, resist], when: you lie hidden in a place that you made ready}
      - {name: Tough as nails, grants: {gives: harm-eased}}
      - name: Vengeful
        text: If the crew took part, it earns XP too.
        grants: {gives: xp-trigger, when: You settled a score for yourself or for someone dear.}
      - name: Alchemist
        text: You start with a formula.
        grants: {gives: result, to: craft, when: it is alchemical}
      - name: Analyst
        grants: {gives: project-ticks, amount: 2, when: the project is an inquiry or a design}
      - name: Artificer
        text: You start with a design.
        grants: {gives: result, to: craft, when: it is spark-craft}
      - name: Fortitude
        grants:
          - {gives: armor-avoid, when: "it would tire, weaken or drug you"}
          - {gives: armor-push, to: [action, gather, project, craft], when: the work is technical or chemical}
      - name: Supernatural ward
        text: Spoil a room with occult stuff, and for days spirits must shun it or haunt it, as you please.
      - name: Saboteur
        text: What you break makes little noise, and looks whole at a glance.
      - name: Infiltrator
        text: Against locks and guards, their Tier and quality never lower your effect.
      - name: Ambush
        grants: {gives: dice, to: action, when: you strike unseen or with a trap}
      - name: Daredevil
        grants: {gives: dice, to: action, position: desperate, resist_dice: -1}
      - name: The devil’s footsteps
        grants:
          - {gives: feat, when: "run, leap or climb as nobody can"}
          - {gives: feat, when: make your enemies hit one another}
      - name: Expertise
        grants: {gives: lead-stress, when: it is the one action that you chose for this}
      - name: Reflexes
        text: If it is unclear who moves first, you do.
      - name: Shadow
        grants:
          - {gives: armor-avoid, when: a watcher or an alarm would catch you}
          - {gives: armor-push, when: you must be nimble or unseen}
      - name: Rook’s gambit
        grants: {gives: best-action, stress: 2}
      - name: Like looking into a mirror
        text: No lie gets past you.
      - name: A little something on the side
        grants: {gives: stash, amount: 2}
      - name: Mesmerism
        text: Someone you talk round can be made to forget it, until you meet again.
      - name: Subterfuge
        grants:
          - {gives: armor-avoid, when: you would be doubted or talked round}
          - {gives: armor-push, when: you deceive}
      - name: Trust in me
        grants: {gives: dice, when: you and the target are close}
      - {name: Foresight, grants: {gives: free-assists, amount: 2}}
      - {name: Calculating, grants: {gives: activities}}
      - {name: Connected, grants: {gives: result, to: [asset, reduce-heat]}}
      - name: Mastermind
        grants: [{gives: armor-protect}, {gives: armor-push, to: [gather, project]}]
      - name: Weaving the web
        grants:
          - {gives: dice, to: gather, actions: Consort, when: you ask about a score’s target}
          - {gives: dice, to: engagement, when: you have asked around about this target}
      - name: Arcane mind
        text: You sense any spirit that is near.
        grants: {gives: dice, to: gather, when: you ask about the uncanny}
      - name: Iron will
        text: The sight of a spirit never terrifies you.
        grants: {gives: dice, to: resist, attribute: resolve}
      - name: Ritual
        text: You start with a ritual.
        grants: {gives: rituals}
      - name: Strange methods
        text: You start with a design.
        grants: {gives: result, to: craft, when: it is arcane}
      - name: Warded
        grants:
          - {gives: armor-avoid, when: the danger is uncanny}
          - {gives: armor-push, when: you wield or oppose the arcane}

crew_types:
  - name: Any crew
    abilities:
      - {name: Deadly, grants: {gives: action-dot, actions: [Hunt, Prowl, Skirmish]}}
      - {name: Death veil, grants: {gives: quiet-killing}}
      - name: No traces
        grants: [{gives: quiet-rep}, {gives: rep, to: downtime, most_heat: 0}]
      - {name: Patron, grants: {gives: half-tier-cost}}
      - name: Predators
        grants: {gives: dice, to: engagement, plans: [stealth, deception], when: the goal is a murder}
      - {name: Fiends, grants: {gives: wanted-as-turf}}
      - {name: Forged in the fire, grants: {gives: dice, to: resist}}
      - {name: War dogs, grants: {gives: war-ready}}
      - name: Anointed
        grants:
          - {gives: dice, to: resist, when: the threat is uncanny}
          - {gives: dice, to: recover, when: the harm is uncanny}
      - {name: Accord, grants: {gives: allies-as-turf, amount: 3}}
      - name: High society
        grants:
          - {gives: heat, amount: -1, to: downtime}
          - {gives: dice, to: gather, when: you ask about the great and the rich}
      - {name: Pack rats, grants: {gives: dice, to: asset}}
      - name: Second story
        grants: {gives: dice, to: engagement, when: you break in unseen}
      - {name: Synchronized, grants: {gives: shared-sixes}}
      - {name: All hands, grants: {gives: cohort-activities}}
      - name: Just passing through
        grants:
          - {gives: heat, amount: -1, to: downtime}
          - {gives: dice, to: action, most_heat: 4, when: you pose as honest townsfolk}
