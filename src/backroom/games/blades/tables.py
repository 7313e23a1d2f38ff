"""The final edition's tables for the rolls between scores. Each is indexed by a result."""

from backroom.games.blades.dice import Position

ENGAGEMENT: tuple[Position, ...] = ("desperate", "risky", "controlled", "controlled")
PROGRESS = (1, 2, 3, 5)  # segments of a project, of healing or of a faction's clock; heat cleared
QUALITY = (-1, 0, 1, 2)  # of an asset or of something crafted, beside the crew's Tier

_ENTANGLEMENTS = (
    (("Gang Trouble", "The Usual Suspects"), ("Rivals", "Unquiet Dead"), ("Cooperation",)),
    (("Gang Trouble", "Questioning"), ("Reprisals", "Unquiet Dead"), ("Show of Force",)),
    (("Flipped", "Interrogation"), ("Demonic Notice", "Show of Force"), ("Arrest",)),
)


def entanglements(heat: int, result: int) -> tuple[str, ...]:
    """Those to choose from. A critical is a 6 here."""
    return _ENTANGLEMENTS[(heat >= 4) + (heat >= 6)][min(result, 2)]
