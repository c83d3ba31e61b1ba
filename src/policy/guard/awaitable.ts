export type Awaitable<Value> = Value | Promise<Value>;

/**
 * `then`, but at once for a value that is no promise. It lets one piece of code answer at once
 * from memory, and with a promise from a database.
 */
export function after<Value, Result>(
  value: Awaitable<Value>,
  next: (value: Value) => Awaitable<Result>,
): Awaitable<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}
