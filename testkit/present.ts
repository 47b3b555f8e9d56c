/** `value`, where a test or a script cannot go on without it. `what` names it in the error. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}, but found none.`)
  return value
}
