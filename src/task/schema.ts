// Short names for the schemas of a task's state. The state's types are inferred from those, and
// what is stored is checked against them. A field is stored under its name, so none may be renamed.
import * as v from 'valibot'

type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T

export type Infer<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>

export const text = v.string()
export const texts = v.array(text)
export const number = v.number()
export const flag = v.boolean()
export const maybeText = v.optional(text)
export const maybeTexts = v.optional(texts)
export const maybeNumber = v.optional(number)
export const maybeFlag = v.optional(flag)
export const commit = v.pipe(text, v.regex(/^[\da-f]{40,64}$/))

/** One member of a union that is tagged by `kind`. */
export const kind = <const Kind extends string, Entries extends v.ObjectEntries>(
  name: Kind,
  entries: Entries,
): v.ObjectSchema<Entries & { kind: v.LiteralSchema<Kind, undefined> }, undefined> =>
  v.object({ ...entries, kind: v.literal(name) })

/** For each kind of event, the fields of a part of the state that it changes. */
export type Transitions<Part> = Readonly<
  Record<string, (event: never, part: Part) => Partial<Part>>
>

export type EventOf<Table> = {
  [Kind in keyof Table]: Table[Kind] extends (event: infer Facts, part: never) => unknown
    ? { readonly kind: Kind } & Facts
    : never
}[keyof Table]

/** A schema with its description for docs/manifest.schema.json. */
export const about = <T>(description: string, schema: v.GenericSchema<T>): v.GenericSchema<T> =>
  v.pipe(schema, v.description(description))
