# The Pythons for which every pin has a wheel, the newest first. `make check-wheels` proves it.
PYTHONS := 3.14 3.13 3.12 3.11
IS_SUPPORTED := -c 'import sys; sys.exit("%d.%d" % sys.version_info[:2] not in "$(PYTHONS)".split())' 2>/dev/null
PYTHON ?= $(shell for each in python3 $(PYTHONS:%=python%); do $$each $(IS_SUPPORTED) && echo $$each && break; done)
NEEDS_PYTHON := Hapwhite needs Python $(lastword $(PYTHONS)) to $(firstword $(PYTHONS)).
# Nothing is compiled: that would take long, and need compilers. http-ece has no wheel, but is pure Python.
WHEELS_ONLY := --only-binary :all: --no-binary http-ece
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet $(WHEELS_ONLY) --constraint constraints.txt
PYTEST := $(BIN)/pytest $(ARGS)
MANAGE := HAPWHITE_DATA_DIR=build/data $(BIN)/hapwhite
OPENAPI := build/openapi.json
WRITE_OPENAPI := mkdir -p build && $(MANAGE) spectacular --format openapi-json --validate --fail-on-warn --file $(OPENAPI)

.PHONY: run discord test-discord test test-postgresql test-live test-slow test-browser test-engines test-proxies drills check-wheels bench lint lint-web web format setup constraints pin generated odds-table

## run: serve the games. Options go in ARGS, as in `make run ARGS="--port 8080"`.
run: $(VENV)/.run
	@$(BIN)/hapwhite serve $(ARGS)

## discord: the Discord bot. It needs DISCORD_TOKEN, HAPWHITE_URL and HAPWHITE_TOKEN: see docs/discord.md.
discord: $(VENV)/.discord
	@$(BIN)/hapwhite-discord $(ARGS)

## test: the quick tests, on SQLite, or on the PostgreSQL that DATABASE_URL names.
test: $(VENV)/.test
	$(PYTEST) --numprocesses 2
	@echo "Skipped, as they need a browser or start servers: make test-browser test-engines test-proxies test-live test-slow test-postgresql test-discord drills"

## test-postgresql: the quick tests again, on a PostgreSQL that lasts for the run.
test-postgresql: $(VENV)/.test
	$(BIN)/python -m tests.support.on_postgresql $(PYTEST) --numprocesses 2

## test-live: real servers on loopback: races, restarts, streams, the installed wheel, Celery workers.
test-live: $(VENV)/.test
	$(PYTEST) tests/live --numprocesses 2 --dist loadfile

## test-slow: long seeded runs, and Schemathesis on every route.
test-slow: $(VENV)/.test
	$(PYTEST) tests/slow --numprocesses 2 --dist worksteal

## test-browser: the web client and the admin in Chromium.
test-browser: $(VENV)/.test
	$(PYTEST) tests/browser

## test-engines: a match, a board, a reload and a roster in Firefox and WebKit. It needs geckodriver, WebKitWebDriver and Xvfb.
test-engines: $(VENV)/.test
	$(PYTEST) tests/engines

## test-proxies: https through nginx and Caddy, set up as docs/operating.md says.
test-proxies: $(VENV)/.test
	$(PYTEST) tests/proxies

## test-discord: the Discord bot, between a real server and a simulated Discord.
test-discord: $(VENV)/.test
	$(PYTEST) tests/discord

## drills: faults dealt to a whole deployment while bots play.
drills: $(VENV)/.test
	$(PYTEST) tests/drills

## bench: every speed and memory figure in docs/performance.md.
bench: $(VENV)/.test
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MANAGE) makemigrations --check --dry-run

lint-web: $(VENV)/.run node_modules
	$(WRITE_OPENAPI)
	node scripts/write-types.js $(OPENAPI) --check
	node scripts/bundle.js --check
	npm run lint

## web: after a change to the web client, join its files into the two that are served.
web: node_modules
	node scripts/bundle.js

format: $(VENV)/.lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

setup: $(VENV)/.test $(VENV)/.lint

## generated: after a change to the API, rewrite its examples, the table of roles, and both clients' types.
generated: $(VENV)/.test $(VENV)/.lint web
	$(WRITE_OPENAPI)
	$(BIN)/python client/write_shapes.py < $(OPENAPI)
	$(BIN)/python client/write_async.py
	$(BIN)/ruff check --quiet --fix-only client
	$(BIN)/ruff format --quiet client
	node scripts/write-types.js $(OPENAPI)
	REGENERATE=1 $(BIN)/pytest --quiet tests/roles tests/client/test_whole_api.py -k "every_role or uses_every"

## odds-table: solve part 2 again, and rewrite the table that ships in the package.
odds-table: $(VENV)/.odds-table
	$(BIN)/python -m scripts.odds_table

## pin: keep what this version offers in tests/releases/, so that no later one can break it.
pin: $(VENV)/.test
	$(BIN)/python -m tests.releases.pin

## constraints: pin every dependency anew. Needs uv.
constraints:
	uv pip compile --quiet --system-certs --upgrade --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt

## check-wheels: every pin has a wheel for Linux and macOS, on x86-64 and Arm, and for each of PYTHONS.
check-wheels: $(VENV)/.lint
	UV=$(BIN)/uv PYTHONS="$(PYTHONS)" .ci/check-wheels $(WHEELS_ONLY)

$(VENV)/.run: pyproject.toml constraints.txt
	@test -x $(BIN)/pip || $(or $(PYTHON),false) $(IS_SUPPORTED) || { \
		echo "$(NEEDS_PYTHON) Install one and try again, or name yours: make run PYTHON=/path/to/python" >&2; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@$(BIN)/python $(IS_SUPPORTED) || { echo "$(NEEDS_PYTHON) $(VENV) was made with another: delete it and try again." >&2; exit 1; }
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.odds-table: $(VENV)/.%: $(VENV)/.run
	$(INSTALL) --editable '.[$*]'
	@touch $@

$(VENV)/.discord: $(VENV)/.run client/pyproject.toml discord_bot/pyproject.toml
	$(INSTALL) --editable ./client --editable ./discord_bot
	@touch $@

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
