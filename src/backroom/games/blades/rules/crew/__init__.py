"""The crew: making it, its standing, what it owns, and its advances.

Tier, hold, rep and heat are in `standing`. A question to the whole crew is a `decisions.Decision`.
"""
