import * as v from 'valibot'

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

/** Undefined for a value that is not of this shape. */
export function readAs<T>(shape: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const parsed = v.safeParse(shape, value)
  return parsed.success ? parsed.output : undefined
}

/** Undefined for no text, or one that is no JSON of this shape. */
export const readJson = <T>(shape: v.GenericSchema<unknown, T>, json = ''): T | undefined =>
  readAs(shape, parseJson(json))

/** A field of an unexpected type reads as absent, so that one odd field does not cost the whole value. */
export const lenient = <T>(
  shape: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T | undefined> => v.fallback(v.optional(shape), undefined)
