import { exec } from "node:child_process";
import { delimiter, dirname } from "node:path";

/** Puts first the Node that ran npm, which may be as old as 20, and not the project's own. */
export const USERS_NODE = {
  PATH: dirname(process.env.npm_node_execpath ?? process.execPath) + delimiter + process.env.PATH,
};

/** Runs a shell command, and returns its exit code and all that it printed. */
export function shell(command, cwd, env = {}) {
  const quiet = {
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
    STORYBOOK_DISABLE_TELEMETRY: "1",
  };
  const options = { cwd, env: { ...process.env, CI: "", ...quiet, ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    exec(command, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ).stdin.end();
  });
}

export async function succeed(command, cwd, env) {
  const { code, output } = await shell(command, cwd, env);
  if (code !== 0) throw new Error(`${command} exited ${code}.\n${output}`);
  return output;
}
