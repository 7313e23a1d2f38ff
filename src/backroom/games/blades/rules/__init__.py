"""The rules, by topic. Rulings such as B6 and S3 are in docs/games/blades-rulings.md.

A turn comes from `scores` (with `approaches`, `setbacks` and `endings`) or from `gm`. It goes on
through `prepare`, `teamwork` and `action`, and then `effect`, `danger` and `information` as the
result demands. `bookkeeping` keeps stress, harm and clocks.
"""
