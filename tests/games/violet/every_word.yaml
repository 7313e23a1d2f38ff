# Every event, quantity and verb of the grammar, for the shared suite.
game: violet
extends: leaded-gasoline
replace: [traits, pressure, phases, gallery]
name: Every Word
character_traits:
  - name: Quick Study
    effects:
      - do: choose
        count: 2
        options:
          - {do: dice, per: {count: crimes, of: crew}, most: 3}
          - {do: widen, pick: lowest, cost: [{do: mark, named: Heat}]}
          - {do: weaken, pick: highest, cost: [{do: wear}]}
          - {do: nothing}
    rules: [{on: flash_ends, effects: [{do: calm, who: crew}]}]
  - name: Opportunist
    effects:
      - {do: dice, per: {count: widest_threat}, if: [{count: wider_threats}]}
      - {do: dice, per: {count: striking_threat}, if: [{count: destroyed_threat, at_most: 0}]}
      - {do: dice, per: {count: payout_gain}}
  - name: Fixer
    effects: [{do: by_hand, text: Call in a favour.}]
    rules:
      - on: crime_made
        if: [{count: set_face, at_least: 4}]
        effects: [{do: bonus, per: {count: set_dice}, face: 2}]
traits:
  - {name: Loan, effects: [{do: borrow, may: true, otherwise: [{do: dice, count: 2}]}]}
  - {name: Scramble, extra_dice: 3, weakens_threats: 1, explodes: 6}
pressure:
  name: Squeeze
  spreads: true
  dice_lost: 1
  house_gains: 1
  effects: [{do: burn, if: [{count: pool, at_least: 5}, {count: pressure}]}]
  rules:
    - {on: action_begins, if: [{count: pressured}], effects: [{do: dice, count: -1}]}
    - {on: pressure_lands, every: 2, effects: [{do: gain_crime, face: 1, who: pressured}]}
rules:
  - {on: flash_begins, limit: 3, effects: [{do: dice, cost: [{do: threat, face: 1}]}]}
  - {on: turn_ends, if: [{count: house_pool, at_least: 9}], effects: [{do: house_dice, count: -2}]}
  - {on: crime_lost, effects: [{do: weaken, pick: lowest, cost: [{do: lose_crime}]}]}
  - {on: threat_made, if: [{count: threats, at_least: 4}], effects: [{do: weaken}]}
  - {on: threat_destroyed, limit: 2, effects: [{do: threat, face: 2}, {do: mark, named: Heat}]}
  - {on: crime_made, if: [{count: set_dice, at_least: 3}], effects: [{do: house_dice, may: true}]}
phases:
  - name: Start
    act: opening
    actions: C
    scene: It begins.
    threats: [Watchman]
    effects: [{do: gain_crime, count: 2, face: 3, who: crew}]
    objectives:
      - name: One Set
        pips: [3, 4, 5]
        need: 4
        count: widest_set
        optional: true
        reward: [{do: need, named: Finish, count: -1}, {do: gain_actions}]
        penalty: [{do: lose_actions}, {do: pressure}]
    crew_chooses: true
    next:
      - {to: Middle, if_any: [{count: met}, {count: missed, named: One Set}], text: The long way.}
      - {to: Side Door, if: [{count: crime_dice, face: 3}], effects: [{do: payout}]}
      - {to: End}
  - name: Middle
    act: scheming
    actions: 2
    scene: It goes on.
    threats: [Watchman]
    effects: [{do: by_hand, text: Swap any two Crimes.}, {do: threat, face: 4, per: {count: rogues}, most: 2}]
    rules: [{on: objective_missed, effects: [{do: payout, count: -1}]}]
    objectives: [{name: Spare, pips: [1, 2], need: R, optional: true}]
    next:
      - {to: End, if: [{count: marks, named: Heat, at_most: 1}, {count: actions, at_most: 9}]}
      - {to: Side Door}
  - name: Side Door
    act: caper
    actions: C
    ends_job: true
    scene: It ends early.
    threats: [Watchman]
    objectives: [{name: Slip In, pips: [1, 2, 3], need: R}]
  - name: End
    act: caper
    actions: C
    sequential: true
    scene: It ends.
    threats: [Watchman]
    rules: [{on: objective_met, if: [{count: widest_crime, at_least: 3}], effects: [{do: payout}]}]
    objectives:
      - {name: Open, pips: [1, 2, 3], need: 2, reward: [{do: gain_actions, cost: [{do: burn}]}]}
      - {name: Finish, pips: [4, 5, 6], need: 1+R}
bail:
  rules:
    - on: scene_begins
      if: [{count: payout}, {count: threat_dice, at_least: 5}]
      effects: [{do: weaken, pick: highest}]
gallery:
  - {name: Ada, traits: [Quick Study, Fixer, Aggressive]}
  - {name: Bo, traits: [Fixer, Romantic, Restless]}
  - {name: Cy, traits: [Smartass, Quick Study, Speedy]}
