import * as v from 'valibot'
import { DESCRIBE_CHANGE } from '../../task/description.js'
import { BadCall, propose, readArguments, type Tool, words } from './tool.js'

const Input = v.strictObject({
  title: words("The pull request's title, in one line. It describes the whole change.", 200),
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
  call(task, given) {
    const input = readArguments(Input, given)
    const title = input.title.trim()
    if (title.includes('\n')) throw new BadCall('title: It has several lines. Give one.')
    return propose(task, DESCRIBE_CHANGE, { ...input, title }, { most: 1, replaces: () => true })
  },
  // The delivery has used the description by now.
  carryOut(
    {
      state: {
        effects: { delivery },
      },
    },
    _forge,
    due,
    settle,
  ) {
    const url = delivery?.pull_request_url ?? undefined
    for (const { id } of due)
      settle(id, delivery?.state === 'delivered' ? { state: 'done', url } : { state: 'withdrawn' })
    return Promise.resolve()
  },
}
