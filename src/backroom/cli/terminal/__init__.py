"""A game in the terminal. It knows no game: all that it shows comes from the match.

A `Session` is the match with its people and bots, and does no input or output. A `Dialogue` shows
it on a `Screen`, runs what is typed, and keeps it in a `SaveFile`.
"""
