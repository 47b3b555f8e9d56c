/** Undefined for a text that is no JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

/** Cleans every string in a JSON value, keys too. */
export function mapStrings(value: unknown, sanitize: (text: string) => string): unknown {
  if (typeof value === 'string') return sanitize(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, sanitize))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [sanitize(key), mapStrings(item, sanitize)]),
  )
}
