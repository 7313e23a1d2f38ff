"""The heist in words and data for people: the view, the guide, prompts, labels and the story."""
