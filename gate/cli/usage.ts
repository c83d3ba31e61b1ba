export const USAGE = `Usage: upfront-gate COMMAND [SOURCE] [NAME...] [OPTIONS]

Commands
  check     Compare every shot with its baseline.
  review    Write a report of what changed, and why.
  approve   Make the current shots the baselines. With no source, approves the last run.
  comment   In a GitHub workflow, post a report on its pull request.

Source, unless gate.config.ts names one
  --site DIR        Every HTML page in a built site.
  --url URL         A page of a running site. Repeat it for more pages.
  --storybook DIR   Every story of a built Storybook.

With no source, each command works from the last run of Playwright tests.
A NAME limits the run to one page or story, or to a folder of them.

Options
  --config FILE     Read this file in place of gate.config.ts.
  --browser NAME    Also draw in firefox, webkit or all.
  --no-build        Do not run the config's build command.
  --changed         check, approve: skip pages that are unchanged since they last passed.
  --shard I/N       check: run one part of N.
  --merge DIR       check: combine the parts into one result and report.
  --force           approve: rewrite unchanged shots too.
  --last-run        approve, review: take the last run's shots, though the config names a source.
  --serve           review: open the report, with buttons to approve.
  --base REF        review: compare with the baselines of a git branch or commit.
  --out DIR         review: where to write the report. Default: visual-review.

The exit code is 0 for green, 1 for red or a refused approval, and 2 if the command could not run.`;
