"""A locked scene is neither moved nor covered until its locker's next turn (C60)."""

from backroom.engine import Ask, Move, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS
from backroom.games.shuffle.content.rule_types import Effect
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import Lock, ShuffleMatch, name_of, tell


def scene_name(m: ShuffleMatch, lock: Lock) -> str:
    return m.pack.scene[m.state.city[lock.column].levels[lock.level][-1]].name


def lock_of(seat: str, chosen: Move) -> Lock:
    return Lock(seat, COLUMNS.index(chosen.args[0]), LEVELS.index(chosen.args[1]))


def refusal(m: ShuffleMatch, lock: Lock) -> str:
    whose = f"{name_of(m, lock.seat)}’s"
    return f"{scene_name(m, lock)} is locked: nothing moves or covers it until {whose} next turn."


def release(m: ShuffleMatch, seat: str) -> None:
    for lock in m.state.locks:
        if lock.seat == seat:
            m.tell("unlock", name=scene_name(m, lock))
    m.state.locks = tuple([lock for lock in m.state.locks if lock.seat != seat])


class LockScene(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="lock_scene"):
    seat: str
    effect: Effect

    asks = "You may lock a scene. Nothing can move or cover it until your next turn."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if self._lockable(m) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*self._lockable(m), move("nothing")]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        if move.args:
            m.state.locks += (lock := lock_of(seat, move),)
            tell(m, "lock", seat, name=scene_name(m, lock))

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if not move.args:
            return wording.LEAVE_IT
        return f"Lock {scene_name(m, lock_of(seat, move))} in {wording.place(move.args[1])}"

    def _lockable(self, m: ShuffleMatch) -> list[Move]:
        locked = [(each.column, each.level) for each in m.state.locks]
        return [
            move("lock", COLUMNS[column], LEVELS[level])
            for column, stacks in enumerate(m.state.city)
            if self.effect.column in (None, COLUMNS[column]) and not stacks.title
            for level, scenes in enumerate(stacks.levels)
            if scenes
            and self.effect.level in (None, LEVELS[level])
            and (column, level) not in locked
        ]
