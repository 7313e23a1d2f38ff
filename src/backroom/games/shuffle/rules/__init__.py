"""The rules, by topic. Rulings such as C14 are in docs/games/shuffle-rulings.md.

After `setting_up`, `turns` runs the game. A play goes through `reactions` to `effects`; an attempt
goes through `attempts` and `goons` to the `city`; `agendas` checks for a win in between.
"""
