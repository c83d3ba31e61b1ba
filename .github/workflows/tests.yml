# Runs every test. It runs a pull request's code, a fork's included, so its token can only read.
name: Tests

on:
  pull_request:
  workflow_call: # On main, pages.yml runs it before it publishes.
    secrets:
      CHROMATIC_PROJECT_TOKEN:
        required: false

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04 # Later releases have no webkit2gtk-driver package.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
          cache: npm

      # The runner has Firefox and geckodriver, and set-up installs packages only as root.
      - name: Install WebKitGTK
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb

      - run: .ci/run

      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: playwright-report
          path: playwright-report/

  other-systems:
    name: Gate on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    continue-on-error: true # Remove this once both jobs have been seen to pass.
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
          cache: npm
      # The baselines were approved on Linux, and the runner's own Chrome checks them.
      - run: npm run visual
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: playwright-report-${{ matrix.os }}
          path: playwright-report/

  chromatic:
    runs-on: ubuntu-24.04
    continue-on-error: true # The gate alone decides whether a change passes, or is published.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # Chromatic finds its baselines through history.
          ref: ${{ github.event.pull_request.head.sha || github.sha }}
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
          cache: npm
      # Forks are given no secrets, so for them this says that it was skipped.
      - run: npm run chromatic
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
          # The checkout is on no branch, so Chromatic cannot work these out.
          CHROMATIC_SHA: ${{ github.event.pull_request.head.sha || github.sha }}
          CHROMATIC_BRANCH: ${{ github.head_ref || github.ref_name }}
          CHROMATIC_SLUG: ${{ github.event.pull_request.head.repo.full_name || github.repository }}
