import type { CDPSession, Page } from "@playwright/test";

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** The page's one DevTools session. It outlives navigations. */
export function devtools(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}

/**
 * The source of a call that a page can run. Each argument is a JSON value or a helper function.
 * Only the text of a function reaches the page, so it can use nothing else from its module.
 */
export function sourceOfCall<Args extends unknown[]>(
  script: (...args: Args) => unknown,
  ...args: Args
): string {
  const sources = args.map((arg) => (typeof arg === "function" ? arg : JSON.stringify(arg)));
  return `(${script})(${sources.map(String).join(", ")})`;
}

/**
 * Like `page.evaluate`, with the arguments of `sourceOfCall`. It takes one round trip and needs no helper script
 * in the page, and V8 reuses the compiled code from one page load to the next.
 */
export async function runInPage<Args extends unknown[], Result>(
  page: Page,
  script: string | ((...args: Args) => Result),
  ...args: Args
): Promise<Awaited<Result>> {
  const session = await devtools(page);
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: typeof script === "string" ? script : sourceOfCall(script, ...args),
    awaitPromise: true,
    returnByValue: true,
    // A replay opens a select's list, which only a person's action may do.
    userGesture: true,
  });
  if (exceptionDetails) {
    const { exception, text } = exceptionDetails;
    throw new Error(exception?.description ?? exception?.value ?? text);
  }
  return result.value;
}

/** A PNG of what is in the window now. */
export async function captureWindow(page: Page): Promise<Buffer> {
  const session = await devtools(page);
  const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
  return Buffer.from(data, "base64");
}
