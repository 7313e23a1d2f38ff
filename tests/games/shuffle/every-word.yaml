# Mirage County, with the words that it leaves out, and far more of the awkward ones.
game: shuffle
extends: mirage-county
name: Every Word
informants:
  - {name: The Valet, rules: [{on: turn_ends, whose: rival, if: [{count: cards, of: rival, at_least: 6}], effects: [steal_card]}]}
  - {name: The Appraiser, rules: [{on: robbed, whose: rival, effects: [{do: steal_card, may: true}]}]}
  - {name: The Hat-Check Girl, bonuses: [{influence: 2, if_any: [titles, {count: cards, at_most: 3}]}]}
  - {name: The Preacher, rules: [{on: plays, effects: [{do: see_changes, count: 3}]}]}
noir:
  - {name: Favour, kind: action, copies: 3, effects: [{do: by_hand, text: Do as you like.}, extra_play]}
  - name: Two of Three
    kind: action
    copies: 6
    effects:
      - do: choose
        count: 2
        options:
          - {do: swap_hands, cost: [{do: discard_kind, kind: goon}]}
          - {do: lock_scene, if: [{count: in_hand, named: action}]}
          - {do: discard_change, per: {count: discards, named: loot}, most: 2}
  - {name: Late Show, kind: action, copies: 3, if: [{count: round, at_least: 2}, matches], effects: [{do: draw, per: matches}]}
  - {name: Usher, kind: goon, strength: 1, copies: 4, effects: [{do: influence, count: -2, cost: discard}, {do: swap_hands, may: true}]}
  - {name: Veto, kind: reaction, copies: 4, effects: [{do: cancel, cost: skip_turn, otherwise: [{do: see_changes, who: everyone}]}]}
  - {name: Duet, kind: loot, copies: 3, bonuses: [{influence: 2, if: [{count: in_midtown, named: The Crooner, at_most: 0}]}], cost: discard}
