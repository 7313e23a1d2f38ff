"""When a player may turn to their sheet, and when they may take up another scoundrel."""

from backroom.engine import awaits_real_dice
from backroom.games.blades.rules import bookkeeping, casting, danger, gm
from backroom.games.blades.rules.characters import careers, load
from backroom.games.blades.state import GM, BladesMatch


def quiet(m: BladesMatch) -> bool:
    """No action is being rolled, and no consequence is waiting to land."""
    if m.options.gm:
        return gm.between_rolls(m)
    pending = any(isinstance(step, bookkeeping.Trauma | danger.Face) for step in m.stack)
    return not (m.state.attempt or pending or awaits_real_dice(m))


def may_recast(m: BladesMatch, seat: str) -> bool:
    """Whoever has no scoundrel need not wait. Anyone else changes between scores (PC17)."""
    s, step = m.state, m.step
    free_play = isinstance(step, gm.Floor | gm.Respite)
    if seat == GM:
        return False
    if casting.uncast(m, seat):
        return gm.between_rolls(m) or isinstance(step, casting.Cast | load.Loads)
    if isinstance(step, casting.Cast):
        return not isinstance(step, casting.Recast)
    in_trouble = seat in s.out or seat in s.pressed
    return free_play and not (s.job or (in_trouble and careers.tracked(m, seat)))
