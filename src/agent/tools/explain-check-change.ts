import { join, resolve } from 'node:path'
import * as v from 'valibot'
import { isWithin } from '../../system/paths.js'
import { listed, LISTED_PATHS } from '../../task/text.js'
import { BadCall, readArguments, type Tool, words } from './tool.js'

const Input = v.strictObject({
  path: words(
    'The changed test, configuration file or script. A folder stands for all of those in it.',
    1000,
  ),
  reason: words('Why the task calls for this change, for the people who review it.', 1000),
})

export const explainCheckChange: Tool = {
  name: 'explain_check_change',
  description:
    'Says why you have changed a check whose original fails on your code. Use it only where the task calls for that change.',
  input: Input,
  isOffered: ({ state }) => state.verdict.questionedChecks !== undefined,
  call({ state, spec, apply }, given) {
    const { path, reason } = readArguments(Input, given)
    const { questionedChecks: changed = [], testCheck } = state.verdict
    const root = state.work.baseline?.root ?? spec.projectDir
    const meant = [spec.projectDir, root].map((from) => resolve(from, path.trim()))
    const namesOf = (file: string): string[] => [
      file,
      ...(testCheck?.files.flatMap((one) => (one.path === file && one.renamed_to) || []) ?? []),
    ]
    const paths = changed.filter((file) =>
      namesOf(file).some((name) => meant.some((place) => isWithin(join(root, name), place))),
    )
    if (paths.length === 0)
      throw new BadCall(
        `${path} is not among the changed checks: ${listed(changed, LISTED_PATHS)}.`,
      )
    apply({ kind: 'explained', explanations: paths.map((file) => ({ path: file, reason })) })
    return `Noted for ${listed(paths, LISTED_PATHS)}.`
  },
}
