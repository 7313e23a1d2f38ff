"""The scores of a campaign: which a pack plays, and whether those that it writes are sound."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from backroom.engine import Place, Problem, SetupError, as_key, check_known, check_unique, plural
from backroom.games.blades.content import checks
from backroom.games.blades.content.score import (
    MOST_SCORES,
    Campaign,
    Finale,
    OtherScore,
    Score,
    Terms,
)

# A pack that lists no scores plays its own, and then those of these that the crew chooses.
USUAL_SCORES = (
    *("the-drowned-ledger", "an-island-for-sale", "the-last-tram"),
    *("the-late-witness", "gas-until-dawn", "the-wedding-spoons"),
)
USUAL_LENGTH = 3  # scores, with the pack's own
USUAL_NAME = "A Name in the Underworld"

Shipped = Callable[[str], Score]  # a shipped pack, by its name


def completed(pack: Score, shipped: Shipped) -> Score:
    """The pack with every key of its campaign filled in, and every score that it names."""
    written, names = _written(pack), pack.campaign.scores
    plays = pack.campaign.plays
    if names:
        added = [_other(shipped(x), x) for x in names if as_key(x) not in written]
        for each in added:
            if problem := next(checks.score_problems(pack.with_score(each)), None):
                raise SetupError(f"The score {each.name!r} does not fit this pack. {problem[1]}")
    else:
        added = [] if pack.other_scores else _usual(pack, shipped)
        names = (pack.name, *(each.name for each in (*pack.other_scores, *added)))
        if added and len(names) > USUAL_LENGTH:
            plays = plays or USUAL_LENGTH
    campaign = _filled_in(replace(pack.campaign, plays=plays), names)
    if campaign == pack.campaign and not added:
        return pack
    whole = replace(pack, campaign=campaign, other_scores=(*pack.other_scores, *added))
    if problem := next(_campaign_problems(whole, ()), None):  # fewer of ours may have fitted
        raise SetupError(problem[1])
    return whole


def _written(pack: Score) -> set[str]:
    return {as_key(pack.name), *(as_key(each.name) for each in pack.other_scores)}


def _other(pack: Score, name: str) -> OtherScore:
    """It keeps its own spelling of the name, unless its file is called something else."""
    fields = {key: getattr(pack, key) for key in OtherScore.__struct_fields__}
    score = OtherScore(**fields)
    return score if as_key(score.name) == as_key(name) else replace(score, name=name)


def _usual(pack: Score, shipped: Shipped) -> list[OtherScore]:
    """Without any that the pack has adapted, or that needs an action which the pack lacks."""
    found = []
    for other in map(shipped, USUAL_SCORES):
        adapted = 2 * len(other.places.keys() & pack.places.keys()) > len(other.places)
        if not adapted and as_key(other.name) != as_key(pack.name):
            score = _other(other, other.name)
            if not next(checks.score_problems(pack.with_score(score)), None):
                found.append(score)
    return found


def _filled_in(written: Campaign, scores: tuple[str, ...]) -> Campaign:
    count = written.plays or len(scores)
    needed = written.must_win or count // 2 + 1
    premise = (
        f"Nobody has heard of you yet. This winter brings {plural(count, 'score')}. Pull off "
        f"{needed}, and the crew has a future."
    )
    return replace(
        written,
        name=written.name or USUAL_NAME,
        premise=written.premise or premise,
        scores=scores,
        must_win=needed,
        finales=written.finales or _usual_finales(count, needed),
    )


def _usual_finales(count: int, needed: int) -> tuple[Finale, ...]:
    """Where two ask for the same number of wins, the later stands."""
    finales = (
        Finale(
            "A good story",
            "You had your night, and people still stand you drinks for it. But clients count, and "
            "by spring they are knocking at other doors.",
            1,
        ),
        Finale(
            "A name in the underworld",
            "It did not all go well, but enough did. By spring the work comes looking for you, and "
            "it wipes its feet.",
            needed,
        ),
        Finale(
            "The talk of the city",
            "You never missed. Jobs that you had no part in are put down to you, and children "
            "quarrel over which of you they get to be.",
            count,
        ),
        Finale(
            "Room to let",
            "Nothing came off. The lair is let to a family of glue boilers, who find your plans "
            "behind the stove and light it with them.",
            0,
        ),
    )
    by_wins = {each.wins: each for each in finales}
    return tuple(by_wins[wins] for wins in sorted(by_wins))


def problems(pack: Score, shipped_names: Iterable[str]) -> Iterator[Problem]:
    yield from check_unique(pack, (), "other_scores")
    for n, other in enumerate(pack.other_scores):
        if as_key(other.name) == as_key(pack.name):
            yield ("other_scores", n, "name"), f"The pack’s own score is called {pack.name!r}."
        for place, problem in checks.score_problems(pack.with_score(other)):
            if place[0] in OtherScore.__struct_fields__:
                yield ("other_scores", n, *place), problem
        yield from _terms_problems(other.terms, ("other_scores", n))
    yield from _terms_problems(pack.terms, ())
    yield from _campaign_problems(pack, shipped_names)


def _terms_problems(terms: Terms, at: Place) -> Iterator[Problem]:
    for plan in terms.guarded:
        if plan in terms.favored:
            yield (*at, "terms", "guarded"), f"The plan {plan!r} is also `favored`. Keep one."


def _campaign_problems(pack: Score, shipped_names: Iterable[str]) -> Iterator[Problem]:
    campaign = pack.campaign
    known = [pack.name, *(each.name for each in pack.other_scores), *shipped_names]
    keys = [as_key(name) for name in campaign.scores]
    for n, name in enumerate(campaign.scores):
        yield from check_known(("campaign", "scores", n), "score", name, known)
        if keys[n] in keys[:n]:
            yield ("campaign", "scores", n), f"{name!r} is already in the campaign."
    for n, other in enumerate(pack.other_scores):
        if keys and as_key(other.name) not in keys:
            yield (
                ("other_scores", n),
                f"Nothing plays {other.name!r}. Name it in `campaign.scores`.",
            )
    written = len(keys) or (len(pack.other_scores) + 1 if pack.other_scores else 0)
    count, offered = campaign.plays or written or USUAL_LENGTH, written or len(USUAL_SCORES) + 1
    if offered > MOST_SCORES:
        yield ("other_scores",), f"With the pack’s own, that is more than {MOST_SCORES} scores."
    if count > offered:
        yield ("campaign", "plays"), f"The campaign has only {plural(offered, 'score')} to play."
    if (campaign.must_win or 0) > count:
        yield ("campaign", "must_win"), f"The campaign has only {plural(count, 'score')} to win."
    wins = [each.wins for each in campaign.finales]
    if wins and 0 not in wins:
        yield ("campaign", "finales"), "Add a finale with `wins: 0`, for a crew that wins nothing."
    for n, number in enumerate(wins):
        if number in wins[:n]:
            yield ("campaign", "finales", n), f"Another finale has `wins: {number}`."
        elif number > count:
            yield ("campaign", "finales", n), f"The campaign has only {plural(count, 'score')}."
