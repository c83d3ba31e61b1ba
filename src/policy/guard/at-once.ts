/** Throws on a promise. It would be read as an empty object, and rules on its fields would be skipped. */
export function atOnce<Value>(value: Value, source: string): Value {
  if (!(value instanceof Promise)) return value;
  // If the promise rejects, that must not end the process as an unhandled rejection.
  value.catch(() => {});
  throw new TypeError(
    `${source} gave a promise, which the guard does not wait for. Return the value itself, from a function that is not async.`,
  );
}
