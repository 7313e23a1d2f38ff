"""What a seat is shown: its view, the story and the guide. Each step words its own question."""
