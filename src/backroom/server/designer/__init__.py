"""The server's side of the designer's page: previews, and long jobs (docs/designer.md)."""
