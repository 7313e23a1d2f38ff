"""The front page's offers are true of the packs that ship."""

import pytest

from backroom import new_match
from backroom.engine import find_game, game_names, pack_names
from backroom.engine.packs.offers import difficulties, listed_offers, measured_offers

SHIPPED = [name for name in ("violet", "blades", "angels", "shuffle") if name in game_names()]


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_pack_is_offered_under_its_own_name_and_has_been_measured(name):
    game = find_game(name)
    listed, measured = listed_offers(game), measured_offers(game)
    assert {offer.pack for offer in listed.offer if not offer.part} == set(pack_names(game))
    assert list(measured) == [offer.name for offer in listed.offer]
    for offer in listed.offer:
        assert list(measured[offer.name]) == difficulties(game, listed)
        assert len(offer.line) <= 140
        pack = new_match(game, None, 0, game.welcome.options | offer.options, offer.pack).pack
        assert offer.name in ([x.name for x in pack.missions] if offer.part else [pack.name])
