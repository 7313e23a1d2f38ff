"""Optional hooks that a game provides for the search, the lab, the front page and OpenSpiel."""
