"""What a team could do always or never, for `backroom loopholes`."""

from collections.abc import Iterable, Iterator

from backroom.engine import Move, MoveKinds, plural
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.options import Options
from backroom.games.angels.rules import decisions, hazards, parts
from backroom.games.angels.state import AngelsMatch, board_of, stage_of

_VERBS = {
    "play": "play a card",
    "rest": "Rest",
    "concentrate": "Concentrate",
    "move": "move",
    "stay": "stay where you are",
    "skip": "skip a card’s part",
    "reroll": "spend focus on a reroll",
    "drop": "leave a die unused",
    "draw": "draw another token",
    "accept": "take an effect that is offered",
    "decline": "decline an effect",
    "take": "take a spare card",
    "leave": "leave a card behind",
}


class MissionMoveKinds(MoveKinds[AngelsMatch]):
    budget = 1_000_000
    verbs = _VERBS

    def kinds(self, m: AngelsMatch, seat: str, move: Move) -> Iterator[str]:
        verb = move.verb
        if verb in self.verbs:
            yield self.verbs[verb]
        if verb == "move" and "enters" in m.pack.awaited:
            spot = board_of(m).spots()[move.args[0]]
            if any(spot in spots for _, spots in hazards.in_the_way(m)):
                yield "move into a hazard"
        if verb == "play":
            for each in dict.fromkeys(part.do for part in m.pack.parts[move.args[0], False]):
                yield f"play a card to {each}"
        elif verb == "use":
            use = {"plus": "a card’s brackets", "shield": "shields", "move": "movement"}
            yield f"spend a die on {use[move.args[0]]}"
        elif verb == "slot" and "boost" in move.args:
            yield "boost a card"
        elif verb == "go":
            if m.state.heroes[move.args[0]].down:
                yield "let a hero who is down go first"
        elif isinstance(m.step, parts.Aim) and move.args and verb != "move":
            if enemy := m.state.enemies.get(move.args[0]):
                yield f"{verb} an enemy"
                healths = [each.health for each in m.state.enemies.values()]
                if enemy.health == min(healths) < max(healths):
                    yield f"{verb} the enemy with the least health"
            else:
                yield f"{verb} something that is no enemy"

    def names(self, m: AngelsMatch, seat: str, move: Move) -> Iterable[str]:
        match move.verb, move.args:
            case "play", (key,):
                return (f"play {m.pack.card[key].name}",)
            case "hero", (key,):
                return (f"play as {m.pack.hero[key].name}",)
            case "take", (_, key):
                return (f"take {m.pack.card[key].name} on the mission",)
            case "scar", (key, _):
                return (f"take the scar {m.pack.scar[key].name}",)
            case "decide" | "answer", (number, _) if isinstance(m.step, decisions.Decide):
                return (f"answer “{m.step.decision(m).answers[number - 1].text}”",)
        return ()

    def forms(self, m: AngelsMatch, seat: str) -> tuple[()]:
        """Each is narration or a correction."""
        return ()

    def stages(self, m: AngelsMatch) -> Iterable[str]:
        return (f"during “{stage_of(m).name}”",)

    def progress(self, m: AngelsMatch, seat: str) -> float:
        return min(1.0, 2.5 * super().progress(m, seat))  # a loss scores 0.4 at most

    def left_out(self, options: Options, pack: Campaign) -> str:
        if options.mission == "campaign" or len(pack.missions) == 1:
            return ""
        return (
            f"Only mission {options.mission} of {plural(len(pack.missions), 'mission')} was "
            "searched. The option `mission` chooses another."
        )
