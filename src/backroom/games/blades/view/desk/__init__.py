"""What a seat is shown of the GM's desk."""
