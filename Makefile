# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
NODE := browser/node_modules
CATALOGUES := text/locale

.PHONY: demo serve site test quick test-site browsers lint format bench fuzz messages pictures wheel clean

demo: .venv/.with
	$(BIN)/ruleskit solve panic-lab --dice yellow white purple striped tentacled

serve: .venv/.with
	$(BIN)/ruleskit serve $(WITH)

site: .venv/.with .venv/pocket $(NODE)
	$(BIN)/python -m ruleskit.browser.pocket site

.venv/pocket: browser/pocket/requirements.txt | $(BIN)/python
	rm -rf $@
	$(BIN)/python -m pip install -q --disable-pip-version-check --no-deps --no-compile --target $@ -r $<

test-site: site .venv/.browser
	$(BIN)/pytest -q tests/built_site.py

test: .venv/.with-test .venv/.browser $(NODE)
	$(BIN)/pytest -q --ruleskit --ruleskit-strict referee/rulebooks
	$(BIN)/pytest -q -n auto

quick: .venv/.with-test
	$(BIN)/pytest -q -n auto -m "not browser and not slow"

# The pages are tested in a Chromium or Chrome that is already here, or else in one that Playwright fetches.
.venv/.browser: | .venv/.with-test
	-command -v chromium || command -v chromium-browser || command -v google-chrome || \
		$(BIN)/playwright install --only-shell chromium
	touch $@

browsers: .venv/.with-browsers site
	SE_OFFLINE=true PATH="$(CURDIR)/.venv/gecko/bin:$$PATH" xvfb-run -a $(BIN)/pytest -q -rs tests/other_browsers.py

# Builds the wheel, and uses it from outside the checkout: with the latest libraries, and with the lowest that it allows.
wheel: | $(BIN)/python
	rm -rf dist build
	$(BIN)/python -m pip wheel -q --disable-pip-version-check --no-deps -w dist .
	$(BIN)/python tests/installed.py dist/*.whl
	$(BIN)/python tests/installed.py dist/*.whl --lowest

lint: .venv/.with-lint $(NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix browser run -s lint

format: .venv/.with-lint $(NODE)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	npm --prefix browser run -s format

bench: .venv/.with-bench site
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: .venv/.with-test
	$(BIN)/pytest -q -n auto --hypothesis-profile=long --kills=50 tests/*/test_fuzz.py tests/web/test_faults.py

# Brings each catalogue up to date with the source, and compiles it.
messages: .venv/.with-test
	$(BIN)/pybabel -q extract -F $(CATALOGUES)/babel.cfg --no-default-keywords -k say -k say_n:1,2 \
		--no-location --sort-output --project ruleskit -o .venv/ruleskit.pot .
	$(BIN)/pybabel -q update -D ruleskit -d $(CATALOGUES) -i .venv/ruleskit.pot \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --no-wrap
	$(BIN)/pybabel compile -D ruleskit -d $(CATALOGUES) --statistics

pictures: .venv/.with-test
	$(BIN)/ruleskit show examples/ring.yaml --dice yellow black red striped tentacled --lang en \
		--out docs/pictures/chase.png --overwrite
	$(BIN)/ruleskit show examples/park.yaml --jump 2.1-b2 blue-c3 / green-d2 yellow-d3 --lang en \
		--out docs/pictures/cascade.png --overwrite
	PYTHONPATH=tests $(BIN)/python docs/pictures/table.py

clean:
	rm -rf .venv $(NODE) site build dist *.egg-info .*_cache .hypothesis

$(NODE): browser/package-lock.json
	npm --prefix browser ci --silent
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.with: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	touch $@

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]'
	touch $@
