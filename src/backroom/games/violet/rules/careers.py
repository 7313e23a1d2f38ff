"""Rogues who come from an earlier heist, and what this one adds to their careers (H18, H19)."""

from msgspec.structs import replace

from backroom.engine import Auto, IllegalMove, PackError, Sequel, as_key, load_pack, pack_names
from backroom.games.violet.content import careers as files
from backroom.games.violet.content.careers import Career, Job, Keepsake, Outcome
from backroom.games.violet.rules import bookkeeping, recruiting
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import HOUSE, MOST_LIVING, Heist, Rogue
from backroom.games.violet.traits import character_traits

KEEPSAKE_PRICE = 1  # die for the House


def seat_returning(m: Heist) -> None:
    """Those of the option `careers`. One who names no seat takes the emptiest."""
    s = m.state
    for career in files.read(m.options.careers).rogues if m.options.careers else ():
        seat = (
            career.seat if career.seat in s.seats else min(s.seats, key=lambda x: len(s.living(x)))
        )
        if seat and not career.is_over and _has_room(m, seat):
            _bring(m, seat, career)


def bring_from_file(m: Heist, seat: str, text: str) -> None:
    try:
        careers = files.read(text).rogues
    except PackError as error:
        raise IllegalMove(str(error)) from None
    if all(career.is_over for career in careers):
        last = careers[0]
        raise IllegalMove(f"{last.name} was killed in {last.heists[-1].heist}. Bring someone else.")
    for career in careers:
        if not career.is_over and _has_room(m, seat):
            _bring(m, seat, career)


def _has_room(m: Heist, seat: str) -> bool:
    """A career never makes the Crew larger than it would have been, or crowds out a seat."""
    s, own = m.state, len(m.state.living(seat))
    owed = sum(not s.living(each) for each in s.seats)
    return not own or (own < recruiting.rogues_each(m) and len(s.rogues) + owed < MOST_LIVING)


def _bring(m: Heist, seat: str, career: Career) -> None:
    """A trait that this scenario lacks gives way to the first that it offers and they have not."""
    known = {as_key(name): name for name in character_traits(m.pack)}
    own = [known.get(as_key(name)) for name in career.traits]
    spare = (name for name in known.values() if name not in own)
    traits = tuple([name or next(spare) for name in own])
    rogue = recruiting.add_rogue(m, seat, career.name, traits)
    rogue.career = replace(career, seat=None)
    m.tell("returns", who=rogue.name, pulled=career.pulled, won=career.won, take=career.take)
    for was, kept, now in zip(career.traits, own, traits, strict=True):
        if not kept:
            m.tell("retrained", who=rogue.name, was=was, trait=now)


class Keepsakes(Auto[Heist], frozen=True, tag="keepsakes"):
    def run(self, m: Heist) -> None:
        for rogue in m.state.living():
            if kept := rogue.career and rogue.career.keepsake:
                dice = DiceSet(kept.dice, kept.face)
                bookkeeping.gain_crime(m, rogue, dice, kept.name, "From the last job")
                m.state.house_pool += KEEPSAKE_PRICE
                m.tell("known", who=rogue.name, cost=KEEPSAKE_PRICE)


def career_of(m: Heist, rogue: Rogue) -> Career:
    """As it stands: with this heist, once that is over."""
    career = rogue.career or Career(rogue.name, rogue.traits)
    career = replace(career, name=rogue.name, traits=rogue.traits)
    ending = m.state.ending
    if not (ending and m.result and m.result.finished):
        return career
    free = ending.escaped and rogue.alive
    won = free and HOUSE not in m.result.winners
    ended: Outcome = "won" if won else "got_away" if free else "caught" if rogue.alive else "killed"
    job = Job(m.pack.name, ended, ending.width if free else 0)
    best = max((x for x in ending.since if x.owner == rogue.id), key=lambda x: x.set, default=None)
    return replace(
        career,
        pulled=min(files.MOST_TOTAL, career.pulled + 1),
        won=min(files.MOST_TOTAL, career.won + won),
        take=min(files.MOST_TOTAL, career.take + job.take),
        heists=(*career.heists, job)[-files.KEPT_HEISTS :],
        keepsake=best and Keepsake(best.name, files.KEEPSAKE_DICE, best.set.pips),
    )


def downloads(m: Heist, seat: str) -> dict[str, str]:
    """A file for each of the seat's Rogues."""
    careers = [career_of(m, rogue) for rogue in m.state.rogues.values() if rogue.seat == seat]
    return {files.file_name(each.name): files.as_text([each], 2) + "\n" for each in careers}


def sequels(m: Heist) -> list[Sequel]:
    """Every shipped heist, and this one if it is somebody's own, for the Rogues who are alive."""
    living = [replace(career_of(m, rogue), seat=rogue.seat) for rogue in m.state.living()]
    if not (living and m.result and m.result.finished):
        return []
    options = {"careers": files.as_text(living)}
    return [
        Sequel(key, f"Next: {name}", "The same Rogues, with their careers.", pack, options)
        for key, name, pack in _heists(m)
    ]


def _heists(m: Heist) -> list[tuple[str, str, str | None]]:
    """The key, name and pack of each. The first is this one after a loss, and else the next."""
    packs = {key: load_pack(m.game, key) for key in pack_names(m.game)}
    here = next((key for key, pack in packs.items() if pack == m.pack), "this-heist")
    others = sorted(packs.keys() - {here}, key=lambda key: (key < here, key))
    onward = [(key, packs[key].name, key) for key in others]
    again = (here, f"{m.pack.name}, once more", None)
    return [again, *onward] if m.result and HOUSE in m.result.winners else [*onward, again]
