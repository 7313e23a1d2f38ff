"""Play over days: standing orders, the secrets that they keep, and how far each seat has read."""

import pytest

from backroom import new_match
from backroom.bots import Bot, turn_policy
from backroom.engine import SetupError, move
from backroom.games.blades.rules import bookkeeping
from backroom.games.shuffle.rules.goons import Hire
from backroom.games.shuffle.rules.reactions import React
from backroom.tables.commands import bot_turns, over_days, play, seating, turn_timer, waits
from backroom.tables.commands import standing_orders as orders
from backroom.tables.commands.new_table import Plan, open_rematch
from backroom.tables.commands.types import OpenRematch
from backroom.tables.model.errors import Conflict
from backroom.tables.model.room import Seat
from backroom.tables.runtime import changes
from tests.tables.driver import TableDriver

pytestmark = pytest.mark.slow


class Days(TableDriver):
    """A table for a match as it stands, with a person in each player's seat."""

    def __init__(self, store, match, *, on=True, bots=(), **settings):
        self.store, self.game = store, match.game
        levels = {x: "easy" for x in match.seats if x in bots or not x.startswith("p")}
        people = {x: Seat(x.upper(), x) for x in match.seats if x not in levels}
        plan = Plan(bots=levels, seats=people, over_days=on, **settings)
        self.now = changes.create_table(store, match.clone(), plan, "host")

    def answered(self, seat):
        return [each.answer for each in self[seat].table.orders.answered]


def positions(game, wanted):
    """Each point of some bots' games at which `wanted` holds."""
    for seed in range(20):
        match, bot = new_match(game, seed=seed, options={"bounded": False}), Bot("normal", seed)
        while not match.result:
            if wanted(match):
                yield match.clone()
            seat = match.waiting[0]
            match.play(seat, bot.choose(match, seat, turn_policy.choices(match, seat, match.seats)))


def first(game, wanted):
    return next(positions(game, wanted))


def can_answer(step):
    def wanted(m):
        seat = m.waiting[0]
        rival = isinstance(m.step, step) and seat != m.state.active
        return rival and m.interrupt(seat).urgent and len(m.moves(seat)) > 1

    return wanted


def is_favour(m):
    return type(m.step).__name__ == "Favour" and m.step.is_small(m, m.waiting[0])


def can_ask_for_help(m):
    return type(m.step).__name__ == "Prepare" and any(
        x.verb == "ask" for x in m.moves(m.waiting[0])
    )


def without_an_answer(match, seat):
    """The same match, but that the seat's goons and Reactions change places with the deck's."""
    twin = match.clone()
    player, deck = twin.state.players[seat], list(twin.state.deck)
    answers = twin.pack.of_kind["goon"] | twin.pack.of_kind["reaction"]
    hand = list(player.hand)
    for at, key in enumerate(hand):
        if key in answers:
            other = next(n for n, each in enumerate(deck) if each not in answers)
            hand[at], deck[other] = deck[other], key
    player.hand, twin.state.deck, twin._listed = tuple(sorted(hand)), tuple(sorted(deck)), {}
    assert twin.moves(seat) == ["pass"]
    return twin


def observed(table, hidden):
    """All that the others are sent or told, and how long the next step takes."""
    viewers = [x for x in table.now.states if x != hidden]
    states = [table[x] for x in viewers]
    return (
        [
            (x.version, x.view, x.question, x.moves, x.table.log_length, x.table.orders)
            for x in states
        ],
        [table.log(x) for x in viewers],
        [waits.current(table.table, table.now.states, x) for x in table.now.states],
        table[hidden].question,
        table.now.due and bot_turns.step_time(table.table),
    )


@pytest.mark.parametrize("step", [React, Hire])
@pytest.mark.parametrize("order", ["bot", "pass", "ask"])
def test_an_answer_looks_the_same_whatever_the_hand_until_a_card_is_played(store, step, order):
    passes = 0
    for match in positions("shuffle", can_answer(step)):
        seat = match.waiting[0]
        pair = [Days(store, each) for each in (match, without_an_answer(match, seat))]
        for table in pair:
            table.do(orders.give, seat, {step.small_kind.name: order})
        assert observed(pair[0], seat) == observed(pair[1], seat)
        assert (pair[0][seat].question is None) == (order != "ask")
        if order == "bot" and bot_turns.choose_bot_move(pair[0].table)[1] != "pass":
            continue
        for table in pair:
            if order == "ask":
                table.play(seat, "pass")
            else:
                table.step()
        assert observed(pair[0], seat) == observed(pair[1], seat)
        if (passes := passes + 1) == 2:
            return
    pytest.fail("Nobody passed with an answer in hand.")


def test_a_pass_is_listed_only_if_there_was_something_to_play(store):
    match = first("shuffle", can_answer(React))
    seat = match.waiting[0]
    for each, listed in ((match, ["Pass"]), (without_an_answer(match, seat), [])):
        table = Days(store, each)
        table.do(orders.give, seat, {"reactions": "pass"})
        table.step()
        assert table.answered(seat) == listed


def test_nobody_is_notified_of_a_question_that_an_order_answers(store):
    table = Days(store, first("shuffle", can_answer(React)))
    assert table.now.due
    assert not any(waits.current(table.table, table.now.states, x) for x in table.now.states)


def test_an_order_answers_after_a_restart_and_is_shown_to_its_person_alone(store):
    match = first("blades", is_favour)
    table, seat = Days(store, match), match.waiting[0]
    table.do(orders.give, seat, {"help": "refuse"})
    table.restart()
    table.step()
    assert table.kinds()[-1] == "refusal"
    assert {x: table.answered(x) for x in match.seats} == {
        x: ["No"] * (x == seat) for x in match.seats
    }
    assert table[None].table.orders is None


def test_help_that_brings_trauma_is_left_to_the_person(store):
    match = first("blades", is_favour)
    seat = match.waiting[0]
    bookkeeping.amend(match, seat, stress=bookkeeping.stress_boxes(match, seat) - 1)
    table = Days(store, match)
    table.do(orders.give, seat, {"help": "help"})
    assert table[seat].question is not None
    assert not table.now.due


def test_an_undo_takes_back_the_answers_that_followed(store):
    match = first("blades", can_ask_for_help)
    table, seat = Days(store, match), match.waiting[0]
    asking = next(x for x in match.moves(seat) if x.verb == "ask")
    table.play(seat, str(asking))
    table.run()
    assert table.answered(asking.args[0])
    table.do(play.take_back, seat)
    assert table.answered(asking.args[0]) == []
    assert table[seat].table.read.events == table.table.log_length


def test_a_question_stays_with_someone_who_had_it_when_the_pace_changed(store):
    match = first("blades", is_favour)
    table = Days(store, match, on=False, timer=60, pace=2)
    with pytest.raises(Conflict, match="plays over days"):
        table.do(orders.give, "p1", {})
    table.do(over_days.switch, on=True)
    assert table[match.waiting[0]].question is not None
    assert (table[None].table.timer, table[None].table.pace) == (24 * 3600, 0)
    with pytest.raises(SetupError, match="at least an hour"):
        table.do(turn_timer.set_timer, 60)


@pytest.mark.parametrize("confirmed", [False, True])
def test_a_switch_in_mid_game_answers_only_for_those_who_know_their_orders(store, confirmed):
    def asks_next(m):
        """The attempt’s maker is asked for goons, and then a rival who holds one will be."""
        if not isinstance(m.step, Hire) or "pass" not in m.moves(m.waiting[0]):
            return False
        after = m.clone()
        after.play(m.waiting[0], "pass")
        return can_answer(Hire)(after) and m.interrupt(m.waiting[0]) is None

    match = first("shuffle", asks_next)
    table, passing = Days(store, match, on=False), match.waiting[0]
    match.play(passing, "pass")
    rival = match.waiting[0]
    table.do(over_days.switch, on=True)
    if confirmed:
        table.do(orders.give, rival, {})
    table.do(play.move, passing, "pass", table[passing].question)
    assert (table[rival].question is None) == confirmed
    assert not table.table.seat(passing).orders.held


def test_asking_to_be_asked_overrules_an_order(store):
    match = first("shuffle", can_answer(React))
    table, seat = Days(store, match), match.waiting[0]
    table.do(
        lambda draft: setattr(draft.seat(seat), "window", None) or play.arm(draft, seat, on=True)
    )
    assert table[seat].question is not None


@pytest.mark.parametrize("action_left", [False, True])
def test_an_order_agrees_to_moving_on_once_you_have_acted_and_never_to_giving_up(
    store, action_left
):
    def may_leave(m):
        if len(m.waiting) != 3 or move("leave") not in m.moves("p1"):
            return False
        return any(map(m.state.has_action, m.state.living("p2"))) == action_left

    match = first("violet", may_leave)
    table = Days(store, match)
    for seat in ("p1", "p3"):
        table.do(orders.give, seat, {"proposals": "ask", "between": "ask"})
        table.do(play.set_interrupts, seat, "always")
    seat = next(x for x in ("p1", "p2", "p3") if table[x].question is not None)
    others = [x for x in ("p1", "p2", "p3") if x != seat]
    table.play(seat, "bail")
    assert table[None].table.proposal.waiting == others
    table.play(seat, "leave")
    assert table[None].table.proposal.waiting == [x for x in others if x != "p2" or action_left]


def test_a_bot_plays_only_the_flash_that_it_began(store):
    def attacked(m):
        seat = m.waiting[0]
        return getattr(m.step, "moment", "") == "attack" and m.interrupt(seat).urgent

    match = first("violet", attacked)
    table, seat = Days(store, match), match.waiting[0]
    assert table[seat].question is not None  # no Flash is a bot's by default
    table.play(seat, next(x for x in table.moves(seat) if x.startswith("flash")))
    table.run()
    table.do(orders.give, seat, {"defence": "bot"})
    assert table.table.match.step.follows_up
    assert table[seat].question is not None


def test_bots_do_not_wait_to_be_let_go(store):
    match = first("blades", lambda m: type(m.step).__name__ == "Turn" and len(m.waiting) == 3)
    sitting, days = (Days(store, match, on=on, bots=["p2"]) for on in (False, True))
    assert (sitting["p1"].table.bots_waiting, sitting.now.due) == (True, False)
    assert (days["p1"].table.bots_waiting, days.now.due) == (False, True)


def test_an_order_that_fails_leaves_the_question_to_its_person(store):
    match = first("blades", is_favour)
    table = Days(store, match)
    table.do(bot_turns.step, None)
    assert table[match.waiting[0]].question is not None
    assert not table.now.due


@pytest.mark.parametrize(
    ("given", "error"),
    [({"hlep": "bot"}, "did you mean 'help'"), ({"help": "join"}, "standing order")],
)
def test_a_bad_order_is_refused(store, given, error):
    with pytest.raises(SetupError, match=error):
        Days(store, new_match("blades")).do(orders.give, "p1", given)


def test_orders_and_the_read_mark_follow_a_person(store):
    match = first("blades", is_favour)
    table = Days(store, match)
    table.do(orders.give, "p1", {"help": "ask"})
    version = table["p2"].version
    table.do(orders.mark_read, "p1", 10**9, 10**9)
    table.do(orders.mark_read, "p1", -1, -1)
    assert table["p2"].version == version
    before = table["p1"].table
    assert (before.read.events, before.read.answers) == (before.log_length, 0)
    table.do(seating.move_to_device, "p1", "new", "by a vote", [])
    assert (table["p1"].table.read, table["p1"].table.orders) == (before.read, before.orders)


def test_a_rematch_keeps_the_pace_and_the_orders(store):
    match, bot = new_match("blades", seed=1), Bot("normal", 1)
    while not match.result:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    table, opened = Days(store, match), []
    table.do(orders.give, "p1", {"help": "ask"})
    table.do(
        lambda draft: (
            open_rematch(draft, "p1", OpenRematch("host", None)) or opened.append(draft.opens)
        )
    )
    room = opened[0].table.room
    assert (room.over_days, room.seats["p1"].orders.chosen) == (True, {"help": "ask"})
