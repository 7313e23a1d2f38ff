"""The game in the players' words: the view, the story and the guide."""
