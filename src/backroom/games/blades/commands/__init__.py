"""`backroom roll` and `backroom odds blades`."""
