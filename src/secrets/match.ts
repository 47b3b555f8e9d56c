import type { Span, View } from './view.js'

/** A value that is secret, or is taken for one. */
export interface KnownSecret {
  readonly value: string
  /** Says what it is without showing it, such as "the value of NPM_TOKEN". */
  readonly label: string
  /** A credential given to Longhaul or a `mask` value, as opposed to a guess. `unmask` does not apply to it. */
  readonly isCertain: boolean
  readonly isPlaceholder: boolean
}

/** A place in a text that may hold a secret. Its `value` is the same however the text spells it. */
export interface Match extends KnownSecret {
  readonly span: Span
}

/** Moves a match in a view to the text that the view was made from. */
export const inSourceOf =
  (view: View) =>
  (match: Match): Match => ({ ...match, span: view.toSource(match.span) })
