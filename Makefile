PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# openenv cannot be installed beside mcp 2, so its tests have an environment of their own.
OPENENV := .venv-openenv
LOWEST := .venv-lowest
TORCH := torch==2.13.0
# A quick set that needs no extra.
CORE_TESTS := $(addprefix tests/, core cli/test_everyday_commands.py device/test_lease.py \
	device/test_wda_server.py envs/test_gymnasium_tools.py envs/test_observation_modes.py \
	llm/test_reply_formats.py records/test_record_episodes.py reports/test_report_output.py \
	review/test_viewer_routes.py simulator/test_persona.py simulator/test_scripts.py \
	sweeps/test_doses.py tasks/test_answers.py tasks/test_task_files.py test_docs.py)

.PHONY: demo test test-tasks test-integrations test-lowest lint docs bench cpu-torch

demo: $(VENV)/.installed
	$(BIN)/phone-gym run reminders.create --gif demo.gif

# Where Python may not write bytecode, each process that a test starts would compile the package.
test: $(VENV)/.dev-installed
	$(BIN)/python -m compileall -q phone_gym
	$(BIN)/pytest -q -n auto -m "not each_task"

test-tasks: $(VENV)/.dev-installed
	$(BIN)/pytest -q -n auto -m each_task

test-integrations: $(VENV)/.dev-installed $(OPENENV)/.installed
	$(BIN)/pytest -q tests/integrations
	$(OPENENV)/bin/pytest -q tests/integrations/serve_env

test-lowest: $(LOWEST)/.installed
	$(LOWEST)/bin/pytest -q $(CORE_TESTS)

lint: $(VENV)/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.dev-installed
	$(BIN)/python docs/scripts/site_pages.py
	$(BIN)/zensical build --clean --strict

# Each runs, even if an earlier one has missed its target.
bench: $(VENV)/.dev-installed
	status=0; for name in speed memory latency; do \
		$(BIN)/python benchmarks/$$name.py || status=1; done; exit $$status

# On Linux, pip's default torch is a CUDA build of several GB. Make this first to do without it.
cpu-torch: | $(BIN)/python
	$(BIN)/pip install -q uv
	$(BIN)/uv pip install -q --python $(VENV) --torch-backend cpu $(TORCH)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

# Torch goes first and is pinned, or Stable-Baselines3 would pull in whichever build is newest.
$(VENV)/.dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q $(TORCH)
	$(BIN)/pip install -q -e ".[dev]"
	touch $@ $(VENV)/.installed

$(OPENENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(OPENENV)
	$(OPENENV)/bin/pip install -q -e ".[openenv]" pytest
	touch $@

# The second install leaves the first one's versions as they are.
$(LOWEST)/.installed: pyproject.toml
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install -q uv
	$(LOWEST)/bin/uv pip install -q --python $(LOWEST) --resolution lowest-direct -e .
	$(LOWEST)/bin/uv pip install -q --python $(LOWEST) pytest httpx hypothesis jsonschema playwright
	touch $@
