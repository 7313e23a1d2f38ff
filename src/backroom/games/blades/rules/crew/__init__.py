"""The crew: making it, its standing, what it owns, and its advances."""
