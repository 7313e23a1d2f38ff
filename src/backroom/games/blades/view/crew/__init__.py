"""What a seat is shown of the crew's sheet."""
