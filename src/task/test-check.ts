import * as v from 'valibot'

/** What the two further runs of `verify` for `test-files` showed. It is stored as it stands in the manifest. */
export const TestCheck = v.object({})

export type TestCheck = v.InferOutput<typeof TestCheck>
