"""What a seat is shown of a scoundrel's life between rolls."""
