"""What is being asked, and of whom. What others are told never depends on a hand."""

from backroom.engine import listed, plural
from backroom.games.shuffle.rules import (
    city,
    effects,
    goons,
    hands,
    informants,
    loot,
    modifiers,
    patrols,
    reactions,
    setting_up,
    turns,
)
from backroom.games.shuffle.state import ShuffleMatch, attempt_of, name_of
from backroom.games.shuffle.view import wording

_DOING = {
    setting_up.PickCharacter: "pick a character",
    turns.Ability: "begin their turn",
    turns.Play: "play a card or try a Scene Change",
    reactions.React: "react or pass",
    goons.Hire: "hire a goon or pass",
    hands.Discard: "discard",
    hands.SearchDeck: "search the deck",
}
_PLAIN = {
    setting_up.PickCharacter: "Pick your character.",
    turns.Ability: "Your turn. Use an ability before you draw?",
    hands.SearchDeck: "You may take one card. The rest are shuffled back.",
    hands.SearchDiscards: "You may take a card from the discards.",
    informants.SearchInformants: "Pick your new informant.",
    loot.PlayLoot: "You may put a Loot from your hand into play.",
    patrols.Dispatch: "You may post a Patrol from your hand, or move one.",
    patrols.Recall: "Which Patrol is taken off the street?",
    city.MoveScene: "You may move a scene, with no attempt.",
}


def _must_pass(m: ShuffleMatch, seat: str) -> bool:
    """This depends on the seat's hand, so only that seat may be told."""
    return all(each == reactions.PASS for each in m.moves(seat))


def prompt(m: ShuffleMatch, seat: str | None) -> str:
    kind = type(m.step)
    if seat is None or seat not in m.waiting:
        return f"Waiting for {name_of(m, m.waiting[0])} to {_DOING.get(kind, 'choose')}."  # type: ignore[arg-type]
    if kind in _PLAIN:
        return _PLAIN[kind]
    match m.step:
        case turns.Play():
            ways = ["play a card"] * bool(m.state.plays) + [
                "try a Scene Change"
            ] * turns.may_attempt(m)
            start = "You may still" if m.state.played else "Now"
            return f"{start} {listed([*ways, 'end your turn'], 'or')}."
        case reactions.React(occasion=occasion, card=key, target=target):
            deed = f"plays {m.pack.card[key].name}" if key else "declares an attempt"
            aim = "" if target is None else f" on {'you' if target == seat else name_of(m, target)}"
            if occasion == "patrol" and isinstance(play := m.stack[-2], turns.Land) and play.aim:
                aim = f" at {wording.place(play.aim)}"
            ask = "You hold no Reaction to this." if _must_pass(m, seat) else "Do you react?"
            return f"{name_of(m, m.state.active)} {deed}{aim}. {ask}"
        case goons.Hire():
            attempt = attempt_of(m)
            total = modifiers.total(modifiers.tally(m, attempt))
            state = "succeed" if total >= attempt.difficulty else "fail"
            tally = wording.against(total, attempt.difficulty)
            ask = "Hire a goon, or pass on this attempt?"
            if _must_pass(m, seat):
                ask = "You hold no goon to hire."
            return f"At {tally}, it would {state}. {ask}"
        case hands.Discard(count=n):
            return f"Discard {plural(n, 'card')}."
        case loot.LoseLoot(owner=owner, over_limit=over):
            if over:
                return f"You may keep {modifiers.loot_limit(m, seat)} Loot. Discard one."
            return f"Which Loot {'do you' if owner == seat else 'does ' + name_of(m, owner)} lose?"
        case effects.Target(source=source):
            found = m.pack.lasting.get(source) or m.pack.change[source]
            return f"{found.name}: choose a rival."
    raise AssertionError(m.step)
