"""What the team is told of each mission, and the script that one of them reads as it goes."""

from collections.abc import Iterable, Iterator, Sequence

from backroom.engine import as_key, grammar, listed
from backroom.engine import components as c
from backroom.games.angels import wording
from backroom.games.angels.board import Board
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
from backroom.games.angels.content.effects import Ally, Effect, Rule, aimed, settled

_TEAMS = range(2, MOST_HEROES + 1)
_SET_OUT = ("flag", "say", "remove", "place")  # verbs that a script gives at more length


def briefs(pack: Campaign) -> c.Sheet:
    blocks: list[c.Block] = [c.Text(pack.premise, style="story")]
    for number, mission in enumerate(pack.missions, 1):
        blocks += [c.Heading(f"Mission {number}: {mission.name}"), c.Text(mission.brief)]
        if proviso := wording.proviso(mission):
            blocks.append(c.Text(f"Play it only {proviso}. Otherwise skip it.", style="aside"))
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
        secret = [x for place in self.mission.places for x in place.in_force if x.hidden]
        yield from self.rules((*self.mission.in_force, *secret), "Throughout")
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
        if proviso := wording.proviso(stage):
            yield c.Text("Otherwise skip it.", f"Only {proviso}.", colour="purple")
        yield from self.happenings(stage.start)
        yield c.Text(stage.goal.text, "Goal")
        if stage.goal.tests.if_ or stage.goal.if_any or stage.goal.flag:
            yield c.Text(_to_meet(stage.goal), "To meet it", "aside")
        for n, way in enumerate(stage.goal.any_of):
            yield c.Text(_to_meet(way), "Or" if n else "Either", "aside")
        yield from self.rules(stage.in_force, "In this stage")
        turns = [stage.turns + stage.turns_per_hero * (team - 2) for team in _TEAMS]
        by_team = ", ".join(f"{x} with {n} heroes" for n, x in zip(_TEAMS, turns, strict=True))
        yield c.Text(f"{by_team}.", "Turns")
        if stage.tip:
            yield c.Text(stage.tip, "Tip", "aside")
        if stage.decision:
            yield from self.decision(stage.decision)
        if number > 1:
            yield c.Text("The enemies act now." if stage.enemies_first else "A hero goes next.")
        elif self.mission.enemies_first:
            yield c.Text("Once the heroes are placed, the enemies act first.")
        for trigger in sorted(stage.triggers, key=lambda x: -x.at):
            yield c.Text("", f"When the turn track reaches {trigger.at}:", colour="red")
            yield from self.happenings([trigger])

    def rules(self, rules: Sequence[Rule], span: str, *, it: bool = False) -> Iterator[c.Block]:
        for rule in rules:
            (text,) = wording.rules([rule], it=it, hidden=True)
            yield c.Text(text, span + ", in secret" * rule.hidden, colour="orange")
            yield from self.details(rule.effects)

    def details(self, effects: Sequence[Effect]) -> Iterator[c.Block]:
        """What rules text leaves out: the squares of a mark, and all about what is placed."""
        for effect in grammar.every_effect(effects):
            if effect.at in self.board.marks:
                yield c.Text(f"{effect.at} is {self.squares(effect.at)}.", style="aside")
            if effect.do == "place":
                pieces = Happening(
                    objects=effect.objects, enemies=effect.enemies, allies=effect.allies
                )
                yield c.Text("That is:", style="aside")
                yield from self.happening(pieces)

    def ally(self, ally: Ally) -> Iterator[c.Block]:
        where = f"Place the ally {ally.name} on {self.squares(ally.at)}"
        yield c.Text(
            f"{where}, with {_health(ally.health, ally.health_per_hero, ' health')}."
            + f" {wording.FIXED}" * ally.fixed
        )
        yield from self.rules(ally.every_rule(), ally.name, it=True)

    def happenings(self, several: Iterable[Happening]) -> Iterator[c.Block]:
        for each in several:
            if proviso := wording.proviso(each):
                yield c.Text("", f"Only {proviso}:", colour="purple")
            yield from self.happening(each)
            if proviso:
                yield c.Text("Whatever the flags, go on from here.", style="aside")

    def happening(self, what: Happening) -> Iterator[c.Block]:
        yield from (c.Text(line, style="story") for line in what.cutscene)
        changes = _noted(what.flag)
        changes += [f"Remove {listed(what.remove)}."] * bool(what.remove)
        changes += [f"Open {listed(what.open)}."] * bool(what.open)
        for thing in what.objects:
            name = f"{thing.name}, a {thing.kind}," if thing.name else f"a {thing.kind}"
            team = f", with {thing.team} or more heroes" * (thing.team > 2)
            text = f" “{thing.text}”" if thing.text else ""
            changes.append(f"Place {name} on {self.squares(thing.at)}{team}.{text}")
        if changes:
            yield c.Items(tuple(map(c.Text, changes)))
        for thing in what.objects:
            name = thing.name or thing.kind.capitalize()
            yield from self.rules(settled(thing.rules, "object"), name, it=True)
        for ally in what.allies:
            yield from self.ally(ally)
        if spawns := Effect(do="place", enemies=what.enemies).spawns:
            header = "Place", "Colour", "On", "Initiative", "Health", "Only"
            yield c.Table(header, tuple(map(self.spawn, spawns)))
        if later := [x for x in what.shorthands() if x.do not in _SET_OUT]:
            yield c.Items(tuple(c.Text(_instruction(each)) for each in later))
        if what.effects:
            yield c.Text(wording.sentence(wording.effects(aimed(what.effects, "heroes"), it=True)))
            yield from self.details(what.effects)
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
        only = [f"with {spawn.team}+ heroes"] * (spawn.team > 2) + [wording.proviso(spawn)]
        return (
            f"{spawn.name} ({kind.name})" if spawn.name else kind.name,
            spawn.colour.capitalize(),
            self.squares(spawn.at),
            f"{spawn.initiative}, or next free",
            _health(kind.health, spawn.health_per_hero),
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


def _instruction(effect: Effect) -> str:
    """Its rules text, and how to carry it out with the printed card."""
    text = wording.sentence(wording.effects([effect]))
    turning = f" Turn the behaviour card so that {effect.first} is underneath."
    return text + turning * bool(effect.first)


def _to_meet(goal: Goal) -> str:
    return " ".join([f"{'; '.join(_conditions(goal)) or 'as below'}.", *_noted(goal.flag)])


def _noted(flag: str | None) -> list[str]:
    return [f"Write down the flag “{flag}”."] * bool(flag)


def _health(base: int, per_hero: int, unit: str = "") -> str:
    return f"{base}{unit}" + f", +{per_hero} a hero past two" * bool(per_hero)


def _conditions(goal: Goal) -> Iterator[str]:
    if goal.clear:
        yield "no enemy is left"
    if goal.defeat:
        yield f"defeat {listed(goal.defeat)}"
    if goal.open:
        yield f"open {listed(goal.open)}"
    if goal.reach:
        yield f"{'every hero' if goal.everyone else 'a hero'} stands in {goal.reach}"
    if goal.escort:
        yield f"bring {listed(goal.escort)} to the place that they walk towards"
    if tests := wording.conditions(goal):
        yield tests
    if goal.survive:
        yield "last until the turns run out"


def _earned(answer: Answer) -> Iterator[str]:
    if answer.mark:
        yield f"The speaker earns a {answer.mark} mark."
    yield from _noted(answer.flag)
    if answer.companion:
        yield f"The companion {answer.companion} joins."
    if answer.card:
        yield f"The team earns the card {answer.card}."
