"""A table of The Big Shuffle on a pack of the tests' own, at which the test names every draw.

Ada, Bo, Cy, Di and Eve sit at p1 to p5. `Table("thug dud", "", "bruiser")` seats three with these
hands, and opens on Ada's play. Each character has an ability, so a turn stops before its draw.

A column is written `"uptown / midtown / downtown"`, each stack with its top card last, or as
`"title"`. Its other scenes lie unseen beneath Midtown. Every scene takes 2 to go up and 3 to go
down. Nobody wants the cook, the rope or the bank, and Ada's agendas are:

    her own                Alpha   widow   will  pier
    shared with Bo         Beta    judge   ring  club
    shared with the last   Gamma   butler  gun   morgue

Whatever leads to chance takes its outcomes, as in `draws="zero widow"`. Outcomes that are missing,
impossible or unused all fail.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from backroom.engine.packs.names import as_key
from backroom.engine.start import begin
from backroom.games.shuffle import game, wording
from backroom.games.shuffle.content import checks
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.cards import Agenda, Change, Lasting, Noir, Scene
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS
from backroom.games.shuffle.content.rule_types import Effect
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.rules import scene_changes, setting_up, turns
from backroom.games.shuffle.state import PLACES, ShuffleMatch, Stacks
from tests.games.driver import Driver


def does(do: Any, count: int = 1, who: Any = None, **more: Any) -> Effect:
    return Effect(do=do, count=count, who=who, **more)


PEOPLE = ("Ada", "Bo", "Cy", "Di", "Eve")
INFORMANTS = ("Barber", "Cabbie", "Fence", "Porter", "Maid", "Newsboy", "Waiter")
SCENES = {
    "who": ("Cook", "Widow", "Judge", "Butler", "Nobody"),
    "what": ("Rope", "Will", "Ring", "Gun", "Nothing"),
    "where": ("Bank", "Pier", "Club", "Morgue", "Nowhere"),
}
AGENDAS = (
    Agenda(name="Alpha", who="Widow", what="Will", where="Pier"),
    Agenda(name="Beta", who="Judge", what="Ring", where="Club"),
    Agenda(name="Gamma", who="Butler", what="Gun", where="Morgue"),
    Agenda(name="Delta", who="Cook", what="Rope", where="Bank"),  # in the deck
    *(Agenda(name=f"Cold{n}", who="Nobody", what="Nothing", where="Nowhere") for n in range(8)),
)
CHANGES = (
    Change(name="Minus", modifier=-1),
    Change(name="Zero", copies=2),
    Change(name="One", modifier=1),
    Change(name="Two", modifier=2, copies=2),
    Change(name="Three", modifier=3),
    Change(name="Shuffle", effects=(does("big_shuffle"),)),
)
# What a Big Shuffle turns up, Uptown, Downtown and Midtown in each column:
DULL_DEAL = "widow judge cook  will ring rope  pier club bank"
LUCKY_DEAL = "cook judge widow  rope ring will  bank club pier"
NEARLY: dict[str, Any] = {"who": "widow / cook /", "what": "/ will /", "where": "/ pier /"}


def card(name: str, kind: Any, *effects: Effect, **more: Any) -> Noir:
    return Noir(name=name, kind=kind, effects=effects, **more)


def trick(*effects: Effect) -> Noir:
    return card("Trick", "action", *effects)


NOIR = (
    card("Dud", "action", does("draw")),
    card("Thug", "goon", strength=1),
    card("Bruiser", "goon", strength=2),
    card("Sarge", "goon", strength=3, expansion=True),
    card("Knuckles", "loot", influence=1),
    card("Safe", "loot", guarded=True),
    card("Roadblock", "patrol", influence=-2, expansion=True),
    card("Escort", "patrol", influence=2, expansion=True),
)
ALIBI = card("Alibi", "reaction", does("cancel"))  # no Reaction is in the set unless it is given


def pack(*cards: Noir, texts: dict[str, Any] | None = None, **decks: Any) -> CardSet:
    """`texts` gives fields to characters, informants and scenes, by key."""

    def written(plain: Any) -> Any:
        return replace(plain, **(texts or {}).get(as_key(plain.name), {}))

    scenes = (Scene(name=x, column=c, up=2, down=3) for c in COLUMNS for x in SCENES[c])
    plain = CardSet(
        "Test City",
        "It rains.",
        tuple(written(Lasting(name=x, ability=(does("see_agenda"),))) for x in PEOPLE),
        tuple(map(written, scenes)),
        AGENDAS,
        tuple(written(Lasting(name=x)) for x in INFORMANTS),
        NOIR + cards,
        CHANGES,
    )
    return replace(plain, **decks)


def _pile(m: ShuffleMatch) -> Sequence[str]:
    s, step = m.state, m.step
    return {
        "pick_first": lambda: m.seats,
        "deal_character": lambda: setting_up._free_characters(m),
        "draw_noir": lambda: s.deck or s.discards,
        "turn_up": lambda: s.deck,
        "steal_card": lambda: s.players[step.victim].hand,
        "steal_loot": lambda: s.players[step.victim].loot,
        "new_informant": lambda: s.informants or s.informant_discards,
        "deal_agenda": lambda: s.agendas,
        "reveal": lambda: s.upcoming[:1] or s.changes or s.change_discards,
        "fix_change": lambda: scene_changes.beneath(s, s.upcoming),
        "turn_scene": lambda: s.city[step.column].unseen,
    }[step.__struct_config__.tag]()


def _bag(keys: str) -> tuple[str, ...]:
    return tuple(sorted(keys.split()))


def _without(pile: Sequence[str], taken: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted((Counter(pile) - Counter(taken)).elements()))


class Sitting(Driver):
    """A scripted match, from its very start."""

    def __init__(self, cards: CardSet, players: int, draws: str = "", **options: Any) -> None:
        assert not list(checks.card_problems(cards))
        with self.chance(draws=draws):
            self.match = begin(game, players, Options(**{"first": "p1"} | options), cards, 1)

    @staticmethod
    def draw(m, question, take):
        if not (pile := _pile(m)):
            return (0,)
        name = take()
        assert name in pile, f"{m.step} cannot draw {name} from {pile}."
        return (pile.index(name),)

    def play(self, *moves: str, draws: str = "") -> None:
        with self.chance(draws=draws):
            for move in moves:
                self.move(move, self.asked)
                self.check()

    def submit(self, seat: str, form: str, draws: str = "", **values: str) -> None:
        with self.chance(draws=draws):
            self.match.submit(seat, form, values)

    def refusal(self, move: str, seat: str | None = None) -> str:
        return self.refused(self.move, move, seat or self.asked)

    @property
    def asked(self) -> str:
        (seat,) = self.match.waiting
        return seat

    @property
    def question(self) -> str:
        """Who is asked, and what, as in "p2 hire"."""
        return f"{self.asked} {self.match.view(None)['step']}"

    @property
    def moves(self) -> set[str]:
        return set(map(str, self.match.moves(self.asked)))

    @property
    def winners(self) -> list[str]:
        return list(self.match.result.winners) if self.match.result else []

    def hand(self, seat: str) -> str:
        return " ".join(self.match.state.players[seat].hand)

    def loot(self, seat: str) -> str:
        return " ".join(self.match.state.players[seat].loot)

    def informant(self, seat: str) -> str:
        return self.match.state.players[seat].informant

    @property
    def discards(self) -> str:
        return " ".join(self.match.state.discards)

    @property
    def patrols(self) -> dict[str, str]:
        return {at: key for at, key in zip(PLACES, self.match.state.patrols, strict=True) if key}

    def column(self, name: str) -> str:
        stacks = self.match.state.city[COLUMNS.index(name)]
        seen = " / ".join(" ".join(level) for level in stacks.levels)
        return "title" if stacks.title else " ".join(seen.split())

    @property
    def tally(self) -> tuple[int, bool]:
        """The total of the last attempt to be settled, and whether it succeeded."""
        *_, last = (x["data"] for x in self.match.events(None) if x["kind"] == "result")
        return last["total"], last["success"]

    def text(self, key: str) -> str:
        return wording.text(self.match.pack.lasting.get(key) or self.match.pack.change[key])


class Table(Sitting):
    def __init__(
        self,
        *hands: str,
        cards: Sequence[Noir] = (),
        texts: dict[str, Any] | None = None,
        changes: Sequence[Change] = CHANGES,
        informants: int = len(INFORMANTS),
        deck: str = "dud dud dud thug thug bruiser knuckles roadblock",
        discards: str = "",
        loot: dict[str, str] | None = None,
        patrols: dict[str, str] | None = None,
        who: str = "/ cook /",
        what: str = "/ rope /",
        where: str = "/ bank /",
        ability: bool = False,  # open on Ada's ability instead
        **options: Any,
    ) -> None:
        hands, loot, patrols = (*hands, "", "")[: max(2, len(hands))], loot or {}, patrols or {}
        copies = Counter(" ".join([*hands, deck, discards, *loot.values()]).split())
        copies.update(patrols.values())
        full = pack(*cards, texts=texts, scene_changes=tuple(changes))
        noir = tuple(replace(x, copies=copies[as_key(x.name)]) for x in full.noir)
        full = replace(full, noir=noir, informants=full.informants[:informants])
        super().__init__(full, len(hands), **options)

        m, s, cold = self.match, self.match.state, (f"cold{n}" for n in range(8))
        hired = [as_key(x.name) for x in full.informants[: len(hands)]]
        for n, (seat, player) in enumerate(s.players.items()):
            player.character, player.informant = as_key(PEOPLE[n]), "".join(hired[n : n + 1])
            player.hand, player.loot = _bag(hands[n]), _bag(loot.get(seat, ""))
            player.agenda = next(cold) if n else "alpha"
        s.shared = ("beta", *(next(cold) for _ in hands[2:]), "gamma")
        s.agendas = _without(s.agendas, [*s.shared, *(x.agenda for x in s.players.values())])
        s.informants = _without(s.informants, hired)
        s.deck, s.discards = _bag(deck), _bag(discards)
        s.patrols = tuple(patrols.get(place, "") for place in PLACES)
        s.city = tuple(map(_column, s.city, (who, what, where)))
        s.turn = s.plays = 1
        m.stack.clear()
        m.push(*[turns.ABILITY, turns.DRAW] * ability, turns.PLAY, turns.NextTurn())
        m.advance(None, None)
        assert not m.broken()

    def attempt(self, what: str, draws: str) -> None:
        """A whole attempt, in which everyone who is asked passes."""
        self.all_pass(draws, after=[f"attempt {what}"])

    def all_pass(self, draws: str = "", after: Sequence[str] = ()) -> None:
        with self.chance(draws=draws):
            for move in after:
                self.move(move)
            while self.match.waiting and self.question.endswith(("hire", "react")):
                self.move("pass")


def _column(stacks: Stacks, written: str) -> Stacks:
    if written == "title":
        return stacks
    levels = tuple(tuple(stack.split()) for stack in written.split("/"))
    assert len(levels) == len(LEVELS)
    return Stacks(levels, _without(stacks.unseen, sum(levels, ())))
