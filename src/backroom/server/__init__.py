"""The HTTP and WebSocket API (docs/http.md), and the page's files."""
