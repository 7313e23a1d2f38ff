"""What a Rogue does with rolled dice: Crimes, blows at Threats, and the Bail's 6s and 1s."""

from backroom.engine import Ask, Move, move, plural_dice
from backroom.games.violet import words
from backroom.games.violet.rules import bookkeeping, hands, objectives, orders, sacrifices, windows
from backroom.games.violet.sets import BEATERS_OF, NO_DICE, DiceSet, in_words, sets_of
from backroom.games.violet.state import Crime, Hand, Heist, hand_of
from backroom.games.violet.traits import Trait, trait_of
from backroom.games.violet.traits.trait import PLAIN

DONE, COMBINE = move("done"), move("combine")
_CRIMES = {dice: move("crime", dice) for dice in BEATERS_OF}


class Spend(words.Worded, Ask[Heist], frozen=True, tag="spend"):
    """Rerolling is over. While `shaping`, no set has been used and a trait may still form some."""

    shaping: bool = True

    small_kind = orders.DEFENCE
    follows_up = True

    def seats(self, m: Heist) -> tuple[str, ...]:
        return (m.state.rogues[hand_of(m).rogue].seat,)

    def moves(self, m: Heist, seat: str) -> list[Move]:
        hand = hand_of(m)
        return moves(m, seat, hand, trait_of(m, hand), self.shaping)

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move.verb in ("flash", "finish"):
            m.push(self)
            windows.play_free(m, seat, move)
        else:
            play(m, hand_of(m), move, self.shaping)

    def is_routine(self, m: Heist, seat: str, move: Move) -> bool:
        return move == "finish"

    def prompt(self, m: Heist, seat: str) -> str:
        return prompt(m, rerolling=False)

    def label(self, m: Heist, seat: str, move: Move) -> str:
        return label(m, move, {})

    def why_not(self, m: Heist, seat: str, text: str) -> str | None:
        return refusal(m, words.read(m, text))


def moves(m: Heist, seat: str, hand: Hand, trait: Trait, shaping: bool) -> list[Move]:
    s = m.state
    shapes = trait.shapes(m, hand) if shaping and hand.slot else []
    if hand.lent != NO_DICE:
        return [*shapes, COMBINE]
    found, targets, chips = [], [], []
    for threat in s.threats.values():
        target = sacrifices.to_match(m, threat)
        targets.append((threat.id, BEATERS_OF[target]))
        if hand.dice[target.pips] and not _trait_over(hand, trait, target.pips).uses_every_die:
            chips.append(move("chip", threat.id))
    for dice in hands.sets_in(hand, trait.overflows)[::-1]:
        ruling = _trait_over(hand, trait, dice.pips) if hand.theirs else trait
        if ruling.makes_crimes:
            found.append(_CRIMES[dice])
            if hand.partner:
                found.append(move("crime", dice, hand.partner))
        for key, able in targets:
            if dice in able and not ruling.uses_every_die:
                found.append(move("strike", dice, key))
    found += chips
    if s.bail:
        found += _bail_moves(m, hand)
    if not (trait.uses_every_die and hands.own_dice_left(hand)):
        found.append(DONE)
    if targets:
        found += sacrifices.moves(m, seat)
    if not hand.flash:
        found += windows.flash_moves(m, seat)
    elif objectives.may_finish(m):
        found.append(windows.FINISH)
    return found + shapes + trait.moves(m, hand) if hand.slot else found


def _trait_over(hand: Hand, trait: Trait, pips: int) -> Trait:
    """A trait has no say over a Romantic partner's own sets."""
    return PLAIN if pips in hand.theirs else trait


def _bail_moves(m: Heist, hand: Hand) -> list[Move]:
    """A 6 destroys a Crime and a 1 protects one (rulings 60 and 61)."""
    s, found = m.state, []
    for crime in s.crimes.values():
        if crime.owner in (hand.rogue, hand.partner) or m.options.bail_dice == "any":
            if hand.dice[6] and crime.id not in hand.locked:
                found.append(move("burn", crime.id))
            if hand.dice[1] and crime.id not in s.protected:
                found.append(move("protect", crime.id))
    return found


def play(m: Heist, hand: Hand, chosen: Move, shaping: bool) -> None:
    if chosen.verb == "done":
        return
    s = m.state
    trait, rogue = trait_of(m, hand), s.rogues[hand.rogue]
    match chosen.verb:
        case "crime":
            shaping = False
            _make_crime(m, hand, trait, *chosen.args)
        case "strike":
            shaping = False
            dice, threat = chosen.args[0], s.threats[chosen.args[1]]
            hands.use(hand, dice, trait.overflows)
            m.tell("strike", who=rogue.name, set=dice, threat=threat)
            bookkeeping.end_threat(m, threat, rogue)
            _trait_over(hand, trait, dice.pips).destroyed(m, hand, threat, dice)
        case "chip":
            threat = s.threats[chosen.args[0]]
            hands.peel(hand, threat.set.pips)
            m.tell("strike", who=rogue.name, set=DiceSet(1, threat.set.pips), threat=threat)
            sacrifices.weaken(m, threat, 1, rogue)
            if threat.id not in s.threats:
                _trait_over(hand, trait, threat.set.pips).destroyed(m, hand, threat, None)
        case "burn":
            crime = s.crimes[chosen.args[0]]
            hands.peel(hand, 6)
            bookkeeping.lose_crime(m, crime)
            m.tell("burn", who=rogue.name, crime=crime)
            bookkeeping.earn_bail_bonus(m, rogue, crime.set)
        case "protect":
            hands.peel(hand, 1)
            s.protected += chosen.args
            m.tell("protect", who=rogue.name, crime=s.crimes[chosen.args[0]])
        case "sacrifice" | "weaken":
            sacrifice(m, hand, chosen)
        case "combine":
            shaping = False
            hands.combine(hand)
        case _:
            trait.play(m, hand, chosen)
    take_stock(m, hand, trait)
    m.stack.append(Spend(shaping))


def sacrifice(m: Heist, hand: Hand, chosen: Move) -> None:
    """Give up a Crime with dice in hand, where the trait may add to the effect."""
    s = m.state
    crime, threat = s.crimes[chosen.args[0]], s.threats[chosen.args[1]]
    trait = trait_of(m, hand) if crime.owner == hand.rogue else PLAIN
    trait.sacrificing(m, hand, threat)
    sacrifices.play(m, chosen, full_width=trait.weakens_by_width(m))
    if threat.id not in s.threats:
        outright = chosen.verb == "sacrifice" and _made_here(hand, crime)
        trait.destroyed(m, hand, threat, crime.set if outright else None)


def take_stock(m: Heist, hand: Hand, trait: Trait) -> None:
    """In a Flash, Crimes are staked as they come (ruling 42)."""
    if hand.flash:
        objectives.settle(m)
        trait.watch(m, hand)


def _made_here(hand: Hand, crime: Crime) -> bool:
    return crime.set.pips not in hand.theirs and any(each.id == crime.id for each in hand.made)


def _make_crime(m: Heist, hand: Hand, trait: Trait, dice: DiceSet, owner: str = "") -> None:
    s = m.state
    hands.use(hand, dice, trait.overflows)
    crime = bookkeeping.gain_crime(m, s.rogues[owner or hand.rogue], dice)
    hand.made += (crime,)
    bookkeeping.note(m, "crime_made", crime.owner, dice)
    if hand.flash:
        _trait_over(hand, trait, dice.pips).made(m, hand, crime)
        return
    bookkeeping.raise_payout(m, dice)
    if m.options.stake_timing == "after_house":
        s.fresh += (crime.id,)


def house_answers(m: Heist, hand: Hand) -> bool:
    return not hand.flash or hand.answered or trait_of(m, hand).house_answers


def prompt(m: Heist, *, rerolling: bool) -> str:
    hand = hand_of(m)
    trait = trait_of(m, hand)
    if hand.lent != NO_DICE:
        return "Finish your own roll, then combine it with your partner's."
    if m.state.bail:
        uses = "Cover your tracks: sets fight Threats, a 6 destroys a Crime, a 1 protects one."
        return f"{uses} You may reroll first." if rerolling else uses
    if not trait.makes_crimes:
        return f"{trait.name}: {trait.text}"
    if rerolling:
        return "Keep your sets as Crimes, or pick dice to reroll."
    if any(hand.dice) or hand.formed:
        return "Use more of your dice, or finish."
    return f"Every die is used. End the {'Flash' if hand.flash else 'Action'} when you are ready."


def _crime_label(m: Heist, dice: DiceSet, owner: str = "") -> str:
    whose = f" for {words.name_of(m, owner)}" if owner else ""
    return f"Keep {in_words(*dice)}{whose}: {bookkeeping.crime_name(m, dice.pips)}"


def _done_label(m: Heist) -> str:
    hand = hand_of(m)
    if any(hand.dice) and house_answers(m, hand):
        return f"Finish, leaving {plural_dice(sum(hand.dice))} to the House"
    return "End the Flash" if hand.flash else "End the Action"


_LABELS: words.Labels = {
    "crime": _crime_label,
    "strike": "Destroy {1} with {0}",
    "chip": "Weaken {0} with one die",
    "burn": "Use a 6 to destroy {0}",
    "protect": "Use a 1 to protect {0}",
    "combine": "Combine the two rolls",
    "done": _done_label,
}


def label(m: Heist, chosen: Move, more: words.Labels) -> str:
    for labels in (trait_of(m, hand_of(m)).labels, more, _LABELS):
        if chosen.verb in labels:
            return words.label(m, labels, chosen)
    return words.label(m, windows.LABELS, chosen)


def refusal(m: Heist, tried: words.Attempt) -> str | None:
    hand, (verb, dice, crime, *_) = hand_of(m), tried
    trait = trait_of(m, hand)
    if verb == "reroll":
        return "Rerolls end once the dice are kept or spent."
    if verb == "roll":
        return "Pick the dice to reroll first."
    if verb == "crime" and not trait.makes_crimes:
        return f"{trait.name} makes no new Crimes."
    if verb in ("crime", "strike") and dice and dice not in sets_of(hand.dice):
        return f"You do not hold {in_words(*dice)}. A set takes every die of its face."
    if verb in ("done", "strike") and trait.uses_every_die:
        return f"With {trait.name}, every die must go into a Crime."
    if verb in ("burn", "protect") and not m.state.bail:
        return "Dice destroy and protect Crimes only in the Bail."
    if verb in ("burn", "protect") and crime:
        if m.options.bail_dice == "own" and crime.owner not in (hand.rogue, hand.partner):
            return "Your 6s and 1s work only on your own Crimes."
        if not hand.dice[6 if verb == "burn" else 1]:
            return "It takes a 6 to destroy a Crime, and a 1 to protect one."
    return None
