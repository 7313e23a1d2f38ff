"""What a run carries from one mission to the next, and the rewards that each offers."""

from random import Random

import msgspec

from backroom.engine import Data, SetupError, Specification, as_key, load_pack
from backroom.games.angels.content.run import LONGEST_RUN, MOST_MARKS, Run, Veteran
from backroom.games.angels.state import AngelsMatch

BASE = "cinder-reach"  # the pack whose heroes, cards, damage and scars are used

# For each colour of mark: the key of the answer, the reward, and what becomes of it.
_REWARDS = {
    "red": (
        ("card", "Flare Gun", "It was only ever meant for emergencies. So are you."),
        ("card", "Cutting Laser", "The safety catch comes off in your hand."),
        ("companion", "Biscuit", "A company hound follows you home, and will not be told."),
    ),
    "blue": (
        ("card", "Forged Pass", "The photograph is of nobody, and looks like all of you."),
        ("companion", "Adjuster Finch", "He has seen the books, and he is quietly furious."),
        ("card", "Riot Shield", "You paint over the company’s name, twice."),
    ),
    "green": (
        ("companion", "Pip", "She was in the ducts all along, and has notes on your technique."),
        ("companion", "Mother Okoro", "She brings her own chair."),
        ("card", "Pit Coffee", "The night shift has had a collection."),
    ),
}
_PASTIMES = {
    "red": ("“Target practice.”", "The galley needed another porthole."),
    "blue": ("“Going over the plans.”", "You find the mistake before it finds you."),
    "green": ("“Looking in on the town.”", "You are fed four times."),
}


def reward(spec: Specification, rng: Random) -> Data:
    """The decision after a win: a mark of each colour, with a card while the team lacks one."""
    run: Run | None = spec.carried
    earned = {*map(as_key, run.companions + run.cards)} if run else set()
    answers = []
    for mark, rewards in _REWARDS.items():
        if left := [x for x in rewards if as_key(x[1]) not in earned]:
            key, name, result = rng.choice(left)
            text = f"“{name} comes with us.”" if key == "companion" else f"“Take the {name}.”"
            answers.append({"text": text, "result": result, "mark": mark, key: name})
        else:
            text, result = _PASTIMES[mark]
            answers.append({"text": text, "result": result, "mark": mark})
    return {
        "question": "There is time for one thing before the next job. What?",
        "answers": answers,
    }


def run_keys(spec: Specification) -> Data:
    run = spec.carried or Run(spec.seed)
    run = msgspec.structs.replace(
        run, seed=spec.seed, difficulty=spec.difficulty, number=spec.number
    )
    keys = _filled(msgspec.to_builtins(run))
    return keys | ({"heroes": [*map(_filled, keys["heroes"])]} if run.heroes else {})


def _filled(keys: Data) -> Data:
    return {key: value for key, value in keys.items() if value or key == "seed"}


def following(m: AngelsMatch) -> Specification:
    s, run, base = m.state, m.pack.run, load_pack(m.game, BASE)
    assert run is not None
    if run.number == LONGEST_RUN:
        raise SetupError(f"A run ends after {LONGEST_RUN:,} missions.")

    def names(keys: tuple[str, ...], kind: str) -> tuple[str, ...]:
        known = getattr(base, kind)
        for key in keys:
            if key not in known:
                name = getattr(m.pack, kind)[key].name
                raise SetupError(f"A run cannot go on with {name}: {base.name} has no such {kind}.")
        return tuple(known[key].name for key in keys)

    heroes = tuple(
        Veteran(
            name,
            hand=names(hero.cards, "card"),
            marks=tuple(mark for key, mark in s.story.marks if key == hero.key)[-MOST_MARKS:],
            scars=names(hero.scars, "scar"),
        )
        for name, hero in zip(names(tuple(s.heroes), "hero"), s.heroes.values(), strict=True)
    )
    carried = msgspec.structs.replace(
        run,
        won=min(s.story.won, LONGEST_RUN),
        heroes=heroes,
        companions=names(s.story.companions, "card"),
        cards=names(s.story.shared, "card"),
    )
    return Specification(run.seed, m.players, run.difficulty, run.number + 1, carried)
