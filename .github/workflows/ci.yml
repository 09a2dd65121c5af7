name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # `make api-check` reads the latest release.
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: sudo apt-get install --yes ripgrep
      - run: .ci/run

  latest:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: sudo apt-get install --yes ripgrep
      - run: make test-latest

  sandbox:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: sudo apt-get install --yes bubblewrap git-lfs ripgrep
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test-sandbox test-restarts

  guard:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: sudo apt-get install --yes faketime iproute2 nginx-light ripgrep
      - run: make invariant
      - run: sudo make test-remote

  servers-pythons-and-disks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.15
            3.11
      - run: sudo apt-get install --yes exfat-fuse exfatprogs libfuse2 ripgrep
      - run: make test-servers
      - run: make test-pythons
      - run: sudo make test-disks

  # Many tests need the tools of Linux, so these systems try the promises through `doctor`.
  other-systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install --upgrade pip
      - run: python -m pip install --editable ".[output,tools,console,otel,ag-ui]" --group dev
      - run: opencode-ext install 1 && opencode-ext doctor
      - run: opencode-ext install 2 && opencode-ext doctor
      - run: python -m pytest tests/turn tests/session tests/compat -k "not snapshot_store"

  coverage:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: sudo apt-get install --yes ripgrep
      - run: make coverage
