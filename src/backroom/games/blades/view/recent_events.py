"""How much of the story the page needs in order to draw the table."""

from itertools import islice

from backroom.games.blades.state import GM, BladesMatch

SCENE_STARTS = ("scene", "score_ended", "next_score")
_LOOK_BACK = 500  # events. Words that are older no longer describe the scene


def events_needed(m: BladesMatch) -> int:
    """As far back as the GM's last words in this scene, which stay on show."""
    for count, (_, kind, data) in enumerate(islice(m.latest_events(), _LOOK_BACK), 1):
        if kind in SCENE_STARTS:
            break
        if kind == "narration" and data.get("seat") == GM:
            return count
    return 0
