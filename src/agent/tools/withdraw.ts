import * as v from 'valibot'
import { pending } from '../../task/tools-state.js'
import { BadCall, readArguments, type Tool, words } from './tool.js'

const Input = v.strictObject({ id: words('The id that the call was accepted with.', 20) })

/** The tool that takes back a call of one of `tools`. */
export const withdrawFor = (tools: readonly Tool[]): Tool => ({
  name: 'withdraw',
  description: 'Takes back one of your calls that has not been carried out yet.',
  input: Input,
  isOffered: (task) => tools.some((tool) => tool.isOffered(task)),
  call({ state, apply }, given) {
    const id = readArguments(Input, given).id.trim()
    const waiting = pending(state.tools.proposals).map((one) => one.id)
    if (!waiting.includes(id))
      throw new BadCall(`id: ${id} does not wait. These do: ${waiting.join(', ') || 'none'}.`)
    apply({ kind: 'proposal-settled', id, result: { state: 'withdrawn' } })
    return `${id} is withdrawn.`
  },
})
