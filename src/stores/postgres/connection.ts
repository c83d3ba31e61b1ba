import { messageOf } from "../../policy/core/input-error.ts";
import { CREATE_TABLES, VERSION } from "./tables.ts";

/** The part of a `pg` pool or of PGlite that the store uses, so that neither is a dependency. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

const SERIALIZATION_FAILURE = "40001";
const INSUFFICIENT_PRIVILEGE = "42501";
const MOST_TRIES = 50;

const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code;

/** Returns a function that runs one statement, after it has made sure that the tables exist. */
export function connect(client: PostgresClient): Query {
  let ready: Promise<void> | undefined;
  return async (text, values = []) => {
    await (ready ??= prepareTables(client).catch((error: unknown) => {
      ready = undefined;
      throw error;
    }));
    return runWithRetries(client, text, values);
  };
}

/**
 * At repeatable read and serializable, PostgreSQL rolls back a statement that conflicts with another.
 * Each statement is a whole transaction, so it is safe to run it again.
 */
async function runWithRetries<Row>(
  client: PostgresClient,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  for (let tries = 1; ; tries++) {
    try {
      return (await client.query(text, values)).rows as Row[];
    } catch (error) {
      if (codeOf(error) !== SERIALIZATION_FAILURE || tries === MOST_TRIES) throw error;
      // A random pause stops the same statements from colliding again.
      await new Promise((resolve) => setTimeout(resolve, Math.random() * tries * 5));
    }
  }
}

async function prepareTables(client: PostgresClient): Promise<void> {
  let version: unknown;
  try {
    await runWithRetries(client, CREATE_TABLES);
    const text = "select max(version) as version from upfront_version";
    version = (await runWithRetries<{ version: unknown }>(client, text))[0]?.version;
  } catch (cause) {
    if (codeOf(cause) !== INSUFFICIENT_PRIVILEGE) throw cause;
    throw new Error(
      `This database role can't create or read the upfront_ tables (${messageOf(cause)}). Run the SQL from postgresTablesSql({ role }) as a role that can create tables.`,
      { cause },
    );
  }
  if (Number(version) === VERSION) return;
  throw new Error(
    `The upfront_ tables are of version ${version}, and this release reads version ${VERSION}. Update upfront-ui to use them.`,
  );
}
