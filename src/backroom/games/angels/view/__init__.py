"""The game in the players' words: views, card texts, prompts, labels, the story and the guide."""
