"""What a person, a host or a bot does: typed commands, and functions that apply them."""
