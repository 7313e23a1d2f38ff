"""A user's own bot. It runs in a process of its own, and is sent only imagined worlds."""
