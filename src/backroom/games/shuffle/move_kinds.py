"""What a player could do always or never, for `backroom loopholes`."""

from collections.abc import Iterable, Iterator

from backroom.engine import Move, MoveKinds, grammar
from backroom.games.shuffle.rules import agendas, turns
from backroom.games.shuffle.state import ShuffleMatch, source_name

_EARLY_ROUNDS = 3
_ON_A_CARD = {  # the verbs whose first word is a card, with the kind of move for that card
    "be": "play as {}",
    "play": "play {}",
    "patrol": "play {}",
    "goon": "play {}",
    "react": "play {}",
    "ability": "use the ability of {}",
    "take": "take {}",
}
_VERBS = {
    "attempt": "try a Scene Change",
    "play": "play a card",
    "patrol": "post a Patrol",
    "reassign": "move a Patrol",
    "remove": "remove a Patrol",
    "goon": "play a Goon",
    "react": "play a Reaction",
    "ability": "use an ability",
    "move": "move a scene when a card allows it",
    "nothing": "decline what a card offers",
    "lock": "lock a scene",
    "accept": "accept what a card offers, or pay for it",
    "decline": "decline a card’s offer, or keep a secret",
    "reveal": "reveal a secret for a card",
}


class CityMoveKinds(MoveKinds[ShuffleMatch]):
    budget = 1_900_000
    verbs = _VERBS

    def kinds(self, m: ShuffleMatch, seat: str, move: Move) -> Iterator[str]:
        verb, args = move.verb, move.args
        if verb in self.verbs:
            yield self.verbs[verb]
        if verb == "attempt" and args[1] == "title":
            yield "try to remove a title card"
        elif verb == "goon":
            yield f"play a Goon on {'your own' if seat == m.state.active else 'a rival’s'} turn"
        elif verb in ("play", "discard") and args[0] in m.pack.card:
            yield f"{verb} a card of the kind “{m.pack.card[args[0]].kind}”"
        elif verb == "pass" and isinstance(m.step, turns.Play):
            yield "end your turn at once"

    def names(self, m: ShuffleMatch, seat: str, move: Move) -> Iterable[str]:
        if isinstance(step := m.step, grammar.Choose | grammar.Offer):
            source = source_name(m, step.scope.source)
            if isinstance(step, grammar.Offer):
                return (f"{move.verb} what {source} offers",)
            return (f"choose “{m.label(seat, move)}” for {source}",)
        if move.verb not in _ON_A_CARD:
            return ()
        key = move.args[0]
        return (_ON_A_CARD[move.verb].format((m.pack.card.get(key) or m.pack.lasting[key]).name),)

    def forms(self, m: ShuffleMatch, seat: str) -> tuple[()]:
        """Each is narration or a correction."""
        return ()

    def stages(self, m: ShuffleMatch) -> Iterable[str]:
        early = agendas.round_of(m) <= _EARLY_ROUNDS
        return (f"{'up to' if early else 'after'} round {_EARLY_ROUNDS}",)
