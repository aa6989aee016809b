/** A result that comes at once under Node, and later in a browser. */
export type Awaitable<Value> = Value | Promise<Value>;

/** As `then`, but with no delay if the value is there already. */
export function after<Value, Result>(
  value: Awaitable<Value>,
  next: (value: Value) => Awaitable<Result>,
): Awaitable<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}
