# Each target makes the virtual environment that it needs, with the tested versions.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: demo play test lint bench

demo: .venv/base
	$(BIN)/tabula-rasa playtest --bots average --episodes 50
	@rm -rf build/demo
	@$(BIN)/tabula-rasa playtest stealth/3 --players 4 --bots expert --episodes 1 --record build/demo > /dev/null
	$(BIN)/tabula-rasa replay build/demo --verify --video demo.gif

play: .venv/base
	$(BIN)/tabula-rasa

test: .venv/dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PYTHON=$(CURDIR)/$(BIN)/python .ci/typecheck

bench: .venv/dev
	$(BIN)/python benchmarks/speed.py --plot build/speed.png

.venv/base: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	@touch $@

.venv/dev: .venv/base
	$(INSTALL) -e ".[dev,train,dataset,cluster]"
	@touch $@
