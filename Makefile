# Thin wrappers: with .venv active, the commands after $(RUN) work as they stand.

# Without a uv on the PATH, one is installed under .tools/.
UV := $(if $(shell command -v uv),uv,.tools/bin/uv)
RUN := $(UV) run --no-sync
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile
SUPERSET := .tools/superset

.PHONY: build report bi install install-product lint test test-slow test-all test-extended reference benchmark

build: install-product
	$(RUN) spotkick build

report: install-product
	$(RUN) spotkick report

bi: $(SUPERSET)/installed
	$(SUPERSET)/bin/python bi/serve.py

# Superset's dependencies clash with ours, so it has an environment of its own.
$(SUPERSET)/installed: bi/requirements.txt | $(filter .tools/%,$(UV))
	$(UV) venv --no-project --allow-existing --python 3.11 $(SUPERSET)
	$(UV) pip sync --python $(SUPERSET) bi/requirements.txt
	touch $@

install: $(filter .tools/%,$(UV))
	$(UV) sync --locked

# Without the test tools, though it leaves any that are there.
install-product: $(filter .tools/%,$(UV))
	$(UV) sync --locked --no-dev --inexact

lint: install node_modules
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) sqlfluff lint
	npx eslint --max-warnings 0

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

test: install
	$(RUN) pytest $(PARALLEL) -m "not slow and not extended"

test-slow: install
	$(RUN) pytest $(PARALLEL) -m "slow and not extended" --durations 15

test-all: test test-slow

test-extended: install
	$(RUN) pytest -m extended

reference: install
	PYTHONPATH=tests/python $(RUN) python -m support.reference

benchmark: install
	$(RUN) python -m benchmarks

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
