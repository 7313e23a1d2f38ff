"""What a Crew could do always or never, for `backroom loopholes`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from backroom.engine import FilledForm, Move, MoveKinds, grammar
from backroom.games.violet.effects import GRAMMAR
from backroom.games.violet.rules import crew, objectives, recruiting
from backroom.games.violet.sets import FACES, WIDEST, Counts, plus
from backroom.games.violet.state import Hand, Heist, phase_of
from backroom.games.violet.traits import character_traits, trait_at, trait_word

Faces = tuple[int, ...]

_ACTS = {"opening": "in the opening", "scheming": "while scheming", "caper": "in the Caper"}
_NARROW = 2  # dice
_VERBS = {
    "act": "take an Action",
    "flash": "Flash",
    "forfeit": "forfeit an Action",
    "leave": "move on from a phase",
    "finish": "finish the job before the House rolls",
    "bail": "give up the job and Bail",
    "concede": "give up the getaway",
    "wait": "let a crewmate go",
    "recruit": "replace a lost Rogue",
    "stake": "stake a Crime by hand",
    "sacrifice": "sacrifice a Crime to destroy a Threat",
    "weaken": "sacrifice a Crime to weaken a Threat",
    "crime": "keep a Crime",
    "strike": "destroy a Threat with a set",
    "chip": "weaken a Threat with one die",
    "burn": "use a 6 to destroy a Crime",
    "protect": "use a 1 to protect a Crime",
    "pay": "buy off an attack",
    "join": "join a crewmate's Flash",
    "borrow": "borrow a crewmate's pool",
    "scrap": "scrap a Crime for dice",
    "bribe": "give the House dice for more of your own",
    "gain": "take a Crime that a trait offers",
    "sneak": "sacrifice a Crime sneakily",
    "revive": "revive a failed Objective",
    "extend": "add a set to a Crime",
    "swap": "swap a set with the Payout",
    "fire": "fire again at a Threat",
    **dict.fromkeys(("odds", "evens", "cash", "wild", "split"), "reshape a roll with a trait"),
}


class HeistMoveKinds(MoveKinds[Heist]):
    budget = 2_600_000
    verbs = _VERBS

    def kinds(self, m: Heist, seat: str, move: Move) -> Iterator[str]:
        verb, hand = move.verb, m.state.hand
        if verb in self.verbs:
            yield self.verbs[verb]
        if verb in ("act", "flash"):
            yield from _who_goes(m, move, self.verbs[verb])
        elif hand and verb in ("reroll", "roll", "until") and (hand.picked or verb == "reroll"):
            yield from _rerolls(m, hand, move)
        elif hand and verb == "crime":
            yield f"keep a Crime {_within(hand)}"
            if move.args[0].width <= _NARROW:
                yield "keep a Crime of one or two dice"
            if move.args[0].pips not in _wanted_faces(m):
                yield "keep a Crime that no Objective needs"
        elif hand and verb == "done":
            yield f"leave the dice unused {_within(hand)}"

    def names(self, m: Heist, seat: str, move: Move) -> Iterable[str]:
        if move.verb == "rogue":
            return (f"play as {recruiting.gallery(m.pack)[move.args[0]].name}",)
        if move.verb == "loadout":
            traits = {trait_word(name): name for name in m.state.living(seat)[0].traits}
            return (f"put {traits[move.args[0]]} first among a Rogue's traits",)
        if move.verb == "route":
            return (f"go by way of {phase_of(m).next[move.args[0] - 1].to}",)
        if isinstance(step := m.step, grammar.Offer | grammar.Choose):
            return (f"answer {GRAMMAR.source_name(m, step.scope)} with “{m.label(seat, move)}”",)
        if move.verb == "flash":
            rogue = m.state.rogues[move.args[0]]
            return (f"Flash for {trait_at(m, rogue, rogue.next_slot).name}",)
        return ()

    def forms(self, m: Heist, seat: str) -> Iterator[FilledForm]:
        s = m.state
        if isinstance(m.step, recruiting.Casting):
            for trait in character_traits(m.pack):
                values = _own_rogue(m, trait)
                yield FilledForm(f"make a Rogue who has {trait}", "own_rogue", values, named=True)
        elif isinstance(m.step, crew.CrewTurn) and recruiting.may_recruit(m, seat):
            who = {"rogue": recruiting.unclaimed(m)[0]}
            yield FilledForm("recruit a Rogue", "recruit", who)
            own = [crime for crime in s.crimes.values() if s.rogues[crime.owner].seat == seat]
            if own:
                yield FilledForm(
                    "promote a Crime to a Rogue", "recruit", who | {"crime": own[0].id}
                )
            wanted = _wanted_faces(m)
            if spare := [crime for crime in own if crime.set.pips not in wanted]:
                kind = "promote a Crime that no Objective needs to a Rogue"
                yield FilledForm(kind, "recruit", who | {"crime": spare[0].id})

    def stages(self, m: Heist) -> Iterable[str]:
        if m.state.bail:
            return ("in the Bail",)
        return ("before the Bail", _ACTS[phase_of(m).act]) if m.state.phase >= 0 else ()

    def lost(self, m: Heist, seat: str) -> bool:
        return m.state.bail == "bust" and m.options.success != "payout"

    def progress(self, m: Heist, seat: str) -> float:
        """Half is for the job, and the rest for the getaway and the Payout."""
        s = m.state
        if s.bail != "glory":
            return 0.5 * max(0, s.phase) / len(m.pack.phases)
        width = s.payout.width if s.payout else 0
        return 0.5 + 0.3 / (1 + (len(s.crimes) + len(s.threats)) / 4) + 0.2 * width / WIDEST


def _within(hand: Hand) -> str:
    return "in a Flash" if hand.flash else "in an Action"


def _who_goes(m: Heist, move: Move, kind: str) -> Iterator[str]:
    s = m.state
    if move.verb == "flash":
        if isinstance(m.step, crew.CrewTurn):
            kind = "Flash between Actions"
            yield kind
            if not all(objectives.is_met(s, each) for each in s.objectives):
                yield "Flash between Actions while an Objective is unmet"
        else:
            yield "cut in with a Flash"
            return
    pool = s.rogues[move.args[0]].pool
    pools = [rogue.pool for rogue in s.living() if move.verb == "act" or rogue.next_slot > 0]
    if min(pools) < max(pools):
        if pool == max(pools):
            yield f"{kind} with the Rogue who has the most dice"
        elif pool == min(pools):
            yield f"{kind} with the Rogue who has the fewest dice"


def _rerolls(m: Heist, hand: Hand, move: Move) -> Iterator[str]:
    """Picking a die and rolling it are both part of a reroll."""
    picking, where = move.verb == "reroll", _within(hand)
    if picking == bool(hand.picked):
        return  # a second die for the same roll
    yield f"reroll {where}"
    for aim, goal in _goals(hand.dice, hand.picked, _wanted_faces(m)):
        if move.args[0] != goal if picking else move.args == (goal,):
            yield f"reroll {aim} {where}"


@lru_cache(maxsize=16)
def _goals(loose: Counts, picked: Faces, wanted: Faces) -> tuple[tuple[str, int], ...]:
    """The faces that a reroll might be after, unless the hand holds a full set of that face."""
    dice = plus(loose, picked)
    aims = {"for the widest set": FACES, "for 6s": (6,), "for an Objective": wanted}
    goals = [(aim, max(x, key=lambda face: (dice[face], face))) for aim, x in aims.items() if x]
    return tuple(each for each in goals if dice[each[1]] < WIDEST)


def _wanted_faces(m: Heist) -> Faces:
    s, faces = m.state, Faces()
    for objective in () if s.bail else s.objectives:
        if objective.id not in s.done:
            faces += objective.pips
    return faces


def _own_rogue(m: Heist, first: str) -> dict[str, str]:
    """The other two traits are those of the gallery's next Rogue."""
    regular = recruiting.gallery(m.pack)[recruiting.unclaimed(m)[0]]
    second, fourth, *_ = (trait for trait in regular.traits if trait != first)
    return {"name": "Ann", "first": first, "second": second, "fourth": fourth}
