"""What conditions and amounts can count, and the words for each."""

from collections.abc import Callable

from backroom.engine import as_key, grammar
from backroom.engine.grammar import Quantity, Scope, so_many
from backroom.games.shuffle.content.rule_types import Count
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Pile, ShuffleMatch

KINDS = {
    "action": "Action",
    "loot": "Loot",
    "goon": "Goon",
    "reaction": "Reaction",
    "patrol": "Patrol",
}


def _of_players(pile: str) -> Callable[[ShuffleMatch, Scope, Count], int]:
    def count(m: ShuffleMatch, scope: Scope, what: Count) -> int:
        one = {"rival": scope.target, "active": m.state.active}.get(what.of or "", scope.seat)
        return sum(
            len(getattr(player, pile))
            for seat, player in m.state.players.items()
            if (seat != scope.seat if what.of == "rivals" else seat == one)
        )

    return count


def _of_kind(m: ShuffleMatch, pile: Pile, what: Count) -> int:
    return sum(what.named in (None, m.pack.card[key].kind) for key in pile)


def _matches(m: ShuffleMatch, scope: Scope, what: Count) -> int:
    wanted = [scene for key in agendas.held(m, scope.seat) for scene in m.pack.wants[key]]
    return sum(stacks.active in wanted for stacks in m.state.city)


def _in_midtown(m: ShuffleMatch, scope: Scope, what: Count) -> int:
    return sum(stacks.active == as_key(what.named or "") for stacks in m.state.city)


def _card(what: Count) -> str:
    return f"{KINDS[what.named]} card" if what.named else "card"


def _there(many: str, thing: str, where: str) -> str:
    return f"{so_many(many, thing)} {'is' if many.endswith(' 1') else 'are'} {where}"


def _round(what: grammar.Condition, many: str) -> str:
    least, most = what.at_least, what.at_most
    if most is None:
        return f"it is round {least or 1} or later"
    return (
        f"it is round {many.removeprefix('exactly ')}"
        if least
        else f"it is round {most} or earlier"
    )


def quantities(rival: str) -> dict[str, Quantity[ShuffleMatch]]:
    """`rival` is what the words call the rival who is aimed at."""

    def have(what: Count) -> str:
        others = {"rival": f"{rival} has", "rivals": "your rivals together have"}
        return (others | {"active": "the active player has"}).get(what.of or "", "you have")

    return {
        "loot": Quantity(
            _of_players("loot"),
            lambda x: f"Loot that {have(x)}",
            lambda x, many: f"{have(x)} {many} Loot",
        ),
        "cards": Quantity(
            _of_players("hand"),
            lambda x: f"card that {have(x)} in hand",
            lambda x, many: f"{have(x)} {so_many(many, 'card')} in hand",
        ),
        "in_hand": Quantity(
            lambda m, scope, x: _of_kind(m, m.state.players[scope.seat].hand, x),
            lambda x: f"{_card(x)} in your hand",
            lambda x, many: f"you hold {so_many(many, _card(x))}",
            secret=True,
        ),
        "matches": Quantity(
            _matches,
            lambda _: "Midtown scene on your agendas",
            lambda _, many: _there(many, "Midtown scene", "on your agendas"),
            secret=True,
        ),
        "discards": Quantity(
            lambda m, _, x: _of_kind(m, m.state.discards, x),
            lambda x: f"{_card(x)} in the discards",
            lambda x, many: _there(many, _card(x), "in the discards"),
        ),
        "patrols": Quantity(
            lambda m, *_: sum(map(bool, m.state.patrols)),
            lambda _: "posted Patrol",
            lambda _, many: _there(many, "Patrol", "posted"),
        ),
        "titles": Quantity(
            lambda m, *_: sum(stacks.title for stacks in m.state.city),
            lambda _: "title card in Midtown",
            lambda _, many: _there(many, "title card", "in Midtown"),
        ),
        "in_midtown": Quantity(
            _in_midtown,
            lambda x: f"{x.named} in Midtown",
            lambda x, many: f"{x.named} is {'not ' * (many == 'no')}on top in Midtown",
        ),
        "round": Quantity(lambda m, *_: agendas.round_of(m), lambda _: "round so far", _round),
    }
