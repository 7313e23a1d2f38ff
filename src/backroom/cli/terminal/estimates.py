"""Advice and reviews as text. An estimate is rounded and hedged, so none looks like exact odds."""

from math import ceil

from backroom.bots import Advice
from backroom.bots.review import Review
from backroom.bots.win_chance import WIDEST_MARGIN
from backroom.cli.terminal.screen import Screen

_BAR = 20  # characters for 100%


def about(chance: float, margin: float | None = None) -> str:
    """To the nearest 5 points, with the margin rounded up."""
    rounded = 5 * round(20 * chance)
    words = {0: "under 5%", 100: "over 95%"}.get(rounded, f"about {rounded}%")
    return words if margin is None else f"{words}, give or take {5 * max(1, ceil(20 * margin))}"


def show_advice(screen: Screen, advice: Advice) -> None:
    """Tips have no numbers, since a number means a move of the menu."""
    shown = all(_is_shown(tip.margin) for tip in advice.tips)  # a lone figure would mislead
    if shown:
        screen.say(f"Best first, with your estimated chance of {advice.aim}:", bold=True)
    elif advice.tips[0].chance is None:
        screen.say("This story has no winners, so this is only what a bot would do:", bold=True)
    else:
        screen.say(f"Best first. Your chance of {advice.aim} is too unsure to give:", bold=True)
    for tip in advice.tips:
        screen.say(f"  - {tip.label}  [{tip.move}]", indent=4)
        chance = f"{about(tip.chance or 0, tip.margin).capitalize()}. " if shown else ""
        if note := f"{chance}{tip.reason}".strip():
            screen.say(f"    {note}", indent=4, dim=True)
    if near := advice.milestone:
        if _is_shown(near.margin):
            figure = about(near.chance, near.margin)
            screen.say(f"With the first, your chance of {near.aim} is {figure}.")
        screen.say("Advice has not read the script: it only guesses at what is to come.", dim=True)


def show_review(screen: Screen, review: Review, who: str) -> None:
    known = [(x, x.chance or 0.0, x.margin or 0.0) for x in review.moments if _is_shown(x.margin)]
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


def _is_shown(margin: float | None) -> bool:
    return margin is not None and margin <= WIDEST_MARGIN


def _bar(chance: float, margin: float) -> str:
    """Solid as far as the estimate's low end, and shaded across its margin."""
    low, high = (round(_BAR * min(1, max(0, chance + side * margin))) for side in (-1, 1))
    return ("#" * low + "~" * (high - low)).ljust(_BAR)
