"""Tables: seats, tokens, agreements, undo, bots' turns and storage. They know no HTTP and no game.

A `Table` is a value that never changes. Every change is a plain function (`play`, `seating`) that
edits a `Draft` of it. A `LiveTable` commits the draft to the `Store`, and only then lets it take
the table's place and tells those who watch. Its `Autoplay` and its `Alarm` make the changes that no
person asks for. `Tables` opens new tables and finds the stored ones.
"""
