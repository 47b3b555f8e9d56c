// Reads `allowed-tools` and `disallowed-tools`. Claude Code passes over a rule that it cannot
// match, without a word, so each is brought into the form that it does match, or is refused.
import { properToolName } from './tool-names.js'
import { asList, names, quoted, type Reader } from './values.js'

type Effect = 'allow' | 'deny'

/** What stands around rules in YAML, JSON, Markdown and a shell: comments, fences, bullets, quotes. */
const PACKAGING =
  /(?:#|\/\/).*|```\w*$|(?<=^[ \t]*)(?:\*|\d+[.)])[ \t]+(?=\S)|[-–—•+](?=\s|$)|[|>][-+]?$|[\s,;[\]{}\\"'`“”„‘’]/my

/** The flag or the key that was copied along with a list. */
const LABEL =
  /(?:--|[–—])((?:dis)?allowed)-?tools=?|((?:dis)?allowed[-_]?tools|allow|deny|permissions)["”]?[ \t]*[:=]/iy

const NAME = /([\w*][\w*.-]*)([ \t]*\()?/y

/** A bracket counts unless it is escaped, or stands alone in a quoted argument. */
const BRACKET = /\\.|(?<=[^,] )(["'])[^"'()\n]*\([^"'()\n]*\1|[()\n]/g

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

function readRules(typed: string, effect: Effect): string[] {
  const text = typed.replace(/[^\S\n\t]/g, ' ').replace(/[\u200B\u2060]/g, '')
  const rules: string[] = []
  for (let at = 0; at < text.length;) {
    const label = matchAt(LABEL, text, at)
    if (label) checkLabel(label[0], effect)
    const skipped = label ?? matchAt(PACKAGING, text, at)
    if (skipped) {
      at += skipped[0].length
      continue
    }
    const rest = (): string => quoted(text.slice(at).split('\n', 1)[0] ?? '')
    const [head, name, bracket] = matchAt(NAME, text, at) ?? []
    if (head === undefined || name === undefined) {
      throw new Error(
        `${rest()} is no rule. Check its brackets, and write it like \`Bash(npm *)\`.`,
      )
    }
    const start = at + head.length
    const end = bracket ? closingBracket(text, start) : start
    if (end === undefined) throw new Error(`${rest()} lacks a closing bracket. Add it.`)
    const content = text.slice(start, end)
    const isJsonString = text[at - 1] === '"' && text[end + 1] === '"'
    const pattern = isJsonString ? content.replace(/\\(["\\])/g, '$1') : content
    const tool = checkedName(name, effect)
    rules.push(bracket ? ruleFor(tool, pattern.trim()) : tool)
    at = bracket ? end + 1 : end
  }
  return rules
}

function closingBracket(text: string, start: number): number | undefined {
  let depth = 1
  for (const { 0: found, index } of text.slice(start).matchAll(BRACKET)) {
    if (found === '\n') break
    if (found === '(') depth++
    if (found === ')' && --depth === 0) return start + index
  }
  return undefined
}

function checkLabel(label: string, effect: Effect): void {
  if (/^permissions/i.test(label) || /dis|deny/i.test(label) === (effect === 'deny')) return
  const input = effect === 'deny' ? 'allowed-tools' : 'disallowed-tools'
  throw new Error(`${quoted(label)} starts the opposite list. Move its rules to \`${input}\`.`)
}

function checkedName(typed: string, effect: Effect): string {
  const name = properToolName(typed)
  if (name.includes('*')) {
    if (effect === 'deny' || /^mcp__[^*]+__/.test(name)) return name
    throw new Error(
      `${quoted(typed)} allows nothing, as only the tools of one MCP server take a wildcard. Name each tool, or set \`permission-mode: bypassPermissions\`.`,
    )
  }
  if (/^(?:[A-Z][A-Za-z\d]*$|mcp__.)/.test(name)) return name
  throw new Error(
    `${quoted(typed)} is no tool. Write a command like \`Bash(npm *)\`, an MCP tool like \`mcp__server__tool\`, and a comment after #.`,
  )
}

function ruleFor(tool: string, typed: string): string {
  const shown = quoted(`${tool}(${typed})`)
  const pattern = typed.replace(/^["'“‘]([^"'“”‘’]*\*)["'”’]$/, '$1')
  if (/\)[^(]*[ ,]/.test(pattern)) {
    throw new Error(
      `Claude Code would cut ${shown} short at its inner bracket. Put * in place of that part.`,
    )
  }
  if (/[ :/*]\*\s*,\s*[\w./]/.test(pattern)) {
    throw new Error(`${shown} holds several patterns. Give each its own \`${tool}(…)\`.`)
  }
  if (pattern === '' || pattern === '*') return `${tool}(${pattern})`
  if (tool === 'Bash') return `Bash(${pattern.replace(/ +:\*$/, ':*')})`
  // Claude Code checks every write to a path against the rules for Edit alone.
  if (tool === 'Write' || tool === 'MultiEdit') return `Edit(${pattern})`
  if (tool !== 'WebFetch') return `${tool}(${pattern})`
  const host = /^(?:domain: *)?(?:https?:\/\/)?([^\s/]+)(?:\/\*{0,2})?$/i.exec(pattern)?.[1]
  if (host) return `WebFetch(domain:${host})`
  throw new Error(
    `${shown} names more than a host. Write it like \`WebFetch(domain:example.com)\`.`,
  )
}

const toolList = (effect: Effect): Reader<string[]> =>
  Object.assign(
    asList((text) => readRules(text, effect)),
    // Stored inputs are read again, and a task must not lose its other rules over one that is void.
    { salvage: names },
  )

export const allowedTools = toolList('allow')
export const disallowedTools = toolList('deny')
