import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { installFromCondaForge } from "./conda-forge.js";
import { installDebianPackages } from "./debian.js";
import { findOnPath, isProgram, SetupError } from "./shell.js";

const DEBIAN = "/usr/lib/postgresql";
const PRIVATE = resolve(".toolchain/postgres");

/** @type {() => string | undefined} */
const installed = () => {
  const onPath = findOnPath("initdb");
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((it) => join(DEBIAN, it, "bin")) : [];
  const folders = [...debian, join(PRIVATE, "bin")];
  return onPath ? dirname(onPath) : folders.find((it) => isProgram(join(it, "initdb")));
};

/**
 * Returns the folder of PostgreSQL's programs, installing them if there are none.
 * @type {() => string}
 */
export const ensurePostgres = () => {
  if (!installed()) installDebianPackages("postgresql");
  if (!installed()) installFromCondaForge("postgresql", PRIVATE);
  const folder = installed();
  if (folder) return folder;
  throw new SetupError(
    "This needs PostgreSQL, and it could not be installed. Put its initdb on PATH (on Debian: sudo apt-get install postgresql), or install micromamba.",
  );
};

/**
 * @typedef {object} PostgresServer
 * @property {{ host: string, port: number, user: string, database: string }} connection For `pg`.
 * @property {() => Promise<unknown>} start
 * @property {() => Promise<unknown>} crash Stops it with no clean shutdown.
 * @property {() => Promise<void>} remove
 */

/** @type {(flag: string) => number} */
const nobodys = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));

/**
 * Starts a new, empty server. It listens only on a Unix socket in a temporary folder of its own.
 * @type {() => Promise<PostgresServer>}
 */
export const startPostgres = async () => {
  const programs = ensurePostgres();
  const folder = mkdtempSync(join(tmpdir(), "upfront-pg-"));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: nobodys("-u"), gid: nobodys("-g") } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);

  /** @type {(program: string, ...args: string[]) => Promise<unknown>} */
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["--pgdata=data", ...args], {
      cwd: folder,
      ...owner,
    });
  const options = `--options=-c listen_addresses= -p 5432 -k '${folder}'`;
  const start = () => run("pg_ctl", "start", "--log=log", "--timeout=300", options);
  const crash = () => run("pg_ctl", "stop", "--mode=immediate", "--timeout=300");

  await run("initdb", "--username=upfront", "--auth=trust", "--no-sync", "--no-locale", "-EUTF8");
  await start();
  return {
    connection: { host: folder, port: 5432, user: "upfront", database: "postgres" },
    start,
    crash,
    async remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) await crash();
      rmSync(folder, { recursive: true });
    },
  };
};
