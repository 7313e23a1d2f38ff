"""What players write rather than pick: Rogues of their own, names, narration and epilogues."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from backroom.engine import NARRATE, Choice, Field, Form, IllegalMove, Values
from backroom.games.violet import corrections, words
from backroom.games.violet.rules import (
    bookkeeping,
    careers,
    crew,
    epilogue,
    flash,
    recruiting,
    rolling,
    spending,
    windows,
)
from backroom.games.violet.sets import WIDEST
from backroom.games.violet.state import HOUSE, Heist, Rogue
from backroom.games.violet.traits import character_traits

_CAREER = Form(
    "career", "Bring a Rogue from an earlier heist", (Field("file", "Their career’s file", "file"),)
)
_EPILOGUE = Form("epilogue", "Tell how it ends", (Field("text", "How does it end?", "note"),))


def _rogue_fields(m: Heist) -> tuple[Field, ...]:
    return _with_traits(tuple(character_traits(m.pack)))


@lru_cache(maxsize=16)
def _with_traits(names: tuple[str, ...]) -> tuple[Field, ...]:
    traits = tuple(Choice(name, name) for name in names)
    return (
        Field("name", "Name", "name"),
        Field("first", "Trait of the first Flash (pool 5)", "choice", choices=traits),
        Field("second", "Trait of the second Flash (pool 4)", "choice", choices=traits),
        Field("fourth", "Trait of the fourth Flash (pool 2)", "choice", choices=traits),
    )


def forms(m: Heist, seat: str) -> Iterator[Form]:
    s, step = m.state, m.step
    if seat in m.waiting and isinstance(step, recruiting.Casting):
        yield Form("own_rogue", "Make a Rogue of your own", _rogue_fields(m))
        if not s.living(seat):
            yield _CAREER
    if seat in m.waiting and isinstance(step, epilogue.Tell | epilogue.Twist):
        yield _EPILOGUE
    holding = isinstance(step, rolling.Reroll | spending.Spend) and s.hand and not s.hand.flash
    if holding and seat not in m.waiting and (able := windows.flash_moves(m, seat)):
        who = tuple(Choice(x.args[0], words.label(m, windows.LABELS, x)) for x in able)
        yield Form("flash", "Flash now", (Field("rogue", "Rogue", "choice", choices=who),))
    if isinstance(step, crew.CrewTurn) and (partners := _new_partners(m, seat)):
        yield Form(
            "recast",
            "Change a partner",
            (Field("id", "Partner", "choice", choices=partners), *_rogue_fields(m)),
        )
    yield NARRATE
    if things := corrections.choices([*s.crimes.values(), *s.threats.values()]):
        which = Field("id", "Crime or Threat", "choice", choices=things)
        yield Form("rename", "Rename", (which, Field("name", "New name", "name")))
    if isinstance(step, crew.CrewTurn):
        if seat != HOUSE and recruiting.may_recruit(m, seat):
            yield from _recruiting(m, seat)
        yield from corrections.forms(m)


def _new_partners(m: Heist, seat: str) -> tuple[Choice, ...]:
    """The seat's further Rogues, until anyone has rolled."""
    s = m.state
    if s.bail or any(rogue.started for rogue in s.rogues.values()):
        return ()
    return tuple(Choice(rogue.id, rogue.name) for rogue in s.living(seat)[1:])


def _recruiting(m: Heist, seat: str) -> Iterator[Form]:
    s, gallery = m.state, recruiting.gallery(m.pack)
    note = "Actions and targets grow with the Crew."
    if needed := epilogue.payout_needed(m):
        note += f" To win, the Payout must then have {min(needed + 1, WIDEST)} dice."
    elif len(s.living()) + 1 >= WIDEST:
        note += " With six Rogues or more, the best epilogue is out of reach."
    stays = m.options.promotion == "stays"
    own = corrections.choices(c for c in s.crimes.values() if s.rogues[c.owner].seat == seat)
    promote = Field(
        "crime",
        "They were this Crime until now",
        "choice",
        help="The Crime stays with its owner." if stays else "The Crime leaves play.",
        choices=own,
        optional=True,
    )
    regulars = tuple(
        Choice(key, gallery[key].name, ", ".join(gallery[key].traits))
        for key in recruiting.unclaimed(m)
    )
    extra = (promote,) if own else ()
    who = Field("rogue", "Rogue", "choice", choices=regulars)
    yield Form("recruit", "Recruit from the gallery", (who, *extra), note)
    yield Form("recruit_own", "Recruit a Rogue of your own", (*_rogue_fields(m), *extra), note)


def submit(m: Heist, seat: str, name: str, values: Values) -> None:
    match name:
        case "own_rogue":
            _cast(m, seat, values)
        case "career":
            careers.bring_from_file(m, seat, values["file"])
            m.stack[-1] = replace(m.stack[-1])  # a new question: the order of their traits
        case "recruit" | "recruit_own":
            _recruit(m, seat, values)
        case "recast":
            rogue = m.state.rogues[values["id"]]
            was = rogue.name
            _remake(m, rogue, values)
            m.tell("recast", was=was, who=rogue.name, traits=rogue.traits)
        case "flash":
            flash.start(m, m.state.rogues[values["rogue"]])
        case "rename":
            _rename(m, values["id"], values["name"])
        case "epilogue":
            m.tell("narration", who=speaker(m, seat), text=values["text"])
            step = m.stack.pop()
            assert isinstance(step, epilogue.Tell | epilogue.Twist)
            step.play(m, seat, epilogue.CONTINUE)
        case _:
            corrections.submit(m, name, values)
            m.stack[-1] = crew.Regroup()


def _traits(values: Values) -> tuple[str, ...]:
    traits = (values["first"], values["second"], values["fourth"])
    if len(set(traits)) < len(traits):
        raise IllegalMove("A Rogue needs three different traits.")
    return traits


def _remake(m: Heist, rogue: Rogue, values: Values) -> None:
    """Under the same name they keep their career, as the book lets traits change between heists."""
    if values["name"] != rogue.name:
        rogue.career = None
    rogue.name, rogue.traits = "", _traits(values)
    rogue.name = recruiting.unused_name(m.state, values["name"])


def _cast(m: Heist, seat: str, values: Values) -> None:
    casting = m.stack.pop()
    assert isinstance(casting, recruiting.Casting)
    if picked := m.state.living(seat):
        rogue = picked[0]
        _remake(m, rogue, values)
    else:
        rogue = recruiting.add_rogue(m, seat, values["name"], _traits(values))
    casting.confirm(m, rogue)


def _recruit(m: Heist, seat: str, values: Values) -> None:
    if crime := m.state.crimes.get(values.get("crime") or ""):
        if m.options.promotion == "leaves_play":
            bookkeeping.lose_crime(m, crime)
        m.tell("promoted", crime=crime)
    if "rogue" in values:
        regular = recruiting.gallery(m.pack)[values["rogue"]]
        recruiting.recruit(m, seat, regular.name, regular.traits)
    else:
        recruiting.recruit(m, seat, values["name"], _traits(values))
    m.stack[-1] = crew.Regroup()


def _rename(m: Heist, key: str, name: str) -> None:
    s = m.state
    if key in s.crimes:
        was, s.crimes[key] = s.crimes[key].name, replace(s.crimes[key], name=name)
    else:
        was, s.threats[key] = s.threats[key].name, replace(s.threats[key], name=name)
    if name != was:
        m.tell("renamed", id=key, was=was, name=name)


def speaker(m: Heist, seat: str) -> str:
    hand = m.state.hand
    if hand and hand.readying and (rogue := m.state.rogues[hand.rogue]).seat == seat:
        return rogue.name
    own = m.state.living(seat) or [r for r in m.state.rogues.values() if r.seat == seat][::-1]
    return own[0].name if own else m.game.seat_title(seat)
