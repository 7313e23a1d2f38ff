"""The data of a table: its room, its tokens, its errors and what a seat is sent."""
