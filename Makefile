# `make run` starts the table (`make run SHARE=1` opens it to the home network).
# `make test` runs the tests, and `make tour` plays every game to its end in a browser.
# Each sets up its own virtual environment.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test tour lint

run: .venv/.run
	$(BIN)/backroom serve $(if $(filter-out 0,$(SHARE)),--share) $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n auto $(ARGS)

tour: .venv/.test
	$(BIN)/pytest -n auto -m tour tests/browser $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Backroom needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
