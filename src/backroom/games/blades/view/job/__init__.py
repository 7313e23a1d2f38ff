"""What a seat is shown of a score's plan and what follows it."""
