"""The rules, by topic. Rulings such as B6 and S3 are in docs/games/blades-rulings.md.

A turn comes from `scores` or `gm`, and goes on through `prepare`, `action`, and then `effect`,
`danger` and `information` as the result demands. `bookkeeping` keeps stress, harm and clocks.
"""
