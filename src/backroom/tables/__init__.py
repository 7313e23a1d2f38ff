"""Tables: seats, tokens, votes, undo, bots' turns and storage. They know no HTTP and no game.

Each folder imports only those after it: `services`, `runtime`, `storage`, `commands`, `model`.
A `Table` never changes. `commands.apply` applies a command to a `Draft` of it. A `LiveTable`
commits the draft to the `Store`, and only then publishes it to its subscribers.
"""
