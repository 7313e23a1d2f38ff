"""Prepares the page's files while the server runs, so that they need no build step."""
