// The JSON Schema of a tasks file, for editors. It offers the usual spelling of each key.
import { type Input, PER_TASK_INPUTS } from '../src/options/inputs.js'
import { MAX_TASKS, takesList } from '../src/options/tasks-outline.js'
import { boolean, duration, durationOrZero } from '../src/options/values.js'

function typeOf({ name, read }: Input): object {
  if (read === boolean) return { type: ['boolean', 'string', 'null'] }
  if (read === duration || read === durationOrZero) {
    return { type: ['string', 'null'], pattern: String.raw`^\s*(?:\d+(?:\.\d+)?\s*[A-Za-z]+\s*)*$` }
  }
  if (read.choices) return { enum: [...read.choices, null] }
  if (takesList(name))
    return { type: ['string', 'array', 'boolean', 'null'], items: { type: 'string' } }
  return { type: ['string', 'number', 'null'] }
}

const settings = (inputs: readonly Input[], more: object = {}): object => ({
  type: 'object',
  additionalProperties: false,
  properties: {
    '<<': {},
    ...Object.fromEntries(
      inputs.map((input) => [input.name, { description: input.help, ...typeOf(input) }]),
    ),
    ...more,
  },
})

const needs = {
  description: 'The names of the tasks that must complete first. This one starts from their work.',
  type: ['string', 'number', 'array', 'null'],
  items: { type: ['string', 'number'] },
}

const repeat = {
  description:
    'With false, the task is done for good once it is merged or has completed with no change.',
  type: ['boolean', 'string', 'null'],
}

const forEach = {
  description: 'A list or a glob. Each item makes a task, and takes the place of {item}.',
  type: ['string', 'array', 'null'],
  items: { type: ['string', 'number'] },
}

const tasks = { $ref: '#/definitions/tasks' }

export const tasksSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: "Longhaul's tasks file",
  anyOf: [
    tasks,
    {
      type: 'object',
      required: ['tasks'],
      additionalProperties: false,
      patternProperties: { '^(?:\\$schema$|x-|\\.)': {} },
      properties: {
        defaults: settings(PER_TASK_INPUTS.filter(({ name }) => name !== 'name')),
        tasks,
      },
    },
  ],
  definitions: {
    tasks: {
      type: 'array',
      maxItems: MAX_TASKS,
      items: {
        ...settings(PER_TASK_INPUTS, { needs, repeat, 'for-each': forEach }),
        required: ['name'],
      },
    },
  },
}
