"""The HTTP and WebSocket routes (docs/http.md), with a module for each resource."""
