"""The end of a campaign: who wins, and how the crew and each scoundrel fared."""

from backroom.engine import Auto, Result, listed, plural
from backroom.games.blades.content import score
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.state import BladesMatch


def must_win(m: BladesMatch) -> int:
    return m.pack.campaign.must_win or 1


def decided(m: BladesMatch) -> bool | None:
    """Whether the campaign is won, once the scores that are left cannot change that."""
    progress = m.state.progress
    if progress.wins >= must_win(m):
        return True
    left = m.pack.campaign_length - len(progress.endings)
    return False if progress.wins + left < must_win(m) else None


def reached(m: BladesMatch) -> score.Finale:
    earned = (x for x in m.pack.campaign.finales if x.wins <= m.state.progress.wins)
    return max(earned, key=lambda each: each.wins)


class Finale(Auto[BladesMatch], frozen=True, tag="finale"):
    def run(self, m: BladesMatch) -> None:
        """A win is worth most. The rest rewards scores won, and coming through whole."""
        s, finale, won = m.state, reached(m), bool(decided(m))
        wins, count = s.progress.wins, m.pack.campaign_length
        m.tell("finale", name=finale.name, text=finale.text, won=won)
        for name, text in fates(m):
            m.tell("fared", who=name, text=text)
        whole = sum(x.active and not x.traumas for x in s.sheets.values())
        whole_share = whole / (len(s.sheets) + len(s.roster.former))
        value = round(0.7 * won + 0.2 * wins / count + 0.1 * whole_share, 4)
        summary = (
            f"The campaign is {'won' if won else 'lost'}: {finale.name}. The crew pulled off "
            f"{wins} of {plural(count, 'score')}, and needed {must_win(m)}."
        )
        m.finish(Result(list(s.seats) if won else [], dict.fromkeys(s.seats, value), summary))


def fates(m: BladesMatch) -> list[tuple[str, str]]:
    """By name: the crew's, and then that of each scoundrel who has been in it."""
    s = m.state
    sheets = [*s.sheets.values(), *(x for others in s.roster.reserve.values() for x in others)]
    return [
        *([(s.crew_sheet.name, _crew_fate(m))] if s.crew_sheet else []),
        *((sheet.name, _fate(sheet)) for sheet in sheets),
        *((each.name, f"{each.fate}.") for each in s.roster.former),
    ]


def _crew_fate(m: BladesMatch) -> str:
    crew, known = standing.crew_of(m), factions.known(m).values()
    law = f"wanted level {crew.wanted}" if crew.wanted else f"{crew.heat or 'no'} heat"
    lines = [f"Tier {standing.tier(m)}, with {crew.rep} rep, {crew.coin} coin and {law}."]
    named = {
        "It holds": [each.name for each in crew.claims],
        "It can count on": [each.name for each in known if each.status > 0],
        "It is at war with": [each.name for each in known if each.status == factions.WAR],
    }
    return " ".join(lines + [f"{how} {listed(names)}." for how, names in named.items() if names])


def _fate(sheet: Sheet) -> str:
    if sheet.fate == "away" and sheet.away:
        return "Still in prison." if sheet.away.why == "prison" else "Still lost in a vice."
    if not sheet.active:
        return f"{careers.fate_of(sheet)}."
    marks = [each.lower() for each in sheet.traumas] + ["still mending"] * bool(sheet.harm)
    state = f"but {listed(marks)}" if marks else "without a scar"
    return f"At large, {state}, with {sheet.coin} coin in hand and {sheet.stash} stashed."
