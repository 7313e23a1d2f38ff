# `make run` starts the table. SHARE=1 opens it to the home network, and TUNNEL=1 to distant friends.
# `make test` runs the tests, `make tour` plays every game to its end in a browser, and
# `make manual` runs the commands in the docs. Each sets up its own virtual environment.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP_ARGS :=

.PHONY: run test tour slow manual lint types

run: $(VENV)/.run
	$(BIN)/backroom serve $(if $(filter-out 0,$(SHARE)),--share) $(if $(filter-out 0,$(TUNNEL)),--tunnel) $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest -n auto $(ARGS)

tour: $(VENV)/.test
	$(BIN)/pytest -n auto -m tour tests/browser $(ARGS)

slow: $(VENV)/.test
	$(BIN)/pytest -n auto -m slow $(ARGS)

manual: $(VENV)/.test
	.ci/with-postgres $(BIN)/pytest -n auto -m manual tests/manual $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Writes the page's types from the Python ones. It needs `npm install`.
types: $(VENV)/.lint
	$(BIN)/python tools/page_types.py $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Backroom needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[print]'
	@touch $@

$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet $(PIP_ARGS) --editable '.[$*]'
	@touch $@
