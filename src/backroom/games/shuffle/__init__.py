"""The Big Shuffle with Above The Law: cards and hidden agendas (docs/games/shuffle.md)."""

from backroom.games.shuffle.definition import Shuffle

game = Shuffle()

__all__ = ["game"]
