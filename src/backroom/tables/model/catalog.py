"""The games that tables can be opened for, and what there is to choose when opening one."""

import logging
from collections.abc import Mapping
from typing import Any

import msgspec

from backroom.bots.own.installed import bot_names
from backroom.engine import Field, Game, find_game, game_names, new_match
from backroom.engine.game import AnyGame
from backroom.engine.hooks.welcome import Welcome
from backroom.engine.packs.loader import pack_names
from backroom.tables.model.offers import PackOffers, pack_offers

log = logging.getLogger(__name__)

Games = Mapping[str, AnyGame]


class SeatOffer(msgspec.Struct):
    name: str
    title: str
    team: str


class GameOffer(msgspec.Struct):
    name: str
    title: str
    blurb: str
    player_counts: list[int]
    default_players: int
    seats: dict[int, list[SeatOffer]]
    options: tuple[Field, ...]
    packs: tuple[str, ...]
    default_pack: str
    bot_levels: tuple[str, ...]
    adds_seats: bool
    welcome: Welcome
    offers: PackOffers
    generates: str | None  # what its generator makes, such as "mission"


def installed_games() -> Games:
    """Every installed game that loads. One broken package keeps nobody from the others."""
    games = {}
    for name in game_names():
        try:
            games[name] = find_game(name)
        except Exception:
            log.exception("The game %r could not be loaded.", name)
    return dict(sorted(games.items(), key=lambda named: named[1].welcome.place))


def adds_seats(game: AnyGame) -> bool:
    """Whether the game ever takes a new seat during play."""
    return type(game).add_seat is not Game.add_seat


def seats_for(game: AnyGame, players: int | None, options: Mapping[str, Any]) -> list[SeatOffer]:
    seats = new_match(game, players, options=options).seats
    return [SeatOffer(seat, game.seat_title(seat), game.team(seat)) for seat in seats]


def offer(game: AnyGame) -> GameOffer:
    return GameOffer(
        name=game.name,
        title=game.title,
        blurb=game.blurb,
        player_counts=list(game.player_counts),
        default_players=game.default_players,
        seats={players: seats_for(game, players, {}) for players in game.player_counts},
        options=game.option_fields,
        packs=pack_names(game),
        default_pack=game.default_pack,
        bot_levels=bot_names(game.name),
        adds_seats=adds_seats(game),
        welcome=game.welcome,
        offers=pack_offers(game),
        generates=game.generator.noun if game.generator else None,
    )
