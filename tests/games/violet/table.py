"""A Violet Tangerine table set to a position, where every roll is given by the test.

Moves are written as the table lists them, with names for ids: `Ann` is a Rogue, `Ann:2x4` her
Crime, `threat:3x6` a Threat and `Secure_Patronage` an Objective. The seat is worked out from the
move. Flash windows are passed on the way to the next move or roll that a test asks for. Giving dice
that nobody is rolling fails, and so does playing on while a roll is due.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from backroom import new_match
from backroom.engine.real_dice import TypeDice
from backroom.games.violet.rules import bookkeeping, crew, house, objectives, phases
from backroom.games.violet.sets import NO_DICE, DiceSet, faces_of, plus
from backroom.games.violet.state import HOUSE, Rogue, Threat, scene_of
from tests.games.driver import Driver

LIFE, JOB, PATRON, ASSEMBLING, BORDER, CAPER = range(6)
QUIET_TRAITS = ("Dependable", "Kindly", "Ruthless")  # these leave an ordinary Flash as it is
_SLOT_BELOW = {6: 0, 5: 1, 3: 2}


def dice_set(text: str) -> DiceSet:
    return DiceSet(*map(int, text.split("x")))


class Table(Driver):
    """`crimes` names the Rogues, a seat for each. A Threat `3x6>Ann,Bo` is Pressuring both.

    `trait` is what the first Rogue's next Flash fires, and `traits` the same for any Rogue. The
    Crimes have been staked before the Threats arrive.
    """

    def __init__(
        self,
        crimes: Mapping[str, str] | None = None,
        *,
        phase: int = ASSEMBLING,
        threats: str = "",
        house_pool: int = 0,
        payout: str | None = None,
        pools: Mapping[str, int] | None = None,
        trait: str | None = None,
        traits: Mapping[str, str] | None = None,
        done: Sequence[str] = (),
        bail: Any = None,
        pack: Any = None,
        **options: Any,
    ) -> None:
        crimes = crimes or {"Ann": "", "Bo": ""}
        traits = {next(iter(crimes)): trait} | dict(traits or {})
        options.setdefault("smallest_crew", 1)
        self.match = m = new_match("violet", len(crimes), seed=0, options=options, pack=pack)
        for seat, name in zip(m.seats[1:], crimes, strict=True):
            loadout = list(QUIET_TRAITS)
            if chosen := traits.get(name):
                loadout = [each for each in loadout if each != chosen][:2]
                loadout.insert(_SLOT_BELOW[(pools or {}).get(name, 6)], chosen)
            slots = dict(zip(("first", "second", "fourth"), loadout, strict=True))
            m.submit(seat, "own_rogue", {"name": name, **slots})
        m.real_dice = frozenset(m.seats)
        for name, pool in (pools or {}).items():
            self.rogue(name).pool = pool
        m.state.done, m.state.house_pool = tuple(done), house_pool
        if phase != LIFE:
            m.state.phase = phase - 1
            m.stack[:] = [phases.NextPhase()]
            m.advance(None, None)
        for name, sets in crimes.items():
            for each in sets.split():
                bookkeeping.gain_crime(m, self.rogue(name), dice_set(each))
        if bail:
            m.stack.clear()
            phases.begin_bail(m, bail)
        else:
            objectives.settle(m)
        m.state.payout = dice_set(payout) if payout else None
        self.add_threats(threats)

    # Setting the position, between Actions

    def add_threats(self, threats: str) -> None:
        for each in threats.split():
            text, _, victims = each.partition(">")
            key, dice = bookkeeping.new_id(self.match, "t"), dice_set(text)
            on = tuple(self.rogue(name).id for name in victims.split(",") if name)
            self.state.threats[key] = Threat(key, f"Threat {text}", dice, dice.width, on)
        self._resume(crew.Regroup())

    def give(self, name: str, sets: str) -> None:
        for each in sets.split():
            bookkeeping.gain_crime(self.match, self.rogue(name), dice_set(each))
        self._resume(crew.Regroup())

    def use_up_actions(self) -> None:
        self.state.shared_actions = 0
        for rogue in self.state.rogues.values():
            rogue.actions = 0
        self._resume(crew.Regroup())

    def house_turn(self, remainder: Sequence[int] = (), best: str | None = None) -> "Table":
        """As if the first Rogue had just acted, used `best` and left `remainder`."""
        left = plus(NO_DICE, remainder)
        turn = house.HouseTurn("r1", dice_set(best) if best else None, left)
        self._resume(turn, crew.Regroup())
        return self

    def _resume(self, *steps: Any) -> None:
        self.match.stack[:] = steps[::-1]
        self.match.advance(None, None)

    # Playing

    def play(self, *moves: str) -> None:
        for text in moves:
            while text not in self._listed() and self._pass():
                pass
            listed = self._listed()
            assert text in listed, f"{text!r} is not among {list(listed)}: {self.match!r}"
            self.match.play(*listed[text])
            self.check()

    def rolls(self, *faces: int) -> None:
        self.pass_windows()
        step = self.match.step
        assert isinstance(step, TypeDice), f"Nobody is rolling: {self.match!r}"
        self.match.submit(step.seat, "dice", {"faces": faces})
        self.check()

    def pass_windows(self) -> None:
        while self._pass():
            pass

    def act(self, name: str, *faces: int) -> None:
        self.play(f"act {name}")
        self.rolls(*faces)

    def flash(self, name: str, *faces: int) -> None:
        """Flash in the first window that allows it. With no faces, stop before the roll."""
        self.play(f"flash {name}")
        if faces:
            self.rolls(*faces)

    def reroll(self, *faces: int, gets: Sequence[int]) -> None:
        self.play(*(f"reroll {face}" for face in faces), "roll")
        self.rolls(*gets)

    def chase(self, face: int, *shown: int) -> None:
        """Reroll one die until it shows the last of `shown`."""
        self.play(f"reroll {face}", f"until {shown[-1]}")
        for each in shown:
            self.rolls(each)

    def make(self, sets: str = "") -> None:
        """Make these Crimes, and end the Action or Flash."""
        self.play(*(f"crime {each}" for each in sets.split()), "done")

    def house_rolls(self, *faces: int) -> None:
        self.pass_windows()
        if "fix 1" in self._listed():
            self.play("roll")
        assert self.state.turn, f"It is not the House's turn: {self.match!r}"
        assert self.state.turn.source == HOUSE
        self.rolls(*faces)

    def attack(self, move: str) -> None:
        """Aim a set, and let it land."""
        self.play(move)
        self.pass_windows()

    def destroy(self, crime: str, using: str) -> None:
        self.attack(f"destroy {using} {crime}")

    def make_threat(self, dice: str) -> None:
        self.play(f"threat {dice}")

    def threat_rolls(self, *faces: int) -> None:
        """Whoever held dice does no more, and the oldest Threat yet to roll does."""
        self._finish_acting()
        if waiting := self.moves("send"):
            self.play(waiting[0])
        assert self.state.turn, f"No Threat is rolling: {self.match!r}"
        assert self.state.turn.source != HOUSE
        self.rolls(*faces)

    def end_turn(self) -> None:
        self._finish_acting()
        assert self.state.turn is None, f"The turn goes on: {self.match!r}"

    def leave(self) -> None:
        self.play("leave")
        self.pass_windows()

    def finish(self) -> None:
        """Let everyone tell their epilogue."""
        while "continue" in self._listed():
            self.play("continue")

    def _finish_acting(self) -> None:
        self.pass_windows()
        if self.match.waiting == (HOUSE,) and "done" in self._listed():
            self.play("done")
            self.pass_windows()

    def _pass(self) -> bool:
        m = self.match
        if not m.waiting or "pass" not in m.moves(m.waiting[0]):
            return False
        m.play(m.waiting[0], "pass")
        return True

    # Looking

    def _names(self) -> dict[str, str]:
        s = self.state
        names = {key: rogue.name for key, rogue in s.rogues.items()}
        names |= {key: f"{names[c.owner]}:{c.set}" for key, c in s.crimes.items()}
        names |= {key: f"threat:{threat.set}" for key, threat in s.threats.items()}
        return names | {each.id: each.name.replace(" ", "_") for each in s.objectives + s.failed}

    def _listed(self) -> dict[str, tuple[str, str]]:
        names, found = self._names(), {}
        for seat in self.match.waiting:
            for move in self.match.moves(seat):
                text = " ".join(names.get(part, part) for part in move.split())
                found.setdefault(text, (seat, move))
        return found

    def id_of(self, name: str) -> str:
        return next(key for key, each in self._names().items() if each == name)

    def moves(self, *verbs: str) -> list[str]:
        """What any seat may do right now, or only the moves with these verbs."""
        return [text for text in self._listed() if not verbs or text.split()[0] in verbs]

    def targets(self, using: str) -> set[str]:
        self.pass_windows()
        return {text.split()[2] for text in self.moves("destroy") if text.split()[1] == using}

    def refusal(self, seat: str, text: str) -> str:
        ids = {name: key for key, name in self._names().items()}
        return self.refused(
            self.match.play, seat, " ".join(ids.get(part, part) for part in text.split())
        )

    def rogue(self, name: str) -> Rogue:
        return next(rogue for rogue in self.state.rogues.values() if rogue.name == name)

    def crimes(self, name: str) -> str:
        return " ".join(str(crime.set) for crime in self.state.crimes_of(self.rogue(name).id))

    def bonuses(self, name: str) -> str:
        return " ".join(map(str, self.rogue(name).bonuses))

    def action_dice(self, name: str) -> int:
        return self.state.action_dice(self.rogue(name))

    def objective(self, name: str) -> Any:
        return next(each for each in self.state.objectives if each.name == name)

    def held(self, name: str) -> int:
        return objectives.progress(self.state, self.objective(name))

    def forms(self, seat: str) -> list[str]:
        return [form.name for form in self.match.forms(seat)]

    @property
    def threats(self) -> str:
        names = self._names()
        return " ".join(
            f"{threat.set}>{','.join(names[key] for key in threat.pressures)}".rstrip(">")
            for threat in self.state.threats.values()
        )

    @property
    def house_pool(self) -> int:
        return self.state.house_pool

    @property
    def payout(self) -> str | None:
        return str(self.state.payout) if self.state.payout else None

    @property
    def completed(self) -> list[str]:
        return [data["objective"] for data in self.told("objective_done")]

    @property
    def scene(self) -> str:
        return scene_of(self.match).name

    @property
    def actions_left(self) -> int:
        return self.state.shared_actions + sum(rogue.actions for rogue in self.state.living())

    @property
    def hand(self) -> list[int]:
        return faces_of(self.state.hand.dice)

    @property
    def dice_due(self) -> int | None:
        """How many dice are about to be rolled, once the Crew has let every window go."""
        self.pass_windows()
        step = self.match.step
        return step.roll.dice if isinstance(step, TypeDice) else None

    @property
    def window(self) -> str | None:
        return getattr(self.match.step, "moment", None)

    @property
    def between_actions(self) -> bool:
        return isinstance(self.match.step, crew.CrewTurn)
