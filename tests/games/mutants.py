"""Packs changed at random within their types, and a game on one that watches for trouble."""

from random import Random

import msgspec
from msgspec import inspect

from backroom import SetupError, new_bot
from backroom.engine.start import begin, set_up

ODD_NAMES = (
    "No",
    "1",
    "pass",
    "c1",
    "T",
    "A1",
    "Straße",
    "İpek",
    "ΟΔΟΣ",
    "東京",
    "{who}",
    "a - b",
    "-",
)
COUNTS = ("0", "1", "6", "99", "R", "C", "RRRRRRRRR", "9+CCC")  # for Violet Tangerine


def _bare(kind):
    if isinstance(kind, inspect.UnionType):
        kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def _slots(value, kind):
    """Each holder, key and type inside a value, keys that were left out included."""
    if isinstance(kind, inspect.StructType):
        inner = [(field.name, field.type) for field in kind.fields]
    elif isinstance(kind, inspect.VarTupleType):
        inner = [(n, kind.item_type) for n in range(len(value))]
    elif isinstance(kind, inspect.DictType):
        inner = [(key, kind.value_type) for key in value]
    else:
        return
    for key, each in inner:
        yield value, key, _bare(each)
        if held := _at(value, key):
            yield from _slots(held, _bare(each))


def _at(holder, key):
    return holder.get(key) if isinstance(holder, dict) else holder[key]


def _copy(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _change(rng, slots):
    """One change. A key is picked first, so that rare ones are changed as often as names are."""
    by_key = {}
    for slot in slots:
        by_key.setdefault((isinstance(slot[1], str) and slot[1], type(slot[2])), []).append(slot)
    alike = rng.choice(list(by_key.values()))
    holder, key, kind = rng.choice(alike)
    old, others = _at(holder, key), [x for at, k, _ in alike if (x := _at(at, k))]
    if isinstance(kind, inspect.IntType):
        new = rng.choice([kind.ge or 0, kind.le or 10**6, (old or 0) + rng.choice([-1, 1])])
    elif isinstance(kind, inspect.BoolType):
        new = not old
    elif isinstance(kind, inspect.LiteralType):
        new = rng.choice(kind.values)
    elif isinstance(kind, inspect.StrType):
        return _change_text(rng, slots, holder, key, others)
    elif isinstance(kind, inspect.VarTupleType) and old and rng.random() < 0.7:
        fewest, spare = kind.min_length or 0, rng.choice(rng.choice(others))
        new = rng.sample(old, rng.choice([fewest, max(fewest, len(old) - 1), len(old)]))
        new = _copy(new + [spare] * (rng.random() < 0.3))
    else:
        new = _copy(rng.choice(others)) if others else old
    everywhere = not isinstance(new, list | dict) and rng.random() < 0.2
    for at, k, each in alike if everywhere else [(holder, key, kind)]:
        if each == kind if everywhere else new is not None:
            at[k] = new
    return None


def _change_text(rng, slots, holder, key, others):
    old = _at(holder, key)
    if key == "map":
        signs = list(old)
        for _ in range(rng.choice([1, 5, 25])):
            n = rng.randrange(len(signs))
            signs[n] = {".": "#", "D": "|", " ": "|", "|": " ", "-": "D"}.get(signs[n], signs[n])
        holder[key] = "".join(signs)
    elif key in ("need", "actions"):
        holder[key] = rng.choice(COUNTS)
    elif old and rng.random() < 0.5:  # a new name wherever the old one stood, in either case
        new = rng.choice(ODD_NAMES)
        for at, k, _ in slots:
            if _at(at, k) == old:
                at[k] = rng.choice([new, new.lower()])
    else:
        holder[key] = rng.choice(others or ODD_NAMES)


def mutants(game, pack, seed, changes):
    """Each changed pack with its problems. A change is built on only if the checks accept it."""
    rng, kind, sound = Random(seed), inspect.type_info(game.pack_type), _copy(pack)
    for _ in range(changes):
        data = _copy(sound)
        _change(rng, list(_slots(data, kind)))
        try:
            mutant = msgspec.convert(data, game.pack_type)
        except msgspec.ValidationError:
            continue
        problems = list(game.pack_problems(mutant))
        sound = sound if problems else data
        yield mutant, problems


def random_options(game, rng):
    chosen = [x for x in game.option_fields if x.name != "gm" and rng.random() < 0.4]
    flags = {x.name: not x.default for x in chosen if x.kind == "flag"}
    return flags | {x.name: rng.choice(x.choices).value for x in chosen if x.kind == "choice"}


def play(game, pack, seed, level, most_moves):
    """The match as it ends, or after so many moves. None if the pack does not suit this table."""
    rng, bot = Random(seed), new_bot(level, seed)
    try:
        table = set_up(game, rng.choice(game.player_counts), random_options(game, rng))
        m = begin(game, *table, pack, seed)
    except SetupError:
        return None
    while not m.result and m.moves_made < most_moves:
        assert m.waiting
        assert all(m.moves(seat) for seat in m.waiting)
        seat = rng.choice(m.waiting)
        chosen = bot.choose(m, seat)
        if rng.random() < 0.05:
            assert not m.broken()
            assert game.view_text(m.view(seat))
            assert m.prompt(seat)
            assert m.label(seat, chosen)
        m.play(seat, str(chosen))
    assert m.recap(None)
    assert m.guide()
    return m
