import { join } from 'node:path'
import { ALL_INPUTS } from '../options/inputs.js'
import { withInputs, type ParsedInputs } from '../options/parse-inputs.js'
import type { Checkpoint } from './format.js'

/** The action cannot tell an input that was left out from one that was given its default. */
export const withoutDefaults = (inputs: ParsedInputs['inputs']): ParsedInputs['inputs'] =>
  Object.fromEntries(
    Object.entries(inputs).filter(
      ([name, value]) => ALL_INPUTS.find((input) => input.name === name)?.default !== value,
    ),
  )

/** What was masked is in the conversation, so it stays masked. */
export function withMasksOf({ inputs: earlier }: Checkpoint, request: ParsedInputs): ParsedInputs {
  const masks = [earlier.mask, request.inputs.mask].flatMap((mask) => mask?.split('\n') ?? [])
  return withInputs(request, { mask: [...new Set(masks)].join('\n') })
}

/**
 * The task as its checkpoint has it, under the inputs of `now`. `root` is the top of the repository.
 * Throws if one that held a credential is not given again.
 */
export function requestFrom(checkpoint: Checkpoint, now: ParsedInputs, root: string): ParsedInputs {
  const missing = checkpoint.withheld.filter((name) => now.inputs[name] === undefined)
  if (missing.length > 0) {
    throw new Error(
      `A checkpoint never holds a credential, so it lacks the task's ${missing.map((name) => `\`${name}\``).join(' and ')}. Give that here too.`,
    )
  }
  const { inputs, settings: merged } = withMasksOf(checkpoint, {
    ...now,
    inputs: { ...checkpoint.inputs, ...now.inputs },
  })
  const { resources } = now
  return {
    inputs,
    settings: merged,
    prompt: checkpoint.prompt,
    resources: {
      claudePath: resources.claudePath,
      projectDir: join(root, checkpoint.subdirectory),
      mcpConfigs:
        now.inputs['mcp-config'] === undefined ? checkpoint.mcpConfigs : resources.mcpConfigs,
      patterns:
        now.inputs['patterns-file'] === undefined ? checkpoint.patterns : resources.patterns,
    },
  }
}

/** The supervisor judges by the prompt, and a conversation that is lost starts again from it. */
export const promptWith = ({ prompt }: Checkpoint, words: string | undefined): string =>
  words ? `${prompt}\n\nA later request:\n${words}` : prompt
