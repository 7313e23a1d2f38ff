"""What a crew could do always or never, for `backroom loopholes`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from backroom.engine import FilledForm, Move, MoveKinds, as_key, grammar
from backroom.games.blades.rules import casting, scores
from backroom.games.blades.state import BladesMatch, obstacle_of
from backroom.games.blades.state.campaign import score_of

_STARTING_DOTS = (2, 2, 2, 1)  # the usual seven, with at most two in an action
_VERBS = {
    "give-up": "give up on an obstacle",
    "walk-away": "walk away from a score",
    "wait": "leave it to the others",
    "gather": "gather information",
    "setup": "set up a teammate",
    "hire": "hire help",
    "ask": "ask a teammate for help",
    "help": "help when asked",
    "refuse": "refuse a teammate",
    "join": "join a group action",
    "lead": "lead a group action",
    "bargain": "take a Devil’s Bargain",
    "push": "push yourself",
    "push die": "push yourself for a die",
    "push effect": "push yourself for effect",
    "trade position": "trade position for effect",
    "trade effect": "trade effect for position",
    "retry": "try again at a bigger risk",
    "abandon": "back off after a bad roll",
    "overreach": "risk a success for more effect",
    "settle": "settle for a lesser result",
    "press-on": "press on into danger",
    "follow-up": "follow up a critical",
    "roll": "roll with no more help",
    "withdraw": "withdraw before rolling",
    "clear": "take back help and bargains",
    "accept": "accept a danger",
    "pay": "pay stress to avoid a danger",
    "resist": "resist a danger",
    "armor": "use armor",
    "special": "use special armor",
    "protect": "protect a teammate",
    "coin": "pay coin for a better answer",
    "use": "use a special ability",
    "cohort": "bring a cohort",
    "succeed": "take a clean success",
    "listen": "take an answer as it comes",
    "give effect": "set up for more effect",
    "give position": "set up for a better position",
    "drop": "take back what was added to a roll",
    "engage": "make the engagement roll",
    "buy": "spend coin on a better downtime result",
    "keep": "keep a downtime result as it is",
    "crew-pay 0": "pay a faction nothing",
    "crew-pay 1": "pay a faction 1 coin",
    "crew-pay 2": "pay a faction 2 coin",
}
_NAMING = {  # the verbs whose label names something, with the kind of move for that thing
    "trauma": "take the trauma “{}”",
    "use": "use “{}”",
    "load": "take the load “{}”",
    "plan": "take the plan “{}”",
    "score": "play the score “{}” next",
    "crew-type": "be a crew of {}",
    "crew-ability": "take the crew ability “{}”",
    "crew-upgrade": "take the upgrade “{}”",
    "crew-edge": "give a cohort the edge “{}”",
    "crew-flaw": "give a cohort the flaw “{}”",
}
_ON_A_RATING = {"dot": "raise {}", "xp": "mark XP in {}"}
_DETAILS = re.compile(r"(: |\. | \(|, up to |, for |, and ).*")  # of a label, which vary


class ScoreMoveKinds(MoveKinds[BladesMatch]):
    budget = 1_900_000
    verbs = _VERBS

    def kinds(self, m: BladesMatch, seat: str, move: Move) -> Iterator[str]:
        if isinstance(m.step, grammar.Question):
            if move.verb in ("accept", "decline"):
                yield f"{move.verb} what a score’s rule offers"
            return
        if move.verb in self.verbs:
            yield self.verbs[move.verb]
        if move.args and move in self.verbs:
            yield self.verbs[move]
        if move.verb == "act" and isinstance(m.step, scores.Turn):
            approach = obstacle_of(m).approaches[move.args[0] - 1]
            yield f"take a {approach.position} approach"
            if approach.secret:
                yield "take a secret approach"

    def names(self, m: BladesMatch, seat: str, move: Move) -> Iterable[str]:
        verb = move.verb
        if isinstance(m.step, grammar.Question):
            return (f"choose “{m.label(seat, move)}” at “{m.step.scope.source}”",)
        if verb == "be":
            return (f"play as {casting.ready_made(m, move.args[0]).name}",)
        if isinstance(m.step, scores.Turn):
            obstacle = obstacle_of(m)
            if verb == "act":
                approach = obstacle.approaches[move.args[0] - 1]
                return (f"try “{approach.name}”", f"roll {approach.action}")
            if verb == "gather":
                return (f"ask “{obstacle.questions[move.args[0] - 1].name}”",)
            return (f"give up at “{obstacle.name}”",) if move == scores.GIVE_UP else ()
        if verb == "go":
            return (f"go on to “{obstacle_of(m).next[move.args[0] - 1]}”",)
        if verb == "bargain":
            return (f"take the bargain “{m.state.bargains[move.args[0] - 1].name}”",)
        if verb in _ON_A_RATING:
            return (_ON_A_RATING[verb].format(move.args[0].replace("_", " ").title()),)
        if verb not in _NAMING and (verb in self.verbs or move in self.verbs):
            return ()
        return (_NAMING.get(verb, "choose “{}”").format(_DETAILS.sub("", m.label(seat, move))),)

    def forms(self, m: BladesMatch, seat: str) -> Iterator[FilledForm]:
        """The form takes any sheet on trust, so only one made by the book is tried."""
        if isinstance(m.step, casting.Cast) and seat not in m.state.sheets:
            places = score_of(m).obstacles
            used = Counter(as_key(each.action) for place in places for each in place.approaches)
            ranked = [key for key, _ in used.most_common()]
            first = len(m.state.sheets) * (len(_STARTING_DOTS) - 1) % max(1, len(ranked))
            actions = dict(zip(ranked[first:] + ranked[:first], _STARTING_DOTS, strict=False))
            values: dict[str, object] = {f"action_{key}": dots for key, dots in actions.items()}
            kind = "make a scoundrel with seven dots in the actions that the score uses most"
            yield FilledForm(kind, "scoundrel", values | {"name": f"Ann {seat}"}, named=True)

    def stages(self, m: BladesMatch) -> Iterable[str]:
        return ("after the first obstacle",) if m.state.route else ("at the first obstacle",)
