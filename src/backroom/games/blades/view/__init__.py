"""The game in the players' words: views, prompts, labels, refusals, the story and the guide."""
