"""Who is in the Crew: choosing Rogues before the heist, and recruiting during it (H3)."""

from functools import lru_cache
from itertools import permutations

from backroom.engine import Ask, Auto, Move, as_key, estimate_bytes, move
from backroom.games.violet import words
from backroom.games.violet.cache_budgets import PACKS
from backroom.games.violet.content.scenario import Regular, Scenario, count
from backroom.games.violet.rules import objectives
from backroom.games.violet.state import MOST_EVER, MOST_LIVING, Heist, Rogue, State, phase_of
from backroom.games.violet.traits import character_traits, trait_word


@PACKS.cache(estimate_bytes)
def gallery(pack: Scenario) -> dict[str, Regular]:
    """The gallery by the word that names each Rogue in a move."""
    found: dict[str, Regular] = {}
    names = {as_key(name): name for name in character_traits(pack)}
    for regular in pack.gallery:
        key = "-".join(regular.name.lower().split())
        traits = tuple(names[as_key(trait)] for trait in regular.traits)
        found.setdefault(key, Regular(regular.name, traits, regular.picture))
    return found


def unclaimed(m: Heist) -> list[str]:
    """Those not yet in the story, or the whole gallery when it has run out."""
    taken, regulars = [rogue.name for rogue in m.state.rogues.values()], gallery(m.pack)
    return [key for key, each in regulars.items() if each.name not in taken] or list(regulars)


def unused_name(s: State, name: str) -> str:
    taken = {rogue.name for rogue in s.rogues.values()}
    numbered = (f"{name} {n}" for n in range(2, MOST_EVER + 2))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def add_rogue(m: Heist, seat: str, name: str, traits: tuple[str, ...]) -> Rogue:
    s, key = m.state, f"r{len(m.state.rogues) + 1}"
    s.rogues[key] = rogue = Rogue(key, seat, unused_name(s, name), traits)
    return rogue


@lru_cache(maxsize=256)
def _loadouts(traits: tuple[str, ...]) -> list[Move]:
    return [move("loadout", *map(trait_word, order)) for order in permutations(traits)]


def _ordered(rogue: Rogue, loadout: Move) -> tuple[str, ...]:
    names = {trait_word(name): name for name in rogue.traits}
    return tuple([names[word] for word in loadout.args])


class Casting(words.Worded, Ask[Heist], frozen=True, tag="casting"):
    """Each seat picks a Rogue, then the order of their three traits (ruling 53)."""

    ready: tuple[str, ...] = ()
    meanwhile = "The Crew is still choosing its Rogues."

    def seats(self, m: Heist) -> tuple[str, ...]:
        return tuple([seat for seat in m.state.seats if seat not in self.ready])

    def moves(self, m: Heist, seat: str) -> list[Move]:
        if own := m.state.living(seat):
            return _loadouts(own[0].traits)
        return [move("rogue", key) for key in unclaimed(m)]

    def play(self, m: Heist, seat: str, move: Move) -> None:
        if move.verb == "rogue":
            regular = gallery(m.pack)[move.args[0]]
            add_rogue(m, seat, regular.name, regular.traits)
            m.push(self)
        else:
            rogue = m.state.living(seat)[0]
            rogue.traits = _ordered(rogue, move)
            self.confirm(m, rogue)

    def confirm(self, m: Heist, rogue: Rogue) -> None:
        s = m.state
        s.names_used = tuple([n + ord(rogue.name[0]) for n in s.names_used])  # each cast its own
        m.tell("cast", who=rogue.name, traits=rogue.traits)
        m.push(Casting((*self.ready, rogue.seat)))

    def continues(self, earlier: object) -> bool:
        return isinstance(earlier, Casting)

    def prompt(self, m: Heist, seat: str) -> str:
        if m.state.living(seat):
            return "Put your traits in the order in which your Flashes will fire them."
        return "Choose your Rogue."

    def label(self, m: Heist, seat: str, move: Move) -> str:
        if move.verb == "loadout":
            return ", then ".join(_ordered(m.state.living(seat)[0], move))
        regular = gallery(m.pack)[move.args[0]]
        return f"{regular.name} ({', '.join(regular.traits)})"


def rogues_each(m: Heist) -> int:
    """How many Rogues each seat plays, for the Crew to reach its smallest size (H11)."""
    return -(-m.options.smallest_crew // m.players)


class Partners(Auto[Heist], frozen=True, tag="partners"):
    """A seat's further Rogues are those that follow its own in the gallery."""

    def run(self, m: Heist) -> None:
        regulars = gallery(m.pack)
        names = [each.name for each in regulars.values()]
        for first in m.state.living():
            if first is not (own := m.state.living(first.seat))[0]:  # they came with a career
                continue
            place = names.index(first.name) if first.name in names else 0
            for _ in range(min(rogues_each(m) - len(own), MOST_LIVING - len(m.state.rogues))):
                free = [regulars[key] for key in unclaimed(m)]
                later = min(free, key=lambda each: (names.index(each.name) - place) % len(names))
                rogue = add_rogue(m, first.seat, later.name, later.traits)
                m.tell("partner", who=rogue.name, mate=first.name, traits=rogue.traits)


def has_room(s: State) -> bool:
    if s.bail or len(s.rogues) >= MOST_EVER:
        return False
    return len(s.rogues) < MOST_LIVING or len(s.living()) < MOST_LIVING


def may_recruit(m: Heist, seat: str) -> bool:
    """A seat can always fill its own places. Beyond those, the Crew has only a few (H20)."""
    s, each = m.state, rogues_each(m)
    extras = sum(max(0, len(s.living(other)) - each) for other in s.seats)
    return has_room(s) and (len(s.living(seat)) < each or extras < m.options.extra_rogues)


def recruit_regular(m: Heist, seat: str) -> None:
    regular = gallery(m.pack)[unclaimed(m)[0]]
    recruit(m, seat, regular.name, regular.traits)


def recruit(m: Heist, seat: str, name: str, traits: tuple[str, ...]) -> None:
    """The phase's Actions and unlocked targets grow when the Crew outgrows them."""
    s, actions = m.state, count(phase_of(m).actions)
    rogue = add_rogue(m, seat, name, traits)
    rogue.actions = actions.personal
    if len(s.living()) > s.headcount:
        s.headcount += 1
        s.shared_actions += actions.shared
        objectives.set_targets(m)
    m.tell("recruit", who=rogue.name, traits=traits)
