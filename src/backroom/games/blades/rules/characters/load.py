"""Before a score: who goes, and with what load."""

from typing import Any

from backroom.engine import Ask, Move, Step, move
from backroom.games.blades import words
from backroom.games.blades.content.sheets import LOADS, Load
from backroom.games.blades.rules import casting
from backroom.games.blades.rules.characters import gear, money
from backroom.games.blades.rules.characters.together import GO_ON, go_on, go_on_label, with_gm
from backroom.games.blades.state import GM, BladesMatch, Steps, name_of

LOOKS: dict[Load, str] = {
    "light": "quick, and lost in any crowd",
    "normal": "plainly equipped for trouble",
    "heavy": "slow, and impossible to take for a passer-by",
}


def steps(m: BladesMatch) -> Steps:
    """Each player chooses a load, which also restores their armor."""
    return [Loads()]


def engagement_dice(m: BladesMatch) -> list[tuple[str, int]]:
    """Without a GM to judge how the crew looks, its loads bear on the engagement roll (PC11)."""
    loads = {m.state.sheets[seat].load for seat in m.state.crew()}
    if m.options.gm:
        return []
    if "heavy" in loads:
        return [("A heavy load", -1)]
    return [("Everyone travels light", 1)] * (loads == {"light"})


class Loads(Ask[BladesMatch], frozen=True, tag="loads"):
    """Everyone at once. A player may first send another of their scoundrels, once."""

    chosen: tuple[str, ...] = ()
    swapped: tuple[str, ...] = ()

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        left = [seat for seat in m.state.seats if seat not in self.chosen]
        if m.options.gm and not any(seat in m.state.sheets for seat in left):
            return ()  # a seat that has never had a scoundrel holds nobody up
        return with_gm(m, left)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [GO_ON]
        if casting.uncast(m, seat):
            return casting.moves(m, seat)
        others = [] if seat in self.swapped else casting.resume_moves(m, seat)
        return [*(move("load", load) for load in LOADS), *others]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if seat == GM:
            go_on(m, self)
            for each in m.state.seats:
                if each not in self.chosen and not casting.uncast(m, each):
                    set_out(m, each, "normal")
        elif move.verb == "load":
            set_out(m, seat, move.args[0])
            m.push(Loads((*self.chosen, seat), self.swapped))
        else:
            casting.play(m, seat, move)
            m.push(Loads(self.chosen, (*self.swapped, seat)))

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Loads)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return f"{self.waiting_prompt(m)} If you go on, they take a normal one."
        if casting.uncast(m, seat):
            return "Pick a scoundrel for this score, or make your own."
        return f"How much does {name_of(m, seat)} carry? You name the items as you need them."

    waiting_prompt = words.waiting_to("choose a load")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if seat == GM:
            return go_on_label(m)
        if move.verb != "load":
            return casting.label(m, move, seat)
        load = move.args[0]
        return f"{load.capitalize()}, up to {gear.limit(m, seat, load)}: {LOOKS[load]}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text.startswith("load") and seat != GM and not casting.uncast(m, seat):
            return "A load is light, normal or heavy."
        return None


def set_out(m: BladesMatch, seat: str, load: Load) -> None:
    money.trim_purse(m, seat)
    gear.choose(m, seat, load)
