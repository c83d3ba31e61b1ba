# Runs the gate and writes the review report. It is a workflow of its own because comment.yml starts
# only when a whole workflow has ended. It runs a pull request's code, so its token can only read.
name: Visual review

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: visual-review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-24.04 # Later releases have no webkit2gtk-driver package.
    timeout-minutes: 30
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

      - name: Check against the branch's baselines
        run: npm run visual

      - name: Review against the base
        id: review
        if: ${{ !cancelled() }}
        # The checkout is a merge into the base branch, which may be ahead of the event's base.sha.
        run: |
          npm run visual:review -- --base "origin/$GITHUB_BASE_REF" --browser all --out visual-review
          mv visual-review/index.html visual-review.html

      # One file with no zip opens in the browser. The artifact is named after the file.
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
