"""A group's own playbooks, crew types and factions, typed into a pack or a spreadsheet."""

import pytest

from backroom import PackError
from backroom.engine import find_game
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.games.blades.content.abilities import Ability, Grant

BLADES = find_game("blades")


def book(text, **files):
    sheets = {f"{name}.csv": rows.encode() for name, rows in files.items()}
    return read_pack(BLADES, f"extends: the-drowned-ledger\n{text}", "book.yaml", sheets)


def test_what_is_shipped_is_whole():
    pack = load_pack(BLADES, None)
    assert (len(pack.playbooks), len(pack.crew_types)) == (6, 4)
    assert len(pack.factions) >= 12
    for playbook in pack.playbooks:
        assert (len(playbook.abilities), len(playbook.friends), len(playbook.items)) == (7, 5, 5)
        assert sorted(playbook.actions.values()) == [1, 2]
    for crew in pack.crew_types:
        assert (len(crew.abilities), len(crew.upgrades), len(crew.contacts)) == (7, 5, 5)
        assert len(crew.starts_with) + len(crew.cohorts) == 2
    owned = [x for each in (*pack.playbooks, *pack.crew_types) for x in each.abilities]
    owned += [x for each in pack.crew_types for x in (*each.upgrades, *each.claims)]
    assert len(pack.ability_by_key) == len(owned) + len(pack.upgrades) + len(pack.prison_claims)


def test_each_ready_made_scoundrel_follows_their_playbook():
    pack = load_pack(BLADES, None)
    for sheet in pack.characters:
        playbook = pack.playbook_by_key[sheet.playbook.lower()]
        assert all(sheet.actions[key] >= dots for key, dots in playbook.actions.items())
        assert sheet.abilities == (Ability(playbook.abilities[0].name),)
        assert {*sheet.friends, *sheet.rivals} < set(playbook.friends)


def test_a_spreadsheet_gives_a_grant_in_columns_or_several_in_a_cell():
    pack = book(
        "replace: playbooks\nplaybooks: [{name: Ferret, abilities: [one.csv, two.csv]}]",
        one="Name,Text,Gives,Amount,To,Actions,When\n"
        'Tunneler,,dice,2,action,"Prowl, Hunt",you are underground\n'
        "Good nose,You smell lies.,,,,,\n",
        two='Name,Grants\nWiry,"gives: healing; gives: dice, to: recover"\n',
    )
    underground = Grant("dice", 2, ("action",), ("Prowl", "Hunt"), when="you are underground")
    assert [x.abilities for x in pack.playbooks] == [
        (
            Ability("Tunneler", grants=(underground,)),
            Ability("Good nose", "You smell lies."),
            Ability("Wiry", grants=(Grant("healing"), Grant("dice", to=("recover",)))),
        )
    ]


def test_a_whole_playbook_fits_in_a_row():
    rows = 'Name,Actions Prowl,Abilities,Items\nFerret,2,"Tunneler; Good nose",Spade\n'
    ferret = book("playbooks: all.csv", all=rows).playbooks[-1]
    assert ferret.actions == {"prowl": 2}
    assert [x.name for x in (*ferret.abilities, *ferret.items)] == [
        "Tunneler",
        "Good nose",
        "Spade",
    ]


def test_a_faction_can_be_removed_though_others_name_it():
    pack = book("factions: [{name: The Gaff, remove: true}]")
    assert "The Gaff" not in [x.name for x in pack.factions]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("playbooks: [{name: Ferret, actions: {prowll: 2}}]", "did you mean 'Prowl'"),
        ("playbooks: [{name: Ferret, abilities: [Dig, Dig]}]", "'Dig' is used twice"),
        ("upgrades: [{name: Moat, grants: {gives: turf, actions: Hunt}}]", "means nothing for"),
        ("factions: [{name: Moles, enemies: The Gaf}]", "did you mean 'The Gaff'"),
        ("factions: city.cvs", "line 2"),
        ("crew_types: [{name: Moles, starts_with: Valt}]", "did you mean 'Vault'"),
        ("crew_types: [{name: Moles, claims: [{name: A, after: B}]}]", "No claim 'B'"),
        ("crew_types: [{name: Moles, claims: [{name: A, after: A}]}]", "No path leads to"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(PackError, match=cause):
        book(text)
