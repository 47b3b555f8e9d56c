import type * as v from 'valibot'

/** A type's fields at every depth, whether optional or read-only or not. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>[]
  : T extends object
    ? { -readonly [Key in keyof T]-?: Fields<NonNullable<T[Key]>> }
    : T

type IfSame<A, B> = [A] extends [B] ? ([B] extends [A] ? unknown : never) : never

/**
 * Declares that a stored format has exactly the fields of a type in memory. Renaming or adding a
 * field then fails to compile here, until the schema or its converter deals with it.
 */
export const storedAs =
  <T>() =>
  <Schema extends v.GenericSchema>(
    schema: Schema & IfSame<Fields<T>, Fields<v.InferOutput<Schema>>>,
  ): v.GenericSchema<unknown, T> =>
    schema as unknown as v.GenericSchema<unknown, T>
