# Copy this file to .github/workflows/, then set your build command and your source.
# For a Storybook, use `npx storybook build`, and `--storybook storybook-static` in both commands.
# For Playwright tests, check with `npx playwright test`, and leave `--site dist` out of the review.
#
# It runs a pull request's code, a fork's included, so its token can only read.
# visual-review-comment.yml writes the comment when this workflow ends.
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
    runs-on: ubuntu-24.04 # It has Chrome installed.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The review reads the base's baselines from history.
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run build

      - name: Check against the branch's baselines
        run: npx --no upfront-gate check --site dist

      - name: Review against the base
        id: review
        if: ${{ !cancelled() }}
        # The checkout is a merge into the base branch, which may be ahead of the event's base.sha.
        run: |
          npx --no upfront-gate review --site dist --base "origin/$GITHUB_BASE_REF" --out visual-review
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
