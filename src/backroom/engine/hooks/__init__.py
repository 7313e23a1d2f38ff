"""What a game may give the search, the lab, the front page and OpenSpiel."""
