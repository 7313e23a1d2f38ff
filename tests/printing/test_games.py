"""What each game gives is enough to play its packs, and all of it reaches the paper."""

from collections import Counter
from types import SimpleNamespace

import msgspec
import pytest

from backroom import new_bot, new_match
from backroom.engine import Game, as_key, find_game, load_pack, pack_names
from backroom.engine import components as c
from backroom.engine.packs.loader import read_pack, starter
from backroom.games.angels.board import Board
from backroom.games.blades.rules import setbacks
from backroom.games.shuffle import wording
from backroom.printing import components_of, print_pack
from backroom.printing.limits import check_size
from backroom.printing.selection import by_part
from tests.manual.pages import examples, text_of
from tests.printing.reading import body, pages, squeezed

GAMES = ("violet", "blades", "angels", "shuffle")


def words_in(value):
    return msgspec.json.encode(value).decode()


def copies(decks):
    found = Counter()
    for card in (card for deck in decks for card in deck.cards):
        found[as_key(card.face.title)] += card.copies
    return found


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_shipped_pack_and_the_starter_have_sound_components(name):
    game = find_game(name)
    for pack in (*pack_names(game), read_pack(game, starter(game), "starter.yaml", {})):
        given = components_of(game, pack)
        assert msgspec.json.decode(msgspec.json.encode(given), type=c.Components) == given
        assert given.rules
        assert given.decks
        assert given.credit
        check_size(given, backs=True)


def test_shuffles_decks_are_those_that_a_game_deals_in_the_words_of_its_table():
    pack, given = load_pack(find_game("shuffle"), None), components_of("shuffle")
    decks = [deck for deck in given.decks if deck.name != "Titles"]
    assert copies(decks) == Counter(key for pile in pack.piles[True].values() for key in pile)
    faces = {as_key(card.face.title): card.face for deck in decks for card in deck.cards}
    for key, card in (pack.lasting | pack.change).items():
        assert " ".join(line.text for line in faces[key].text) == wording.text(card)


@pytest.mark.slow
def test_angels_has_the_cards_and_tokens_for_all_that_four_heroes_meet():
    given = components_of("angels")
    cards = copies(given.decks)
    tokens = Counter({(x.label, x.colour): x.copies for each in given.tokens for x in each.tokens})
    bot, seen = new_bot("easy", 1), set()
    for mission in "123":
        m = new_match("angels", 4, seed=1, options={"mission": mission})
        while m.result is None and m.moves_made < 250:
            m.play(m.waiting[0], bot.choose(m, m.waiting[0]))
            enemies = Counter((x.name, x.colour) for x in m.state.enemies.values())
            things = Counter((x.name, None) for x in m.state.things.values() if x.kind != "door")
            assert enemies + things <= tokens
            assert Counter(key for x in m.state.heroes.values() for key in x.cards) <= cards
            seen |= enemies.keys()
    assert len(seen) > 6
    assert [tokens["Bag", x] for x in ("red", "blue", "purple")] == [10, 10, 10]
    assert tokens["Wild", "white"] == 6


def test_an_angels_map_has_the_walls_and_doors_of_the_board():
    pack = load_pack(find_game("angels"), None)
    for mission, drawn in zip(pack.missions, components_of("angels").maps, strict=True):
        board, edges = Board.from_text(mission.map), {(x.x, x.y, x.side): x for x in drawn.edges}
        for y in range(1, drawn.height):
            for x in range(1, drawn.width):
                for side, other in (("top", (x, y - 1)), ("left", (x - 1, y))):
                    kind = board.edge(board.spot((x, y)), board.spot(other))
                    found = getattr(edges.get((x, y, side)), "kind", None)
                    assert found == (None, "wall", "door")[kind]
        assert sum(bool(x.label) for x in drawn.edges) == len(mission.doors)


def test_what_the_players_must_find_out_is_only_among_the_secrets():
    score, campaign = (load_pack(find_game(x), None) for x in ("blades", "angels"))
    stages = [stage for mission in campaign.missions for stage in mission.stages]
    hidden = {
        "blades": [x.name for each in score.obstacles for x in each.approaches if x.secret]
        + [x.answers.complete for each in score.obstacles for x in each.questions]
        + [x.text for x in score.endings],
        "angels": [line for x in stages for y in (*x.start, *x.triggers) for line in y.cutscene]
        + [answer.result for x in stages if x.decision for answer in x.decision.answers],
    }
    for game, texts in hidden.items():
        parts = by_part(components_of(game))
        secrets, public = words_in(parts.pop("secrets")), words_in(parts)
        assert len(texts) > 10
        for text in (words_in(x)[1:-1] for x in texts):
            assert text in secrets
            assert text not in public


@pytest.mark.parametrize(("edition", "row"), [("quickstart", 0), ("srd", 1)])
def test_a_scores_clocks_are_as_long_as_at_the_table(edition, row):
    script = by_part(components_of("blades"))["secrets"][0]
    tables = [x for x in script.blocks if isinstance(x, c.Table) and x.header[1] == "1"]
    for players in range(1, 7):
        m = new_match("blades", players, seed=1, options={"edition": edition})
        lengths = [str(setbacks.segments_of(m, x)) for x in m.pack.obstacles]
        assert [table.rows[row][players] for table in tables] == lengths


def test_blades_carries_the_notice_that_its_licence_asks_for():
    notice = "".join(x[1:] for x in text_of("docs/credits.md").splitlines() if x.startswith(">"))
    assert len(notice) > 200
    assert squeezed(notice) in squeezed(components_of("blades").credit)


def test_a_game_with_no_hook_gets_a_card_for_each_named_entry():
    game = find_game("shuffle")
    pack = load_pack(game, None)
    decks = {deck.name: deck for deck in Game.components(game, pack).decks}
    assert copies([decks["Noir"]]) == Counter(pack.piles[True]["noir"])
    first = decks["Scenes"].cards[0].face
    assert c.Text(str(pack.scenes[0].up), "Up") in first.text
    assert first.flavour == pack.scenes[0].flavour


@pytest.mark.slow
@pytest.mark.parametrize(("game", "paper"), [*zip(GAMES, ["a4", "letter"] * 2, strict=True)])
def test_a_shipped_pack_is_printed_whole(game, paper):
    printed, given = print_pack(game, paper=paper), components_of(game)
    parts = by_part(given)
    assert [x.part for x in printed.sections] == [*parts]
    assert printed.continued == ()
    faces = [text for page in pages(printed, "cards")[::2] for text in page.cards() if text]
    wanted = [x.face for deck in given.decks for x in deck.cards for _ in range(x.copies)]
    for face, text in zip(wanted, faces, strict=True):
        for part in (face.title, face.kind, face.flavour, *(x.text for x in face.text)):
            assert squeezed(part) in text
    for part in parts.keys() & {"rules", "scenario", "secrets", "sheets", "boards"}:
        text = body(pages(printed, part))
        for block in (block for each in parts[part] for block in each.blocks):
            for line in block.items if isinstance(block, c.Items) else [block]:
                assert squeezed(getattr(line, "text", "")) in text


@pytest.mark.slow
def test_the_manuals_python_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printing, hook = examples("docs/print.md", "python")
    exec(printing, {})
    assert (tmp_path / "heist.pdf").read_bytes().startswith(b"%PDF")
    exec(hook, names := {})
    pack = SimpleNamespace(name="Ferry", passengers=[SimpleNamespace(name="Nun", text="Prays.")])
    assert copies(names["components"](pack).decks) == {"nun": 1}
