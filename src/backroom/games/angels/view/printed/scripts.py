"""What the team is told of each mission, and the script that one of them reads as it goes."""

from collections.abc import Iterable, Iterator

from backroom.engine import as_key, listed, plural
from backroom.engine import components as c
from backroom.games.angels.board import Board
from backroom.games.angels.content.behaviour import COLOURS
from backroom.games.angels.content.campaign import (
    Answer,
    Campaign,
    Decision,
    Goal,
    Happening,
    Mission,
    Object,
    Spawn,
    Stage,
)
from backroom.games.angels.content.cards import MOST_HEROES

_TEAMS = range(2, MOST_HEROES + 1)


def briefs(pack: Campaign) -> c.Sheet:
    blocks: list[c.Block] = [c.Text(pack.premise, style="story")]
    for number, mission in enumerate(pack.missions, 1):
        blocks += [c.Heading(f"Mission {number}: {mission.name}"), c.Text(mission.brief)]
    return c.Sheet(pack.name, tuple(blocks), "The campaign")


def script(pack: Campaign, mission: Mission, number: int) -> c.Sheet:
    blocks = tuple(_Script(pack, mission).blocks())
    advice = "Read each part only when play reaches it. Slanted text is read aloud."
    return c.Sheet(f"Mission {number}: {mission.name}", blocks, advice, secret=True)


class _Script:
    def __init__(self, pack: Campaign, mission: Mission) -> None:
        self.pack, self.mission, self.board = pack, mission, Board.from_text(mission.map)
        self.waiting: list[Object] = []

    def blocks(self) -> Iterator[c.Block]:
        for number, stage in enumerate(self.mission.stages, 1):
            yield from self.stage(stage, number)
            yield from self.outcomes()
        after = self.mission.aftermath
        yield c.Heading("If the team wins")
        yield from self.happenings(after.won)
        if after.companions:
            yield c.Text(listed(after.companions), "Companions who join")
        if after.cards:
            yield c.Text(listed(after.cards), "Shared cards earned")
        for decision in after.decisions:
            yield from self.decision(decision)
        yield c.Heading("If it fails")
        yield from (c.Text(line, style="story") for line in after.lost)
        scar = "One hero takes a scar. " * bool(self.pack.scars)
        again = "Give back what this attempt earned, and play the mission again."
        yield c.Text(scar + (again if after.repeat else "Go on, without the mission’s rewards."))

    def stage(self, stage: Stage, number: int) -> Iterator[c.Block]:
        yield c.Heading(f"Stage {number}: {stage.name}")
        yield from self.happenings(stage.start)
        yield c.Text(stage.goal.text, "Goal")
        yield c.Text(f"{'; '.join(_conditions(stage.goal))}.", "To meet it", "aside")
        turns = [stage.turns + stage.turns_per_hero * (team - 2) for team in _TEAMS]
        by_team = ", ".join(f"{x} with {n} heroes" for n, x in zip(_TEAMS, turns, strict=True))
        yield c.Text(f"{by_team}.", "Turns")
        if stage.tip:
            yield c.Text(stage.tip, "Tip", "aside")
        if stage.decision:
            yield from self.decision(stage.decision)
        if number > 1:
            yield c.Text("The enemies act now." if stage.enemies_first else "A hero goes next.")
        for trigger in sorted(stage.triggers, key=lambda x: -x.at):
            yield c.Text("", f"When the turn track reaches {trigger.at}:", colour="red")
            yield from self.happenings([trigger])

    def happenings(self, several: Iterable[Happening]) -> Iterator[c.Block]:
        for each in several:
            if proviso := _proviso(each):
                yield c.Text("", f"Only {proviso}:", colour="purple")
            yield from self.happening(each)
            if proviso:
                yield c.Text("Whatever the flags, go on from here.", style="aside")

    def happening(self, what: Happening) -> Iterator[c.Block]:
        yield from (c.Text(line, style="story") for line in what.cutscene)
        changes = [f"Write down the flag “{what.flag}”."] * bool(what.flag)
        changes += [f"Remove {listed(what.remove)}."] * bool(what.remove)
        changes += [f"Open {listed(what.open)}."] * bool(what.open)
        for thing in what.objects:
            name = f"{thing.name}, a {thing.kind}," if thing.name else f"a {thing.kind}"
            team = f", with {thing.team} or more heroes" * (thing.team > 2)
            text = f" “{thing.text}”" if thing.text else ""
            changes.append(f"Place {name} on {self.squares(thing.at)}{team}.{text}")
        if changes:
            yield c.Items(tuple(map(c.Text, changes)))
        if spawns := sorted(what.enemies, key=lambda x: (COLOURS.index(x.colour), x.initiative)):
            header = "Place", "Colour", "On", "Initiative", "Health", "Only"
            yield c.Table(header, tuple(map(self.spawn, spawns)))
        if later := tuple(map(c.Text, _later_changes(what))):
            yield c.Items(later)
        self.waiting += [thing for thing in what.objects if thing.then]

    def outcomes(self) -> Iterator[c.Block]:
        """What the objects that were just placed will do."""
        while self.waiting:
            thing = self.waiting.pop(0)
            deed = "blows up" if thing.kind == "barrel" else "is opened"
            name = thing.name or f"the {thing.kind} on {self.squares(thing.at)}"
            yield c.Text("", f"When {name} {deed}, in this stage or a later one:", colour="orange")
            yield from self.happenings(thing.then)

    def spawn(self, spawn: Spawn) -> tuple[str, ...]:
        kind = self.pack.enemy[as_key(spawn.kind)]
        more = f", +{spawn.health_per_hero} a hero past two" * bool(spawn.health_per_hero)
        only = [f"with {spawn.team}+ heroes"] * (spawn.team > 2) + [_proviso(spawn)]
        return (
            f"{spawn.name} ({kind.name})" if spawn.name else kind.name,
            spawn.colour.capitalize(),
            self.squares(spawn.at),
            f"{spawn.initiative}, or next free",
            f"{kind.health}{more}",
            ", ".join(filter(None, only)) or "–",
        )

    def squares(self, at: str) -> str:
        return listed(self.board.names[spot] for spot in self.board.find(at))

    def decision(self, decision: Decision) -> Iterator[c.Block]:
        who = "Each hero answers" if decision.personal else "One hero answers for the team"
        yield c.Text(decision.question, who)
        yield c.Items(tuple(c.Text(answer.text) for answer in decision.answers), "numbers")
        for number, answer in enumerate(decision.answers, 1):
            text = " ".join([answer.result, *_earned(answer)])
            yield c.Text(text, f"After answer {number}", colour="blue")
            yield from self.happenings(answer.then)
        if decision.answers[-1].then:
            yield c.Text("Whatever the answer, go on from here.", style="aside")


def _proviso(what: Happening | Spawn) -> str:
    parts = [f"with the flag “{what.when}”"] * bool(what.when)
    return " and ".join(parts + [f"without the flag “{what.unless}”"] * bool(what.unless))


def _later_changes(what: Happening) -> Iterator[str]:
    if what.behaviour:
        yield f"Use the behaviour card {what.behaviour}."
    if what.first:
        yield f"Turn the behaviour card so that {what.first} is underneath, and acts next."
    if what.damage_enemies:
        yield f"Every enemy takes {what.damage_enemies} unblockable damage."
    if what.turns:
        way = "Add {} to" if what.turns > 0 else "Take {} off"
        yield f"{way.format(plural(abs(what.turns), 'turn'))} the turn track."
    gains = [plural(what.shields, "shield")] * bool(what.shields)
    if gains := gains + [f"{what.focus} focus"] * bool(what.focus):
        yield f"Every hero gains {listed(gains)}."


def _conditions(goal: Goal) -> Iterator[str]:
    if goal.clear:
        yield "no enemy is left"
    if goal.defeat:
        yield f"defeat {listed(goal.defeat)}"
    if goal.open:
        yield f"open {listed(goal.open)}"
    if goal.reach:
        yield f"{'every hero' if goal.everyone else 'a hero'} stands in {goal.reach}"
    if goal.survive:
        yield "last until the turns run out"


def _earned(answer: Answer) -> Iterator[str]:
    if answer.mark:
        yield f"The speaker earns a {answer.mark} mark."
    if answer.flag:
        yield f"Write down the flag “{answer.flag}”."
    if answer.companion:
        yield f"The companion {answer.companion} joins."
    if answer.card:
        yield f"The team earns the card {answer.card}."
