"""Prints the rulings that tests claim with `@pytest.mark.ruling`, for these test files or folders.

    python -m tests.games.rulings tests/games/blades

A claim counts only if pytest collects the test, it is not marked to skip or to fail, and its own
body has an `assert` or a `pytest.raises`.
"""

import ast
import inspect
import os
import sys
import textwrap

import pytest


def asserts_something(function):
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
        if isinstance(node, ast.Assert) and not isinstance(node.test, ast.Constant):
            return True
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.raises":
            return True
    return False


def pytest_collection_finish(session):
    for item in session.items:
        runs = not any(map(item.get_closest_marker, ("skip", "skipif", "xfail")))
        if runs and asserts_something(item.function):
            numbers = [number for mark in item.iter_markers("ruling") for number in mark.args]
            print("claims:", *numbers)


if __name__ == "__main__":
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # some plugins take seconds to load
    flags = ["-p", "xdist.plugin", "--collect-only", "--assert=plain", "-qqq", "-m", "ruling"]
    sys.exit(pytest.main([*flags, *sys.argv[1:]], plugins=[sys.modules[__name__]]))
