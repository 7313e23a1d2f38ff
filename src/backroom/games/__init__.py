"""The games that ship with Backroom. Each is found through its entry point."""
