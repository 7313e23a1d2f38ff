"""After a score: payoff, heat, entanglements, and then each scoundrel's activities.

`sequence` has the order. An entanglement is rolled in `entanglements`, is one of the `troubles`,
and has `ways_out` with their `costs`.

`activities` asks the scoundrels. `choices` lists their moves, `allowances` says how many activities
they have, `bonuses` builds the pool, and `carrying_out` rolls it. Each activity is a `kind.Kind` in
a file of its own, listed in `kinds`. `records` writes down what was done.
"""
