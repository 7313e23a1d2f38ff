"""The types of this game's packs, and their checks."""
