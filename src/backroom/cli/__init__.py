"""The `backroom` command (docs/cli.md)."""

from backroom.cli.app import main

__all__ = ["main"]
