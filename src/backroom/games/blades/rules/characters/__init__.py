"""A scoundrel through a campaign: making one, load, money, XP and retirement.

`careers` says which tables follow all this. Stress, trauma and harm are in `rules.bookkeeping`.
"""
