"""Tables in memory: each applies one change at a time, commits it, and then publishes it."""
