"""What a seat is shown of a campaign without a GM."""
