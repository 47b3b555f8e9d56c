import * as v from 'valibot'
import { pending, withResult } from '../../task/proposals.js'
import { BadCall, readArguments, type Tool, words } from './tool.js'

const Input = v.strictObject({ id: words('The id that the call was accepted with.', 20) })

/** The tool that takes back a call of one of `tools`. */
export const withdrawFor = (tools: readonly Tool[]): Tool => ({
  name: 'withdraw',
  description: 'Takes back one of your calls that has not been carried out yet.',
  input: Input,
  isOffered: (task) => tools.some((tool) => tool.isOffered(task)),
  call({ state: { proposals }, writer }, given) {
    const id = readArguments(Input, given).id.trim()
    const waiting = pending(proposals).map((one) => one.id)
    if (!waiting.includes(id))
      throw new BadCall(`id: ${id} does not wait. These do: ${waiting.join(', ') || 'none'}.`)
    writer.note({ proposals: withResult(proposals, id, { state: 'withdrawn' }) })
    return `${id} is withdrawn.`
  },
})
