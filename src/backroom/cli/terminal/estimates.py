"""Advice and reviews as text. An estimate is rounded and hedged, so none looks like exact odds."""

from math import ceil

from backroom.bots import Advice
from backroom.bots.review import Review
from backroom.cli.terminal.screen import Screen

_BAR = 20  # characters for 100%


def about(chance: float, margin: float | None = None) -> str:
    """To the nearest 5 points, with the margin rounded up."""
    rounded = 5 * round(20 * chance)
    words = {0: "under 5%", 100: "over 95%"}.get(rounded, f"about {rounded}%")
    return words if margin is None else f"{words}, give or take {5 * max(1, ceil(20 * margin))}"


def show_advice(screen: Screen, advice: Advice) -> None:
    """Tips have no numbers, since a number means a move of the menu."""
    if any(tip.chance is not None for tip in advice.tips):
        screen.say(f"Best first, with your estimated chance of {advice.aim}:", bold=True)
    for tip in advice.tips:
        screen.say(f"  - {tip.label}  [{tip.move}]", indent=4)
        chance = "" if tip.chance is None else f"{about(tip.chance, tip.margin).capitalize()}. "
        screen.say(f"    {chance}{tip.reason}", indent=4, dim=True)


def show_review(screen: Screen, review: Review, who: str) -> None:
    known = [(x, x.chance, x.margin or 0.0) for x in review.moments if x.chance is not None]
    if not known:
        screen.say("This story has no winners, so there is no chance to follow.")
        return
    screen.say(f"{who}: the estimated chance of {review.aim}, step by step", bold=True)
    turns = {turn.position for turn in review.turning_points}
    for moment, chance, margin in known:
        decided = chance in (0, 1) and not margin
        words = ("won" if chance else "lost") if decided else about(chance, margin)
        mark = "*" if moment.position in turns else " "
        screen.draw(f"{moment.position:>5}{mark} |{_bar(chance, margin)}| {words}")
    screen.draw()
    screen.say(
        "Turning points (*)" if turns else "This game had no clear turning point.", bold=True
    )
    for turn in review.turning_points:
        after = {0.0: "a loss", 1.0: "a win"}.get(turn.after) or about(turn.after)
        change = f"{'up' if turn.after > turn.before else 'down'} from {about(turn.before)}"
        screen.say(f"  Steps {turn.start} to {turn.position}: {change} to {after}.")
        screen.say(f"    {turn.text}", indent=4, dim=True)


def _bar(chance: float, margin: float) -> str:
    """Solid as far as the estimate's low end, and shaded across its margin."""
    low, high = (round(_BAR * min(1, max(0, chance + side * margin))) for side in (-1, 1))
    return ("#" * low + "~" * (high - low)).ljust(_BAR)
