"""A mission of a run: the team returns as it was, and earns its rewards or its scar at the end."""

from backroom.engine import Auto, SetupError, as_key, plural
from backroom.games.angels.content.cards import HAND_LIMIT
from backroom.games.angels.content.run import Run
from backroom.games.angels.rules import aftermath, decisions
from backroom.games.angels.state import AngelsMatch, Hero, Story, mission_of


def restore(m: AngelsMatch, run: Run) -> None:
    """Give the team what it has earned, and seat its heroes if it has any."""
    s = m.state
    seats = s.seats * 2 if len(s.seats) == 1 else s.seats
    if run.heroes and len(run.heroes) != len(seats):
        players = "1 or 2 players" if len(run.heroes) == 2 else plural(len(run.heroes), "player")
        raise SetupError(f"This run has {len(run.heroes)} heroes, so it takes {players}.")
    s.story = Story(
        marks=tuple((as_key(x.name), mark) for x in run.heroes for mark in x.marks),
        companions=tuple(map(as_key, run.companions)),
        shared=tuple(map(as_key, run.cards)),
        won=run.won,
    )
    teams, held = s.story.companions + s.story.shared, set[str]()
    for seat, veteran in zip(seats, run.heroes, strict=False):
        key = as_key(veteran.name)
        dossier = m.pack.hero[key]
        hand = dict.fromkeys(map(as_key, dossier.basic + (veteran.hand or dossier.personal)))
        cards = tuple([x for x in hand if x not in held or x not in teams][:HAND_LIMIT])
        held.update(cards)
        scars = tuple(dict.fromkeys(map(as_key, veteran.scars)))
        s.heroes[key] = Hero(key, dossier.name, seat, cards, scars)
        m.tell("recruit", hero=key, who=dossier.name, role=dossier.role, seat=seat)


def conclude(m: AngelsMatch, *, won: bool) -> None:
    """The match ends only once the team has chosen, so that the next mission can count on it."""
    if won:
        mission = mission_of(m)
        aftermath.reward(m, mission)
        asked = [decisions.Decide(n) for n in range(len(mission.aftermath.decisions))]
        m.push(*asked, Finish(won=True))
    else:
        m.push(aftermath.TakeScar(), Finish(won=False))


class Finish(Auto[AngelsMatch], frozen=True, tag="finish_run_mission"):
    won: bool

    def run(self, m: AngelsMatch) -> None:
        aftermath.finish(m, won=self.won)
