PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
# A file goes to one worker, which then starts its browser or cluster once.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
BIOME := npx --yes @biomejs/biome@2.6.13

.PHONY: install demo test test-all coverage lint format

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: RUN := runs/demo-$(shell date +%Y%m%d-%H%M%S)
demo: install
	$(BIN)/aero train duel --out $(RUN) --minutes 2
	$(BIN)/aero eval $(RUN) --vs rookie
	$(BIN)/aero eval $(RUN) --vs veteran
	$(BIN)/aero watch $(RUN) --vs veteran --out $(RUN)/fight.html

test: install
	$(PYTEST) --quick

test-all: install
	$(PYTEST)

coverage: install
	$(BIN)/python tests/rule_coverage.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: install
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIOME) check --write
