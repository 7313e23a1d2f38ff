"""Prints pip constraints that hold each dependency at the lowest version that Backroom allows."""

import re
import sys
import tomllib
from pathlib import Path

TOOLS = {"test", "lint"}  # extras that no user installs

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
extras = [names for extra, names in project["optional-dependencies"].items() if extra not in TOOLS]
for requirement in sum(extras, project["dependencies"]):
    if not (bound := re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", requirement)):
        sys.exit(f"pyproject.toml: {requirement!r} needs a lower bound.")
    print(f"{bound[1]}=={bound[2]}")
