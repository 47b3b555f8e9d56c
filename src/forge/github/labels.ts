import * as v from 'valibot'
import { ANYTHING, type GitHubClient } from './client.js'
import { unlessGone } from './errors.js'

export const Label = v.object({ name: v.string(), description: v.nullish(v.string()) })

export type Label = v.InferOutput<typeof Label>

export const listLabels = (api: GitHubClient): Promise<Label[]> =>
  api.list('issues.listLabelsForRepo', {}, Label, 10)

/** Leaves all other labels alone, as a person may have set some meanwhile. */
export async function changeLabels(
  api: GitHubClient,
  number: number,
  { add, remove }: { readonly add: string[]; readonly remove: string[] },
): Promise<void> {
  if (add.length > 0)
    await api.ask('issues.addLabels', { issue_number: number, labels: add }, ANYTHING)
  for (const name of remove) {
    await api.ask('issues.removeLabel', { issue_number: number, name }, ANYTHING).catch(unlessGone)
  }
}
