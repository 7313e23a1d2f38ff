"""The rules, by topic. Rulings such as A33 are in docs/games/angels-rulings.md.

A campaign runs `recruiting`, then for each mission `missions` (with `muster`), `turns` and
`aftermath`. A turn's card goes through `actions`, `parts` and `bag`; then come the `enemies`.
"""
