import shlex

import pytest

from backroom.cli import main
from tests.cli.conftest import Run


@pytest.fixture
def shell(capsys):
    """Runs the `backroom` command in this process, on the games that are really installed."""

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(command))
        return Run(stop.value.code, *capsys.readouterr())

    return run
