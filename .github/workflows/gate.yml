# Runs a pull request's code, a fork's included, so its token can only read.
# comment.yml does the writing.
name: Gate

on:
  pull_request:
  workflow_call: # On main, pages.yml runs it before it publishes.
    secrets:
      CHROMATIC_PROJECT_TOKEN:
        required: false

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The review reads the base's baselines from history.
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

      - name: Review against the base
        id: review
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        # The checkout is a merge into the base branch, which may be ahead of the event's base.sha.
        run: |
          npm run visual:review -- --base "origin/$GITHUB_BASE_REF" --browser all --out visual-review
          mv visual-review/index.html visual-review.html

      # One file with no zip opens in the browser. It is named after the file.
      - id: report
        uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.review.outcome == 'success' }}
        with:
          path: visual-review.html
          archive: false
      - name: Summarise
        if: ${{ !cancelled() && steps.review.outcome == 'success' }}
        env:
          REPORT: ${{ steps.report.outputs.artifact-url }}
        run: printf '**[Open the report](%s)**\n\n' "$REPORT" | cat - visual-review/summary.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.review.outcome == 'success' }}
        with:
          name: visual-review
          path: visual-review/
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: site
          path: dist/
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: playwright-report
          path: playwright-report/

  chromatic:
    runs-on: ubuntu-latest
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
