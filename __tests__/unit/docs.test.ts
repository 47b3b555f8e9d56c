import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser'
import MarkdownIt from 'markdown-it'
import { parse, stringify } from 'yaml'
import { Problems, readSettings } from '../../src/options/settings.js'
import { LIST_KEYS } from '../../src/options/tasks-outline.js'
import { ACTION } from '../../testkit/action-file.js'
import { PROJECT } from '../../testkit/host.js'

const DOCS = readdirSync(join(PROJECT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
const PAGES = ['README.md', 'CONTRIBUTING.md', 'examples/SKILL.md', ...DOCS]

const tokensOf = (page) =>
  new MarkdownIt({ html: true }).parse(readFileSync(join(PROJECT, page), 'utf8'), {})

const linksIn = (page) =>
  tokensOf(page)
    .flatMap((token) => [token, ...(token.children ?? [])])
    .flatMap((token) => token.attrGet('href') ?? /^<img src="(.*?)"/.exec(token.content)?.[1] ?? [])
    .filter((link) => !URL.canParse(link))

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page) =>
  tokensOf(page)
    .filter((_token, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#')
  const target = file ? join(dirname(page), file) : page
  return existsSync(join(PROJECT, target)) && (!anchor || anchorsIn(target).includes(anchor))
}

test.each(PAGES)('each link in %s leads to a file and a heading', (page) => {
  expect(linksIn(page).filter((link) => !leadsSomewhere(page, link))).toEqual([])
})

test('the README links to every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(DOCS))
})

const BLOCKS = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter(({ info }) => info === 'yaml')
    .map(({ content, map }) => [`${page}:${map[0] + 1}`, content]),
)

/** A block is a workflow, a list of steps, some inputs, or a tasks file with or without its head. */
function partsOf(block) {
  const isSteps = Array.isArray(block) && block.some(({ uses }) => uses)
  const job = { 'runs-on': 'ubuntu-latest', steps: block }
  const workflow = isSteps ? { on: 'push', jobs: { job } } : block.jobs && block
  if (workflow) {
    const steps = Object.values(workflow.jobs).flatMap(({ steps }) => steps)
    const calls = steps.filter(({ uses }) => uses?.startsWith('OWNER/'))
    return { workflow, inputs: calls.map((step) => step.with) }
  }
  const tasks = Array.isArray(block) ? block : block.tasks
  if (!tasks) return { inputs: [block] }
  const inputsOf = (task) => Object.entries(task).filter(([key]) => !LIST_KEYS.includes(key))
  return { inputs: [block.defaults ?? {}, ...tasks.map(inputsOf).map(Object.fromEntries)] }
}

test.each(BLOCKS)('GitHub and Longhaul take the YAML at %s', (name, text) => {
  const { workflow, inputs } = partsOf(parse(text))
  const faults = workflow
    ? parseWorkflow(
        { name, content: stringify(workflow) },
        new NoOperationTraceWriter(),
      ).context.errors.getErrors()
    : []
  expect(faults).toEqual([])

  expect(inputs).not.toEqual([])
  for (const given of inputs) {
    expect(Object.keys(given).filter((key) => !(key in ACTION.inputs))).toEqual([])
    const literal = Object.entries(given)
      .map(([key, value]) => [key, String(value)])
      .filter(([, value]) => !value.includes('${{'))
    const problems = new Problems()
    readSettings(Object.fromEntries(literal), problems)
    expect(problems.messages).toEqual([])
  }
})
