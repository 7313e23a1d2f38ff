"""Messages to Discord, Slack and ntfy when a table waits for someone (docs/notifications.md).

No message is queued. `sender` finds the tables that have changed, `schedule` works out from the
stored table what is due, `messages` words it, `payloads` formats it, and `delivery` posts it.
"""
