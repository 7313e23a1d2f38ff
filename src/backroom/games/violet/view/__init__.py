"""The heist in words and data for people: the view, the guide and the story."""
