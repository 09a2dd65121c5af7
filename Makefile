PYTHON ?= python3
VENV ?= .venv
OPENCODE_VERSION ?= $(shell cat spec/VERSION)
# The latest release, which no public name or argument may break, and which the benchmarks compare with.
REF ?= daf8f67
SEED ?= 1
JOBS ?= 3

BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python
server = .tools/opencode-$(1)/opencode
SERVER := $(call server,$(OPENCODE_VERSION))
# The tests need both versions. OPENCODE_VERSION replaces the pinned server of its own major version.
SERVER_1 := $(call server,$(or $(filter 1.%,$(OPENCODE_VERSION)),$(shell cat spec/VERSION)))
SERVER_2 := $(call server,$(or $(filter 2.%,$(OPENCODE_VERSION)),$(shell cat spec/v2/VERSION)))
WITH_BOTH := OPENCODE_BIN="$(CURDIR)/$(SERVER_1)" OPENCODE_2_BIN="$(CURDIR)/$(SERVER_2)"
WITH_SERVER := OPENCODE_BIN="$(CURDIR)/$(SERVER)"
WITH_EXTRAS := .[output,tools,console,otel,ag-ui]
INSTALLED := $(VENV)/.installed
LOWEST := .venv-lowest
LATEST := .venv-latest
AG_UI_CLIENT := .tools/ag-ui-client/node_modules/@ag-ui/client
TSC := .tools/typescript-5.9.3/node_modules/.bin/tsc
PYRIGHT := .tools/pyright-1.1.414/node_modules/.bin/pyright

# The servers search with ripgrep, and would download it if it were not on PATH.
# Only the type checkers tsc and pyright, and the tests' AG-UI client, need Node.
export PATH := $(PATH):$(CURDIR)/.tools/ripgrep/bin:$(CURDIR)/.tools/nodejs/bin:$(CURDIR)/.tools/git-lfs/bin

need = command -v $(1) >/dev/null || { echo "$(1) is needed: $(2)" >&2; exit 1; }
# Installs the package $(2) from conda-forge into .tools/$(1).
conda = $(call need,micromamba,or install $(2) with your package manager); \
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/$(1)" --channel conda-forge $(2)
SHORT_SUITE := tests/live/test_first_use.py

# Through the environment and unexpanded, so that quotes and dollars in a prompt stay text.
# Only from the command line: shells set PROMPT, and a stray MODEL would spend money.
given = $(if $(filter command line,$(origin $(1))),$(value $(1)))
export DEMO_MODEL := $(call given,MODEL)
export DEMO_PROMPT := $(call given,PROMPT)
unexport MODEL PROMPT
# The tests start hundreds of interpreters, and each would compile the generated client anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo chat test test-whole test-quick test-lowest test-latest test-sandbox test-restarts test-temporal test-servers test-pythons test-short test-disks test-remote invariant coverage fuzz fuzz-files soak restrictions hostile lint verify-types regen fresh spec api-check docs bench prerequisites ripgrep node

# A real model costs money, so it gets one turn.
demo: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	@for server in $(if $(or $(DEMO_MODEL),$(filter-out file,$(origin OPENCODE_VERSION))),$(SERVER),$(SERVER_1) $(SERVER_2)); do \
		OPENCODE_BIN="$(CURDIR)/$$server" $(PY) examples/demo.py || exit; \
	done

chat: $(INSTALLED) $(SERVER)
	@$(WITH_SERVER) $(PY) examples/chat.py 8000 $${DEMO_MODEL:+"$$DEMO_MODEL"}

test: $(INSTALLED) $(SERVER_1) $(SERVER_2) $(PYRIGHT) $(AG_UI_CLIENT) ripgrep node
	$(WITH_BOTH) $(PY) $(UNDER) -m pytest -n $(JOBS) --dist worksteal $(ARGS)

test-whole:
	WHOLE=1 $(MAKE) test

test-quick: $(INSTALLED)
	$(PY) -m pytest --quick -n 2 --dist worksteal $(ARGS)

# The oldest versions that pyproject.toml allows, and that can be installed together.
test-lowest: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	$(PY) -m uv venv --quiet --clear --python $(PY) $(LOWEST)
	$(PY) -m uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct --all-extras \
		pyproject.toml --output-file $(LOWEST)/oldest.txt
	$(PY) -m uv pip install --quiet --python $(LOWEST) --constraint $(LOWEST)/oldest.txt \
		--editable "$(WITH_EXTRAS)" --group dev
	@touch $(LOWEST)/.installed
	$(MAKE) test VENV=$(LOWEST)

# The generator's engine holds httpx back, so the second install passes over its bounds.
test-latest: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	$(PY) -m uv venv --quiet --clear --python $(PY) $(LATEST)
	$(PY) -m uv pip install --quiet --python $(LATEST) --group dev
	$(PY) -m uv pip install --quiet --python $(LATEST) --upgrade --editable "$(WITH_EXTRAS)"
	@touch $(LATEST)/.installed
	$(MAKE) test VENV=$(LATEST) ARGS="--ignore=tests/generator $(ARGS)"

test-sandbox: $(INSTALLED) $(SERVER_1) $(SERVER_2) ripgrep node
	@$(call need,bwrap,install bubblewrap with your package manager)
	@$(foreach each,rustup cc curl,$(call need,$(each),install rustup with a toolchain and a C compiler and curl);)
	@command -v git-lfs >/dev/null || { $(call conda,git-lfs,git-lfs); }
	WHOLE=1 $(WITH_BOTH) $(PY) -m pytest -p no:cacheprovider $(wildcard tests/sandbox/test_*.py) $(ARGS)

test-restarts: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	WHOLE=1 KILLS=20 $(WITH_BOTH) $(PY) -m pytest -n 2 tests/live/test_restarts.py

# The oldest servers that we support, and a stand-in for one that is newer than any that we can get.
test-servers: $(INSTALLED) $(SERVER_2) $(call server,1.18.15) $(call server,2.1.2) ripgrep
	$(MAKE) test-short SERVER_1=$(call server,1.18.15) SERVER_2=$(call server,2.1.2)
	LATER_SERVER=1 $(MAKE) test-short ARGS="-k 2.x $(ARGS)"

test-short: $(INSTALLED) $(SERVER_1) $(SERVER_2) ripgrep
	WHOLE=1 $(WITH_BOTH) $(PY) -m pytest -n 2 $(SHORT_SUITE) $(ARGS)

test-pythons: test-python/3.11 test-python/3.15

test-python/%:
	@python$* -c "" 2>/dev/null || test -d .tools/python-$* || { $(call conda,python-$*,python=$*); }
	PATH="$(CURDIR)/.tools/python-$*/bin:$$PATH" $(MAKE) .venv-$*/.installed VENV=.venv-$* PYTHON=python$*
	PYTHONWARNINGS=error $(MAKE) test-quick test-short VENV=.venv-$*

test-disks: $(INSTALLED)
	@$(call need,mount.exfat-fuse,install exfat-fuse and exfatprogs and run this as root)
	FUZZ_CASES=$(or $(CASES),2000) $(PY) -m pytest -n 2 --timeout=0 $(wildcard tests/disks/test_*.py) $(ARGS)

test-remote: $(INSTALLED) $(SERVER_1) $(SERVER_2) ripgrep
	@$(foreach each,nginx faketime ip,$(call need,$(each),install nginx faketime iproute2 and run this as root);)
	WHOLE=1 $(WITH_BOTH) $(PY) -m tests.remote.harness $(ARGS)

invariant: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	WHOLE=1 SEQUENCES=$(or $(SEQUENCES),500) SEED=$(SEED) $(WITH_BOTH) $(PY) -m pytest -n 2 tests/live/test_invariant.py $(ARGS)

test-temporal: $(INSTALLED) $(SERVER)
	@$(call need,temporal,install Temporal's CLI (conda-forge has it as temporalio-cli))
	$(WITH_SERVER) $(PY) -m pytest tests/temporal/test_temporal.py

coverage: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	$(PY) -m coverage erase
	$(MAKE) test-whole UNDER="-m coverage run"
	$(PY) -m coverage combine --quiet
	$(PY) -m coverage report

# Each file gets a process, since xdist would give both versions to one worker.
fuzz: $(INSTALLED)
	$(MAKE) -j2 $(addprefix fuzz/,$(notdir $(wildcard tests/fuzz/test_*.py)))

fuzz/%:
	FUZZ_TURNS=$(or $(TURNS),50000) $(PY) -m pytest tests/$@ --timeout=0 --hypothesis-show-statistics

fuzz-files: $(INSTALLED)
	WHOLE=1 FUZZ_CASES=$(or $(CASES),5000) $(PY) -m pytest tests/files/test_property.py -n 2 --timeout=0 --hypothesis-show-statistics

soak: $(INSTALLED) $(SERVER)
	$(WITH_SERVER) $(PY) -u -m tests.soak.soak $(or $(TURNS),1000) $(SEED)

restrictions: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	WHOLE=1 $(WITH_BOTH) $(PY) -m pytest -n $(JOBS) --dist worksteal tests/live/test_restrictions.py

hostile: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	WHOLE=1 $(WITH_BOTH) $(PY) -m pytest -n $(JOBS) --dist worksteal tests/trust/test_checkouts.py tests/trust/test_inert.py $(ARGS)

lint: $(INSTALLED) $(TSC) node
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy --strict
	$(PY) -m mypy --strict --platform win32 --cache-dir .mypy_cache/win32
	$(PY) -m mypy --strict --platform darwin --cache-dir .mypy_cache/darwin
	$(PY) -m generator.plugin_types > .tools/protocol.d.ts
	$(TSC) --noEmit --allowJs --checkJs --strict --noImplicitAny false --noUnusedLocals --target esnext \
		--module preserve .tools/protocol.d.ts opencode_ext/_host/plugin/index.js

# The types of httpx and rich are not whole, and are not ours to judge.
verify-types: $(INSTALLED) $(PYRIGHT) node
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYRIGHT) --verifytypes opencode_api --ignoreexternal
	PATH="$(CURDIR)/$(BIN):$$PATH" $(PYRIGHT) --verifytypes opencode_ext --ignoreexternal

regen: $(INSTALLED)
	$(PY) -m generator regen

fresh: $(INSTALLED)
	$(PY) -m generator check

spec: $(INSTALLED) $(SERVER)
	$(WITH_SERVER) $(PY) -m generator fetch
	$(PY) -m generator hashes $(OPENCODE_VERSION)

api-check: $(INSTALLED)
	$(PY) -m generator api-check "$(REF)"

docs: $(INSTALLED)
	NO_MKDOCS_2_WARNING=1 $(PY) -m mkdocs build

bench: $(INSTALLED) $(SERVER_1) $(SERVER_2)
	REF="$(REF)" $(WITH_BOTH) $(PY) -m benchmarks $(ARGS)

prerequisites:
	@$(call need,git,install it with your package manager)
	@$(PYTHON) -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Python 3.11+ with venv is needed: install it, or pass PYTHON=/path/to/it" >&2; exit 1; }

ripgrep:
	@command -v rg >/dev/null || { $(call conda,ripgrep,ripgrep); }

node:
	@command -v npm >/dev/null || { $(call conda,nodejs,nodejs); }

$(INSTALLED): pyproject.toml | prerequisites
	$(PYTHON) -m venv $(VENV)
	$(PY) -m pip install --quiet "pip>=25.1"
	$(PY) -m pip install --quiet --editable "$(WITH_EXTRAS)" --group dev
	@touch $@

$(PYRIGHT): | node
	env npm install --prefix .tools/pyright-1.1.414 --no-audit --no-fund --loglevel=error pyright@1.1.414

$(TSC): | node
	env npm install --prefix .tools/typescript-5.9.3 --no-audit --no-fund --loglevel=error typescript@5.9.3

$(AG_UI_CLIENT): | node
	env npm install --prefix .tools/ag-ui-client --no-audit --no-fund --loglevel=error @ag-ui/client@1.0.5

$(call server,%): | $(INSTALLED)
	@mkdir -p $(@D)
	program="$$(XDG_CACHE_HOME="$(CURDIR)/.tools/cache" $(PY) -m opencode_ext install $*)" && ln -sf "$$program" $@
