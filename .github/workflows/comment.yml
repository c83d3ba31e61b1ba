# Keeps one comment on a pull request up to date. It can write, so it runs only the default
# branch's code, and takes nothing from the pull request but text and checked pictures.
name: Review comment

on:
  workflow_run:
    workflows: [Visual review]
    types: [completed]

permissions: {}

concurrency:
  group: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  comment:
    if: ${{ github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' }}
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: write # For the branch that stores the pictures.
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - uses: actions/download-artifact@v8
        continue-on-error: true # A build that broke has no report, and the comment says so.
        with:
          name: visual-review
          path: ${{ runner.temp }}/visual-review
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: node gate/cli/main.ts comment "$RUNNER_TEMP/visual-review"
        env:
          GITHUB_TOKEN: ${{ github.token }}
