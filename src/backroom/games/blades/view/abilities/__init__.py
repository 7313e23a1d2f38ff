"""What a seat is shown of special abilities on a roll."""
