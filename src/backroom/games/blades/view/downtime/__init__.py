"""What a seat is shown of downtime activities."""
