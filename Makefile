# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
CATALOGUES := text/locale

.PHONY: demo test lint format bench fuzz messages pictures clean

demo: .venv/.with
	$(BIN)/ruleskit solve panic-lab --dice yellow black red striped tentacled

test: .venv/.with-test
	$(BIN)/pytest -q -n auto -rs

lint: .venv/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.with-lint
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

bench: .venv/.with-bench
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: .venv/.with-test
	$(BIN)/pytest -q -n auto --hypothesis-profile=long tests/schemas/test_fuzz.py

# Brings each catalogue up to date with the source, and compiles it.
messages: .venv/.with-test
	$(BIN)/pybabel -q extract -F $(CATALOGUES)/babel.cfg --no-default-keywords -k say -k say_n:1,2 \
		--no-location --sort-output --project ruleskit -o .venv/ruleskit.pot .
	$(BIN)/pybabel -q update -D ruleskit -d $(CATALOGUES) -i .venv/ruleskit.pot \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --no-wrap
	$(BIN)/pybabel compile -D ruleskit -d $(CATALOGUES) --statistics

pictures: .venv/.with
	$(BIN)/ruleskit show examples/ring.yaml --dice yellow black red striped tentacled --lang en \
		--out docs/pictures/chase.png --overwrite
	$(BIN)/ruleskit show examples/park.yaml --jump 2.1-b2 blue-c3 / green-d2 yellow-d3 --lang en \
		--out docs/pictures/cascade.png --overwrite

clean:
	rm -rf .venv build dist *.egg-info .*_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.with: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	touch $@

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]'
	touch $@
