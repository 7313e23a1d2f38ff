"""The rules of Violet Tangerine, by topic. Rulings are numbered as in docs/games/violet-rulings.md.

A heist runs casting, then for each phase the Crew's free window (`crew`). An Action goes through
`rolling` and `spending`, and the opposition answers in `house`, `threats` and `pressure`, each
harmful step passing through `attacks`. `windows` let a `flash` cut in. `phases` lead to the Bail
and the `epilogue`. `triggers` sets off a pack's own rules, and `routes` picks the next phase
at a fork. `bookkeeping` holds the small changes that all of these share. Each step words its own
 prompts, labels and refusals.
"""
