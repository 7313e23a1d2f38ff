name: Cinder Reach
premise: The company that owns the mining moon of Cinder has decided that its people cost more than its ore. You have a ship, and other ideas.

cards:
  - {name: Advance, kind: move, cooldown: 0, dice: 1, parts: [{do: move, amount: 3}]}
  - {name: Override, kind: interact, cooldown: 1, dice: 2, parts: [{do: interact, amount: 3}], boost: {colour: blue, amount: 2}}
  - {name: Sidearm, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 4}], boost: {colour: red, amount: 2}}
  - {name: Charge, kind: attack, cooldown: 2, dice: 3, parts: [{do: move, amount: 2}, {do: attack, amount: 2}]}
  - {name: Grenade, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 2, range: 4, blast: true}]}
  - {name: Bulwark, kind: effect, cooldown: 2, dice: 1, parts: [{do: shield}], ongoing: {armor: 1, team: true}}
  - {name: Field dressing, kind: interact, cooldown: 2, dice: 1, parts: [{do: heal, range: 2}], boost: {colour: green, also: {do: shield, amount: 2, range: 2}}}
  - {name: Shove, kind: interact, cooldown: 2, dice: 1, parts: [{do: push, amount: 2, range: 2}, {do: stun, range: 4}]}
  - {name: Follow me, kind: interact, cooldown: 2, dice: 1, parts: [{do: lead, amount: 3, range: 4}, {do: rest, range: 4, brackets: false}]}
  - {name: Deadeye, kind: effect, cooldown: 3, ongoing: {attack: 1, range: 1}}
  - {name: Pip, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 3, range: 3}]}
  - {name: Stim, kind: interact, cooldown: 1, parts: [{do: focus, amount: 3}]}

heroes:
  - {name: Ada, role: the breaker, story: She goes in first., shields: 5, focus: 2, basic: [Advance, Override], personal: [Sidearm, Charge, Grenade, Bulwark, Shove], locked: [Deadeye]}
  - {name: Bo, role: the medic, story: He comes out last., shields: 3, focus: 4, basic: [Advance, Override], personal: [Sidearm, Field dressing, Follow me, Bulwark, Shove], locked: [Charge]}
  - {name: Cyr, role: the marksman, story: They never hurry., shields: 2, focus: 5, basic: [Advance, Override], personal: [Sidearm, Deadeye, Grenade, Charge, Shove]}
  - {name: Dov, role: the captain, story: It is his ship., shields: 4, focus: 3, basic: [Advance, Override], personal: [Sidearm, Follow me, Grenade, Charge, Field dressing]}

damage:
  - {name: Winded, slot: 1, copies: 6}
  - {name: Limping, slot: 2, copies: 6, drawback: {move: -1}}
  - {name: Concussed, slot: 3, copies: 4, drawback: {no_rerolls: true}}

scars:
  - {name: Bad knee, drawback: {move: -1}}
  - {name: Shaken, less_focus: 1}

enemies:
  - {name: Drone, health: 2, steps: 4, range: 2, damage: 1}
  - {name: Guard, health: 4, shields: 1, steps: 3, range: 3, damage: 2}

behaviours:
  - name: Patrol
    red: [{do: move}, {do: attack}]
    yellow: [{do: open}, {do: move, target: second nearest, steps: 1}, {do: attack, target: fewest shields}, {do: scatter, range: 2}]

missions:
  - &first
    name: The impound dock
    brief: Your ship is clamped to the company's dock. Take it back.
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
      |T T . . .|. . . .|. . X X|
      + + + + + + + + + + + + + +
      |T T . . .D. b . .D. . X X|
      + + + + + + + + + + + + + +
      |T T . c .|. . . .|. . . .|
      +-+ +-+-+-+ + + + +-+-+-+-+
      |. . . . . . . # . . . . .|
      + + + + + + + + + + + + + +
      |. . . . . . . . . . . . K|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors: [{name: Airlock, between: [I2, J2], sealed: true}]
    places: [{name: Your ship, at: X}]
    stages:
      - name: Break in
        goal: {text: Crack the clamp console., open: [Clamp console]}
        turns: 9
        tip: Move next to the console, then play Override.
        start:
          - cutscene: ["The dock lights come on one by one."]
            behaviour: Patrol
            first: red
            objects:
              - {kind: console, at: K, name: Clamp console}
              - {kind: crate, at: c, text: Spare shield cells., then: [{shields: 2}]}
              - {kind: barrel, at: b}
            enemies:
              - {kind: Drone, colour: red, at: H2}
              - {kind: Guard, colour: yellow, at: J5}
              - {kind: Drone, colour: orange, at: G5, team: 3}
        triggers: [{at: 4, cutscene: ["Boots on the stairs."], enemies: [{kind: Guard, colour: red, at: A5}]}]
      - name: Cast off
        goal: {text: Get everyone aboard., reach: Your ship, everyone: true}
        turns: 7
        turns_per_hero: 2
        start: [{open: [Airlock]}]
        decision:
          question: A dock child has seen everything. What now?
          answers:
            - {text: "Come with us.", result: She is aboard before you are., mark: green, companion: Pip, flag: kind}
            - {text: "Run home.", result: "She runs, and talks.", mark: red, then: [{turns: -1}]}
    aftermath:
      won: [{cutscene: ["The moon falls away."]}]
      lost: ["The clamps hold."]
      cards: [Stim]
      decisions:
        - question: Why did you come?
          personal: true
          answers:
            - {text: "To hit back.", result: It shows., mark: red}
            - {text: "To get it right.", result: Someone has to., mark: blue}
  - {<<: *first, name: The relay}
  - {<<: *first, name: The foundry}
