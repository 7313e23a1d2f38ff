"""The entries of a pack whose moves have the lowest action numbers.

A move's number is its place in the vocabulary, and a trained agent depends on it. So what Cinder
Reach gains is listed here, and its moves are numbered after all the others.
"""

from msgspec.structs import replace

from backroom.engine import as_key
from backroom.games.angels.content.campaign import Campaign

_NUMBERED_LATER = {
    "heroes": """
        sunniva dunstan
    """,
    "missions": """
        the_fire_sale the_star_witness hostile_takeover the_last_instalment
    """,
    "scars": """
        short_temper unsteady_hands
    """,
    "cards": """
        hard_shoulder pile_driver hold_the_roof tracer_round change_position last_word
        clerical_error small_print cascade_failure cautery ward_round second_opinion firedamp
        skeleton_charge ninth_finger warning_shot all_hands creative_accounting slag_ladle flashover
        cinder_path hot_to_the_touch thermal_lance open_the_damper banked_coals tap_the_furnace
        tempering white_heat winch_line chain_sweep counterweight ride_the_cable block_and_tackle
        dragnet backlash long_drop safety_line breaking_strain young_marsh the_going_concern
        saluting_gun oven_door official_stamp
    """,
}


def numbered_first(pack: Campaign) -> Campaign:
    kept = {
        field: tuple(x for x in getattr(pack, field) if as_key(x.name) not in keys.split())
        for field, keys in _NUMBERED_LATER.items()
    }
    return replace(pack, **kept)
