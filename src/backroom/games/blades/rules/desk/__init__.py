"""The GM's desk: factions, notes and sessions."""
