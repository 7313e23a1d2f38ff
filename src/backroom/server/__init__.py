"""The HTTP and WebSocket face of the tables (docs/http.md), and the page's files."""
