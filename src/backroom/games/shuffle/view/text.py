"""A view as plain text, for the terminal."""

from collections import Counter
from collections.abc import Iterator

from backroom.engine import Data, listed, paragraphs, percent, plural
from backroom.games.shuffle.wording import KINDS, place, signed


def view_text(view: Data) -> str:
    return paragraphs((_city(view), _players(view), _own(view), _turn(view), _attempt(view)))


def _city(view: Data) -> Iterator[str]:
    for column in view["city"]:
        unseen = column["wanted_unseen"]
        wanted = f" (still unseen, and wanted: {listed(unseen)})" if unseen else ""
        yield f"The {column['column'].capitalize()}{wanted}"
        if column["title"]:
            yield "  Midtown   its title card, at difficulty 1"
        for level in column["levels"]:
            if level["seen"]:
                yield f"  {level['level'].capitalize():<10}{_stack(level)}"
    for where, patrol in view["patrols"].items():
        if patrol:
            yield f"Patrol at {place(where)}: {patrol['name']}. {patrol['text']}"


def _stack(level: Data) -> str:
    top, *beneath = level["seen"]
    ways = [f"{way} {top[way]}" for way in ("up", "down") if not level["level"].startswith(way)]
    buried = [f"*{x['name']} is {n} deep" for n, x in enumerate(beneath, 1) if x["wanted"]]
    facts = "; ".join([", ".join(ways), plural(level["size"], "card"), *buried])
    effect = f". {top['text']}" if level["level"] == "midtown" else ""
    return f"{'*' * top['wanted']}{top['name']} ({facts}){effect}"


def _players(view: Data) -> Iterator[str]:
    for x in view["players"]:
        if not x["character"]:
            continue
        facts = [plural(x["cards"], "card")]
        if x["informant"]:
            facts.append(f"informant {x['informant']['name']}")
        facts += [f"Loot {listed(each['name'] for each in x['loot'])}"] * bool(x["loot"])
        facts += [f"holds {listed(each['name'] for each in x['known'])}"] * bool(x["known"])
        you = " (you)" * (x["seat"] == view["seat"])
        yield f"{x['name']}, {x['seat']}{you}: {'; '.join(facts)}"
        for each in filter(None, (x["character"], x["informant"], *x["loot"]) if you else ()):
            yield f"  {each['name']}. {each['text']}"


def _own(view: Data) -> Iterator[str]:
    names = {x["seat"]: x["name"] for x in view["players"]}
    agendas = [(names[x["seat"]], x["agenda"]) for x in view["players"]]
    agendas += [(listed(names[seat] for seat in x["between"]), x["agenda"]) for x in view["shared"]]
    for whose, agenda in agendas:
        if agenda:
            yield f"Agenda of {whose}: {agenda['text']}"
    levels = (level for column in view["city"] for level in column["levels"])
    if goal := view["goal"]:
        yield f"In place for you in Midtown: {sum(goal['met'])} of 3."
    if any(scene["wanted"] for level in levels for scene in level["seen"]):
        yield "* marks a scene that is on one of your agendas."
    if view["hand"]:
        yield "Your hand:"
    for each in view["hand"]:
        yield f"  {each['name']} ({KINDS[each['kind']]}). {each['text']}"


def _turn(view: Data) -> Iterator[str]:
    if view["searched"]:
        found = Counter(each["name"] for each in view["searched"])
        yield f"Your search finds {listed(x + f' ×{n}' * (n > 1) for x, n in found.items())}."
    for each in view["resolving"]:
        yield f"Being played: {each['name']}. {each['text']}"
    for source, points in view["edge"]:
        yield f"The next attempt this turn has {signed(points)} from {source}."
    names = {x["seat"]: x["name"] for x in view["players"]}
    for lock in view["locks"]:
        spot = f"{place(lock['level'])} scene of {place(lock['column'])}"
        yield f"The {spot} is locked until {names[lock['seat']]}’s next turn."
    for seat in view["skipping"]:
        yield f"{names[seat]} will miss their next turn."
    for seat, cards in view["peeks"].items():
        yield f"{names[seat]} has seen {plural(cards, 'card')} on top of the Scene Change deck."
    for each in view["upcoming"]:
        yield f"  {each['name']}. {each['text']}"
    if view["passing"]:
        yield f"You are passing for this {view['passing']}. To be asked again: form pass-ahead."


def _attempt(view: Data) -> Iterator[str]:
    if not (attempt := view["attempt"]):
        return
    deed = (
        f"{attempt['scene']['name']} to {place(attempt['to'])}"
        if attempt["scene"]
        else f"The title of {place(attempt['column'])}"
    )
    yield f"{deed}: influence {attempt['total']} against difficulty {attempt['difficulty']}"
    for source, points in attempt["lines"]:
        yield f"  {signed(points):>3}  {source}"
    if attempt["stakes"]:
        yield attempt["stakes"]
    if revealed := attempt["revealed"]:
        yield f"Scene Change card: {revealed['name']}. {revealed['text']}"
    if (goons := attempt["goons"]) and goons["others"]:
        chance = percent(goons["could_turn"])
        turn = "stop" if attempt["total"] >= attempt["difficulty"] else "save"
        yield f"Goons worth {goons['swing']} would {turn} it."
        yield f"The chance that others hold enough: {chance}."
