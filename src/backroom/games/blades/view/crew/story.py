"""The events of the crew's sheet, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data, listed
from backroom.games.blades import words
from backroom.games.blades.dice import signed, total
from backroom.games.blades.rules.crew.cohorts import CONDITIONS, PENALTIES
from backroom.games.blades.rules.crew.standing import MOST_HEAT
from backroom.games.blades.rules.desk.factions import TIERS
from backroom.games.blades.words import sentence


def _heat(d: Data) -> str:
    told = f"Heat {signed(d['amount'])} ({d['why']})"
    if d["raised"]:
        return f"{told}: the wanted level rises to {d['wanted']}, and heat is now {d['heat']}."
    full = " The law could not want the crew more." * (d["heat"] == MOST_HEAT)
    return f"{told}: now {d['heat']}.{full}"


def _rep(d: Data) -> str:
    full = " The track is full." * (d["rep"] >= d["needed"])
    return f"Rep {signed(d['amount'])} ({d['why']}): now {d['rep']} of {d['needed']}.{full}"


def _hold_lost(d: Data) -> str:
    after = {
        "hold": "it is weak now",
        "tier": f"it falls to Tier {TIERS[d['tier']]}",
        "safety": "it has none left, and its lair is under threat",
    }[d["lost"]]
    return f"The crew loses hold ({d['why']}): {after}."


def _xp(d: Data) -> str:
    told = f"The crew marks {d['amount']} XP ({d['why']})"
    if d["earned"]:
        return f"{told}, which fills its track and earns an advance."
    return f"{told}: {d['xp']} of {d['track']}."


def _cohort_harmed(d: Data) -> str:
    armor = " Armor takes a level off." * d["armored"]
    if d["level"] == d["before"]:
        return f"{d['name']}: no harm done.{armor}"
    return f"{d['name']}: {CONDITIONS[d['level']]} ({PENALTIES[d['level']]}).{armor}"


def _founded(d: Data) -> str:
    kind = f" ({d['type']})" if d["type"] else ""
    how = "A crew comes to the table" if d.get("existing") else "A crew is founded"
    return sentence(f"{how}: {d['name']}{kind}")


def _upgrade(d: Data) -> str:
    return sentence(f"The crew gains an upgrade{', again' * (d['times'] > 1)}: {d['name']}")


def _cohort_joined(d: Data) -> str:
    traits = ", ".join((*d["types"], *d["edges"], *d["flaws"]))
    article = "An" if d["what"] == "expert" else "A"
    return f"{article} {d['what']} joins the crew: {d['name']} ({traits})."


def _rolled(d: Data, what: str) -> str:
    faces = words.faces(d["faces"], total(d["pool"]))
    raised = f" ({words.shifts(d['shifts'])})" * bool(d["shifts"])
    rolled = f"{faces} {what} ({words.parts(d['pool'])})"
    return f"{rolled}: {words.A_RESULT[d['result']]}{raised}."


def _cohort_roll(d: Data) -> str:
    goal = f", to “{d['goal']}”" * bool(d["goal"])
    effect = f" Effect: {words.shifts(d['effect'])}." * bool(d["effect"])
    told = _rolled(d, f"for {d['who']}{goal}")
    return f"The crew rolls {told} {words.FORTUNES[d['result']]}{effect}"


def _convicted(d: Data) -> str:
    wanted = f", and its wanted level falls to {d['before'] - 1}" * (d["before"] > 0)
    fall = f"{d['who']} takes the fall, and faces {d['sentence']}."
    return f"{fall} The crew’s heat is cleared{wanted}."


def _incarceration_roll(d: Data) -> str:
    outcome = prison_outcomes(safe=d["safe"])[d["result"]]
    return f"{d['who']} rolls {_rolled(d, 'in prison')} {outcome}"


def prison_outcomes(*, safe: bool) -> tuple[str, ...]:
    """From 1-3 to critical."""
    return (
        "The crew’s own block keeps the worst away." if safe else "It leaves a trauma.",
        "The time passes quietly.",
        "A prison claim, and +1 status with a faction.",
        "3 rep, a prison claim, and +1 status with a faction.",
    )


def _review(d: Data) -> str:
    topics = ("its own trade", "long odds", "its reputation", "its nature")
    earned = [f"{xp} for {topic}" for xp, topic in zip(d["answers"], topics, strict=False) if xp]
    if added := sum(d["answers"][len(topics) :]):
        earned.append(f"{added} for its abilities")
    return f"The crew’s XP for the session: {listed(earned) or 'none'}."


LINES: dict[str, Callable[[Data], str]] = {
    "crew_begun": lambda d: sentence(f"The table begins to make a crew: {d['type'] or 'its own'}"),
    "crew_described": lambda d: sentence(f"{d['blank']}: {d['text']}"),
    "crew_tie": lambda d: f"{d['name']} {d['did']}.",
    "crew_founded": _founded,
    "crew_called_off": lambda d: "The table goes on without a crew.",
    "crew_skipped": lambda d: f"The GM skips a step: {d['topic']}.",
    "crew_ability": lambda d: sentence(f"The crew gains a special ability: {d['name']}"),
    "crew_upgrade": _upgrade,
    "crew_box": lambda d: f"The crew marks box {d['marked']} of {d['boxes']} for {d['name']}.",
    "crew_review": _review,
    "tier_gained": lambda d: f"The crew rises to Tier {TIERS[d['tier']]}, with a weak hold.",
    "cohort_joined": _cohort_joined,
    "cohort_trained": lambda d: sentence(f"A second type for {d['name']}: {d['type']}"),
    "cohort_roll": _cohort_roll,
    "convicted": _convicted,
    "beaten": lambda d: f"The law beats {d['who']} instead, and lets them go.",
    "incarceration_roll": _incarceration_roll,
    "prison_claim": lambda d: sentence(f"The crew gains a prison claim: {d['name']}"),
    "heat": _heat,
    "rep": _rep,
    "crew_coin": lambda d: f"The crew’s coin {signed(d['amount'])} ({d['why']}): now {d['coin']}.",
    "paid": lambda d: f"{d['who']} pays {d['coin']} coin ({d['why']}).",
    "hold_lost": _hold_lost,
    "hold_gained": lambda d: "The crew’s hold is strong now, and its rep starts again at 0.",
    "crew_xp": _xp,
    "claim_seized": lambda d: sentence(
        f"The crew gains {'turf' if d['turf'] else 'a claim'}: {d['name']}"
    ),
    "claim_lost": lambda d: sentence(f"The crew loses a claim: {d['name']}"),
    "lair_lost": lambda d: "The crew loses its lair. Its claims give nothing until it has another.",
    "lair_restored": lambda d: "The crew has a lair again, and the use of its claims.",
    "lair_safe": lambda d: "The threat to the crew’s lair is over.",
    "lair_found": lambda d: (
        f"The hidden lair is found. Moving it takes 2 downtime activities and {d['coin']} coin."
    ),
    "crew_shares": lambda d: f"{d['who']} shares out the crew’s coin.",
    "lair_hidden": lambda d: "The lair has been moved, and is hidden again.",
    "chore": lambda d: f"{d['who']} works for the crew. {d['label']}.",
    "cohort_harmed": _cohort_harmed,
    "cohort_healed": lambda d: f"Rest does {d['name']} good: now {CONDITIONS[d['level']]}.",
    "cohort_replaced": lambda d: f"{d['name']}: replaced, and ready for work.",
}
