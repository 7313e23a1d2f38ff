# It uses every event, quantity and verb, for the shared suite. Nobody would want to play it.
extends: cinder-reach
replace: [missions, heroes]
name: Every Word
premise: Anything can happen.
statuses:
  - name: Burning
    rules: [{on: turn_ends, effects: [{do: damage, unblockable: true}, {do: give, status: Burning, count: -1}]}]
  - {name: Snared, ongoing: {move: -1}, rules: [{on: round_begins, effects: [{do: give, status: Snared, count: -9}]}]}
cards:
  - {name: Test Torch, kind: attack, dice: 1, parts: [{do: attack, range: 4, effects: [{do: give, status: Burning, count: 2}]}]}
  - name: Test Hook
    kind: attack
    dice: 1
    parts:
      - {do: pull, amount: 2, range: 5}
      - {do: target, range: 3, effects: [{do: damage, per: {count: status, named: Burning}, most: 3}]}
  - name: Test Slam
    kind: move
    parts: [{do: move, amount: 3, effects: [{do: push, count: 2, to: everyone, within: 1, cost: [{do: spend_focus}]}]}]
    effects:
      - do: choose
        options:
          - {do: rest, also: {do: move, count: 2, to: heroes}}
          - {do: attack, count: 2, to: enemies, within: 3, blast: true, also: {do: interact, count: 3, within: 3}}
          - {do: heal, to: heroes, pick: weakest}
          - {do: stun, to: enemies, pick: nearest, cost: [{do: spend_shields}]}
  - name: Test Barbs
    kind: effect
    cooldown: 3
    rules:
      - {on: attacked, effects: [{do: damage, count: 3, unblockable: true, may: true}]}
      - {on: attacks, if: [{count: health, at_most: 3}], effects: [{do: focus, to: you}]}
  - {name: Test Wish, kind: effect, cooldown: 2, effects: [{do: by_hand, text: One enemy takes 2 damage.}]}
heroes:
  - name: Ann
    role: the first
    story: None.
    shields: 3
    focus: 3
    basic: [Advance, Override]
    personal: [Test Torch, Test Hook, Test Slam, Test Barbs, Test Wish]
    rules: [{on: opened, effects: [{do: shield, with_focus: 1}]}]
  - {name: Ben, role: the second, story: None., shields: 3, focus: 3, basic: [Advance, Override],
     personal: [Test Torch, Test Hook, Test Slam, Test Barbs, Test Wish]}
  - {name: Cat, role: the third, story: None., shields: 3, focus: 3, basic: [Advance, Override],
     personal: [Test Torch, Test Hook, Test Slam, Test Barbs, Test Wish]}
  - {name: Dan, role: the fourth, story: None., shields: 3, focus: 3, basic: [Advance, Override],
     personal: [Test Torch, Test Hook, Test Slam, Test Barbs, Test Wish]}
damage:
  - {name: Test Bleed, slot: 2, copies: 3, rules: [{on: turn_begins, if: [{count: focus}], effects: [{do: focus, count: -1}]}]}
scars:
  - {name: Test Fear, rules: [{on: stage_begins, if: [{count: shields}], effects: [{do: shield, count: -1}]}]}
enemies:
  - name: Test Medic
    health: 3
    lines: [{do: move, range: 1}, {do: act, if: [{count: wounds, at_most: 1}], effects: [{do: heal, to: enemies, pick: weakest}]}]
  - name: Test Hive
    health: 3
    steps: 0
    rules:
      - {on: turn_begins, every: 2, effects: [{do: summon, named: Test Mite}]}
      - {on: defeated, effects: [{do: damage, to: everyone, within: 2}, {do: summon, named: Test Mite, count: 2}]}
  - {name: Test Mite, health: 1}
behaviours:
  - name: Test Orders
    red: [{do: move, among: allies, only: [Test Mite]}, {do: attack, effects: [{do: give, status: Snared}]}, {do: jam}]
    yellow: [{do: move, among: heroes}, {do: attack, range: 2, effects: [{do: pull}]}]
missions:
  - name: First
    brief: Go.
    map: |
      +-+-+-+-+-+-+-+-+
      |T T . . . .|. K|
      + + + + + + + + +
      |T T . ~ ~ b|. .|
      + + + + + + + + +
      |. . . ~ ~ .D. .|
      + + + + + + + + +
      |. . . . . .|X X|
      +-+-+-+-+-+-+-+-+
    team: T
    enemies_first: true
    rules:
      - {on: defeated, limit: 1, hidden: true, effects: [{do: say, lines: [A cry.]}, {do: activate, named: Test Mite}]}
      - {on: round_begins, if: [{count: team, at_least: 3}, {count: turns, at_most: 4}], limit: 1, effects: [{do: turns}]}
    places:
      - {name: The lift, at: X}
      - {name: Fire, at: "~", unless: doused, rules: [{on: enters, who: anyone, effects: [{do: give, status: Burning}, {do: damage}]}]}
    stages:
      - name: Inside
        turns: 7
        rules:
          - on: turn_ends
            every: 3
            effects:
              - {do: place, objects: [{kind: crate, at: C1}], if: [{count: objects, named: Crate, at_most: 0}]}
              - {do: behaviour, first: red, if_any: [{count: enemies, at_most: 1}, {count: flag, named: doused}]}
        start:
          - behaviour: Test Orders
            objects:
              - {kind: console, at: K, name: Pump}
              - {kind: barrel, at: b, rules: [{on: opened, effects: [{do: flag, named: doused}, {do: remove, named: Door}]}]}
            allies: [{name: Dr Voss, at: A3, health: 5, goes_to: The lift, rules: [{on: attacked, effects: [{do: advance, to: you, at: The lift}]}]}]
            enemies: [{kind: Test Hive, colour: red, at: F1}, {kind: Test Medic, colour: yellow, at: F4}]
        goal:
          text: Get Dr Voss out, or work the Pump.
          any_of:
            - {text: Get Dr Voss out., escort: [Dr Voss], flag: saved}
            - {text: Work the Pump., open: [Pump]}
            - {text: Clear the floor., if: [{count: enemies, at_most: 0}, {count: allies}]}
      - name: Outside
        when: saved
        turns: 3
        goal: {text: Join her., if: [{count: missing, at: The lift, at_most: 3}, {count: heroes, at: The lift}]}
    aftermath: {won: [{cutscene: Out., effects: [{do: focus, may: true}]}], lost: Lost., repeat: false}
  - name: Second
    when: saved
    brief: Wait.
    map: |
      +-+-+-+-+-+-+-+-+
      |T T . . . .|. K|
      + + + + + + + + +
      |T T . ~ ~ b|. .|
      + + + + + + + + +
      |. . . ~ ~ .D. .|
      + + + + + + + + +
      |. . . . . .|X X|
      +-+-+-+-+-+-+-+-+
    team: T
    stages: [{name: Waiting, turns: 2, goal: {text: Wait., survive: true}}]
    aftermath: {won: [{cutscene: Done.}], lost: Lost.}
  - name: Third
    unless: saved
    brief: Keep out of the lift.
    map: |
      +-+-+-+-+-+-+-+-+
      |T T . . . .|. K|
      + + + + + + + + +
      |T T . ~ ~ b|. .|
      + + + + + + + + +
      |. . . ~ ~ .D. .|
      + + + + + + + + +
      |. . . . . .|X X|
      +-+-+-+-+-+-+-+-+
    team: T
    rules: [{on: enters, at: X, effects: [{do: lose}]}]
    stages: [{name: Waiting, turns: 2, goal: {text: Wait., survive: true}}]
    aftermath: {won: [{cutscene: Done.}], lost: Lost.}
