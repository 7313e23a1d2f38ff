"""Refusals that belong to no step: a move of the other edition, of the GM, or of another time."""

from backroom.games.blades.state import GM, BladesMatch

_FINAL_ONLY = (
    "push",
    "trade",
    "lead",
    "setup",
    "armor",
    "protect",
    "flashback",
    "plan-score",
    "make-crew",
)
_GM_ONLY = (
    "end",
    "end-score",
    "next-score",
    "new-scene",
    "call",
    "no-roll",
    "plan-score",
    "make-crew",
)


def why_not(m: BladesMatch, seat: str, text: str) -> str | None:
    verb = text.partition(" ")[0]
    if verb in _FINAL_ONLY and not m.options.srd:
        return f"`{verb}` belongs to the final edition. This table plays the quick-start sheet."
    if verb in ("hire", "coin") and m.options.srd:
        return f"`{verb}` belongs to the quick-start sheet. This table plays the final edition."
    if verb in _GM_ONLY and m.options.gm and seat != GM:
        return "Only the GM can do that."
    if verb == "coin":
        return "One coin raises only an answer below extreme, once, right after the roll."
    return None
