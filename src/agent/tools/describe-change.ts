import * as v from 'valibot'
import { DESCRIBE_CHANGE } from '../../task/description.js'
import { propose, readArguments, title, type Tool, words } from './tool.js'

const Input = v.strictObject({
  title: title("The pull request's title, in one line. It describes the whole change."),
  body: words(
    "The pull request's description, in Markdown without HTML. Fill in the repository's template if it has one.",
    20_000,
  ),
  commit_message: v.optional(
    words('The message for the commit of what you leave uncommitted. By default the title.', 5000),
  ),
})

export const describeChange: Tool = {
  name: DESCRIBE_CHANGE,
  description:
    "Gives your change its title, description and commit message. Follow the repository's conventions (see `git log` and its guide for contributors). A later call replaces an earlier one, also on a pull request that this task has opened already, so always describe the whole change.",
  input: Input,
  isOffered: ({ state }) => state.work.workspace?.destination !== undefined,
  call: (task, given) =>
    propose(task, DESCRIBE_CHANGE, readArguments(Input, given), { most: 1, replaces: () => true }),
  // The push and the pull request have used the description, so nothing is left to do.
  carryOut({ state }, _forge, due, settle) {
    const { delivery } = state.effects
    const url = delivery?.pull_request_url ?? undefined
    for (const { id } of due)
      settle(id, delivery?.state === 'delivered' ? { state: 'done', url } : { state: 'withdrawn' })
    return Promise.resolve()
  },
}
