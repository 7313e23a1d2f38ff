"""The rules, by topic. Rulings such as B6 and CR3 are in docs/games/blades*.md.

A turn comes from `scores` (with `approaches`, `setbacks` and `endings`) or from `gm`. It goes on
through `prepare`, `teamwork` and `action`, and then `effect`, `danger` and `information` as the
result demands. `pools` adds up its dice, and `bookkeeping` keeps stress, harm and clocks.

`triggers` sets off the rules that a score writes for itself, in the words that `terms` defines.

`abilities` finds what abilities give. `uses` applies that to an action, and `resistance` to a blow.

A crew's score goes from `planning` and `engagement`, through turns and `flashbacks`, to `downtime`.
`campaign` chains the scores until its `finale`. A `Score` is an authored one, from a pack. A `Job`
is the one that the crew has planned, with a GM or without.
"""
