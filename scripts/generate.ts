// Writes the files that come from the tables in src/. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs'
import { toJsonSchema } from '@valibot/to-json-schema'
import { stringify } from 'yaml'
import { OUTPUTS, stepOutputName } from '../src/action/outputs.js'
import { inputVariable } from '../src/action/step-environment.js'
import { ALL_INPUTS, FEDERATION, type Input, INPUT_GROUPS, INPUTS } from '../src/options/inputs.js'
import { ManifestSchema } from '../src/task/manifest.js'
import { formatted, withBlock } from './pages.js'
import { tasksSchema } from './tasks-schema.js'

/** v8.0.0. Only a node step gets the artifact token, and this one works wherever actions do. */
const GITHUB_SCRIPT = 'actions/github-script@ed597411d8f924073f98dfc5c65a23a2325f34cd'

const expression = (text: string): string => `\${{ ${text} }}`

const variablesOf = (inputs: readonly Input[]): Record<string, string> =>
  Object.fromEntries(inputs.map(({ name }) => [inputVariable(name), expression(`inputs.${name}`)]))

const ENTRY = { LONGHAUL_ENTRY: `${expression('github.action_path')}/dist/action/index.js` }
const DIRECTORY = { LONGHAUL_DIRECTORY: expression('steps.prepare.outputs.directory') }

const CREDENTIALS = {
  ...variablesOf([...ALL_INPUTS.filter(({ isCredential }) => isCredential), INPUTS.githubAppId]),
  ...variablesOf(Object.values(FEDERATION)),
  LONGHAUL_IS_JOB_TOKEN: expression('inputs.github-token == github.token'),
}

const nodeStep = (id: string): object => ({
  uses: GITHUB_SCRIPT,
  with: {
    script: `await require(process.env.LONGHAUL_ENTRY).${id}()\n`,
  },
})

const runStep = (mayPause: boolean): object => ({
  // publish finds out how the task ended, even if this step is killed.
  'continue-on-error': true,
  shell: 'bash',
  // With exec, the runner's signals reach the monitor.
  run: 'exec "$LONGHAUL_NODE" "$LONGHAUL_ENTRY" run',
  env: {
    ...ENTRY,
    ...DIRECTORY,
    LONGHAUL_NODE: expression('steps.prepare.outputs.node'),
    LONGHAUL_MAY_PAUSE: String(mayPause),
    ...variablesOf([INPUTS.anthropicApiKey, INPUTS.oauthToken, ...Object.values(FEDERATION)]),
  },
})

/** A task without a token waits for the next step to see whether someone has pushed to its branch. */
const PAUSED = "steps.run.outputs.paused == 'true'"

const action = {
  name: 'Longhaul',
  description:
    'Runs a Claude Code task in tmux, resumes it after a crash, hang or limit, checks the work and reports it.',
  branding: { icon: 'truck', color: 'orange' },
  inputs: Object.fromEntries(
    ALL_INPUTS.map((input) => [
      input.name,
      { description: input.help, default: input.actionDefault ?? input.default },
    ]),
  ),
  outputs: Object.fromEntries(
    Object.entries(OUTPUTS).map(([name, { help }]) => [
      name,
      { description: help, value: expression(`steps.publish.outputs.${stepOutputName(name)}`) },
    ]),
  ),
  runs: {
    using: 'composite',
    steps: [
      {
        id: 'prepare',
        name: 'Prepare',
        ...nodeStep('prepare'),
        env: {
          ...ENTRY,
          LONGHAUL_MATRIX: expression('toJSON(matrix)'),
          LONGHAUL_JOB_ID: expression('job.check_run_id'),
          LONGHAUL_IS_JOB_TOKEN: CREDENTIALS.LONGHAUL_IS_JOB_TOKEN,
          ...variablesOf(ALL_INPUTS),
        },
      },
      {
        id: 'run',
        name: 'Run the task',
        if: "steps.prepare.outputs.live != 'true'",
        ...runStep(true),
      },
      {
        id: 'fetch',
        name: 'Fetch the branch again',
        if: PAUSED,
        'continue-on-error': true,
        ...nodeStep('fetchBranch'),
        env: { ...ENTRY, ...DIRECTORY, ...CREDENTIALS },
      },
      { id: 'go-on', name: 'Go on with the task', if: PAUSED, ...runStep(false) },
      {
        id: 'live',
        name: 'Run the task, live',
        if: "steps.prepare.outputs.live == 'true'",
        'continue-on-error': true,
        ...nodeStep('live'),
        env: { ...ENTRY, ...DIRECTORY, ...CREDENTIALS },
      },
      {
        id: 'publish',
        name: 'Publish',
        if: 'always()',
        ...nodeStep('publish'),
        env: {
          ...ENTRY,
          ...DIRECTORY,
          LONGHAUL_JOB_STATUS: expression('job.status'),
          LONGHAUL_SETUP_STATUS: expression('steps.prepare.outputs.status'),
          LONGHAUL_SETUP_REASON: expression('steps.prepare.outputs.reason'),
          LONGHAUL_SETUP_MESSAGE: expression('steps.prepare.outputs.message'),
          ...CREDENTIALS,
        },
      },
    ],
  },
}

const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

const COMMON = (
  [
    'anthropicApiKey',
    'setup',
    'verify',
    'allowedTools',
    'allowedHosts',
    'passEnv',
    'maxCostUsd',
    'deadlineMs',
  ] as const
).map((key): Input => INPUTS[key])

const groups = Object.entries(INPUT_GROUPS).map(
  ([group, inputs]) => [group, inputs.filter((input) => !COMMON.includes(input))] as const,
)
const inputTables = [['What most people need', COMMON] as const, ...groups].map(
  ([group, inputs]) => {
    const rows = inputs.map(({ name, default: fallback, actionDefault, help, isActionOnly }) => [
      `\`${name}\`${isActionOnly ? ' ᵃ' : ''}`,
      [actionDefault, fallback]
        .flatMap((text) => (text ? `\`${text}\`` : []))
        .join(', and in the command '),
      help,
    ])
    return `### ${group}\n\n${table(['Input', 'Default', 'Meaning'], rows)}`
  },
)

const outputTable = table(
  ['Output', 'Meaning'],
  Object.entries(OUTPUTS).map(([name, { help }]) => [`\`${name}\``, help]),
)

const reference = readFileSync('docs/reference.md', 'utf8')
const files = {
  'action.yml': `# Generated by \`npm run bundle\` from src/options/inputs.ts and scripts/generate.ts.\n${stringify(action, { lineWidth: 0 })}`,
  'docs/manifest.schema.json': JSON.stringify({
    title: "Longhaul's manifest.json",
    ...toJsonSchema(ManifestSchema),
  }),
  'docs/tasks.schema.json': JSON.stringify(tasksSchema),
  'docs/reference.md': withBlock(
    withBlock(reference, 'inputs', inputTables.join('\n\n')),
    'outputs',
    outputTable,
  ),
}

for (const [path, raw] of Object.entries(files)) {
  const text = await formatted(path, raw)
  if (!process.argv.includes('--check')) writeFileSync(path, text)
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} does not match the source. Run \`npm run bundle\`.`)
    process.exitCode = 1
  }
}
