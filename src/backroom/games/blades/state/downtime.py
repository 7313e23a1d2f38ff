"""What the crew's downtime leaves on the table."""

import msgspec


class Downtime(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Its dicts are replaced, never changed."""
