"""Settings for tests that make up their input. `FUZZ=20 pytest ...` looks 20 times as long."""

import os

from hypothesis import HealthCheck, Phase, settings


def examples(count):
    """The same examples at every run, unless `FUZZ` is set."""
    return settings(
        max_examples=count * int(os.environ.get("FUZZ", 1)),
        derandomize="FUZZ" not in os.environ,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
