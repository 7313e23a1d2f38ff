"""The search's measures of the city, as one seat knows it, and which choices deserve a search."""

from collections.abc import Iterable, Sequence
from math import fsum, log, prod, sqrt
from pathlib import Path
from random import Random

from backroom.engine import Data, Measures, Move, Scout
from backroom.games.shuffle.bots import (
    agenda_guesses,
    beliefs,
    card_values,
    columns,
    explanations,
    outlook,
)
from backroom.games.shuffle.bots.forecast import Forecast, Round
from backroom.games.shuffle.rules import setting_up, turns
from backroom.games.shuffle.state import ShuffleMatch, in_order


class CityScout(Scout[ShuffleMatch]):
    weights = Path(__file__).with_name("chances.json")
    helps = (
        "forecast",
        "near",
        "furthest",
        "shown",
        "threat",
        "threat now",
        "known",
        "cards",
        "goons",
        "reactions",
        "movers",
        "hand",
        "face up",
    )
    hurts = ("rivals' threat", "threat before", "rivals near", "rivals' cards", "rivals' face up")

    def effort(self, m: ShuffleMatch) -> float:
        return 1.0 if isinstance(m.step, turns.Play) else 0.4

    def worth_trying(self, m: ShuffleMatch, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        return () if isinstance(m.step, setting_up.PickCharacter) else moves

    def suspect(self, world: ShuffleMatch, seat: str, rng: Random) -> None:
        agenda_guesses.resample_agendas(world, seat, rng)

    def lull(self, m: ShuffleMatch, since: ShuffleMatch) -> bool:
        return m.state.turn != since.state.turn

    def effects(self, before: ShuffleMatch, after: ShuffleMatch, seat: str) -> Iterable[str]:
        return explanations.effects(before, after, seat)

    def impact(self, kind: str, data: Data, *, rising: bool) -> int:
        return explanations.impact(kind, data, rising=rising)

    def measures(self, m: ShuffleMatch, seat: str) -> Measures:
        return _city(m, seat) | _means(m, seat)


def _city(m: ShuffleMatch, seat: str) -> Measures:
    city, order = m.state.city, in_order(m)
    wants = beliefs.ClueReader().wants(m, seat) | {seat: outlook.aim(m, seat)}
    own, players = order.index(seat), len(order)
    forecast = Forecast(m, Round(order, seat, wants, 1.0))
    present = min(0.99, max(0.01, forecast.present))
    near = [columns.nearness(city, wants[each]) for each in order]
    rivals = [place for place in range(players) if place != own]
    return {
        "players": log(players / 3),
        "forecast": log(present / (1 - present)) / 2,
        "own turn": own == 0,
        "next turn": own == 1,
        "wait": own / players,
        "near": 2 * prod(near[own]),
        "furthest": min(near[own]),
        "shown": near[own].count(1.0) / 2,
        "threat": forecast.threat(seat),
        "threat now": forecast.threat(seat) * (own == 0),
        "rivals' threat": fsum(forecast.threat(order[place]) for place in rivals),
        "threat before": fsum(map(forecast.threat, order[:own])),
        "rivals near": 2 * fsum(prod(near[place]) for place in rivals) / len(rivals),
        "known": sum(len(beliefs.in_sight(m, seat, order[x])) for x in rivals) / len(rivals) / 2,
    }


def _face_up(m: ShuffleMatch, seat: str) -> float:
    player, points = m.state.players[seat], m.pack.derived(card_values.Points)
    keys = (player.character, player.informant, *player.loot)
    return fsum(points.face_up[key] for key in keys if key) / 10


def _means(m: ShuffleMatch, seat: str) -> Measures:
    s, points = m.state, m.pack.derived(card_values.Points)
    hand = [m.pack.card[key] for key in s.players[seat].hand]
    goons = [card.strength for card in hand if card.kind == "goon"]
    rivals = [each for each in m.seats if each != seat]
    cards = [len(s.players[each].hand) for each in rivals]
    return {
        f"as {s.players[seat].character}": 1.0,
        "cards": sqrt(len(hand)) / 2,
        "goons": sqrt(max(0, sum(goons))) / 2,
        "reactions": sum(card.kind == "reaction" for card in hand) / 2,
        "movers": sum(any(x.do == "move_scene" for x in card.effects) for card in hand),
        "hand": fsum(points.in_hand[key] for key in s.players[seat].hand) / 10,
        "face up": _face_up(m, seat),
        "rivals' cards": fsum(map(sqrt, cards)) / len(rivals) / 2,
        "rivals' face up": fsum(_face_up(m, each) for each in rivals) / len(rivals),
    }
