import type { WebDriver } from "selenium-webdriver";
import { sourceOfCall } from "../capture/devtools.ts";

/** Runs a function that stands alone in the driver's current frame, with the arguments of `sourceOfCall`. */
export async function runInDriver<Args extends unknown[], Result>(
  driver: WebDriver,
  script: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> {
  // The drivers disagree on what to make of `undefined`, and of a throw that is no Error.
  const { value, error } = JSON.parse(
    await driver.executeAsyncScript<string>(`
      (async () => ${sourceOfCall(script, ...args)})()
        .then((value) => ({ value }), (error) => ({ error: String(error) }))
        .then((outcome) => arguments[0](JSON.stringify(outcome)));`),
  );
  if (error !== undefined) throw new Error(error);
  return value;
}
