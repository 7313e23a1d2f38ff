"""Generates a pack from a seed, and tunes it by simulation (docs/generate.md)."""

from backroom.lab.generating.api import Generated, Progress, generate, generate_next

__all__ = ["Generated", "Progress", "generate", "generate_next"]
