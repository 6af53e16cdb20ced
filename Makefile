PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint page wheel benchmark

# Flags for the server go in ARGS: make play ARGS="--port 9000"
play: .venv/.play page
	$(BIN)/voidwreck serve $(ARGS)

test: lint
	tools/chromium.sh
	tools/nginx.sh
	cd web && npx vitest run
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/.dev page
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npx biome ci . && npx biome ci --config-path . ../src/voidwreck/lab/report/report.css ../src/voidwreck/lab/report/viewer.js && npx tsc

page: | $(BIN)/pip
	$(BIN)/python tools/page.py

wheel: .venv/.dev
	$(BIN)/python -m build --no-isolation

benchmark: .venv/.dev
	$(BIN)/python benchmarks/speed.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Voidwreck needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.%: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --requirement $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@
