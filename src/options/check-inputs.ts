import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { closest, distance } from 'fastest-levenshtein'
import * as v from 'valibot'
import type { Environment } from '../system/environment.js'
import { readJson } from '../system/json.js'
import { readTextFile } from '../system/text-file.js'
import type { TaskSpec } from './task-spec.js'
import { BUILT_IN_TOOLS } from './tool-names.js'

/** Warns of inputs that are valid, but cannot have the effect that was meant. */
export function inputWarnings(
  { settings, mcpConfigs, projectDir, prompt }: TaskSpec,
  environments: Environments,
  root = projectDir,
): string[] {
  const usesProjectServers = !settings.claudeArgs?.includes('--strict-mcp-config')
  const projectFiles = usesProjectServers ? projectConfigs(projectDir, root) : []
  // Of two servers with one name, the later counts.
  const servers = new Map([
    ...projectFiles.flatMap((json) => serversIn(json, '.mcp.json')),
    ...mcpConfigs.flatMap((json) => serversIn(json, '`mcp-config`')),
  ])
  return [
    ...(settings.allowedTools ?? []).flatMap((rule) => ruleWarnings('allowed-tools', rule)),
    ...(settings.disallowedTools ?? []).flatMap((rule) => ruleWarnings('disallowed-tools', rule)),
    ...[...servers].flatMap(([name, server]) => variableWarnings(name, server, environments)),
    ...tokenWarnings(environments),
    ...(settings.passEnv ?? []).flatMap((name) => passEnvWarnings(name, environments)),
    ...(settings.runAsCommand ? [] : commandWarnings(prompt, [projectDir, root], settings.plugins)),
    ...(settings.allowedLabels && !settings.githubTools?.some((tool) => /label|issue/.test(tool))
      ? ['`allowed-labels` has no effect without `label` or `issue` in `github-tools`. Add one.']
      : []),
  ]
}

/** A workflow that was written for an agent with `gh` would else go green with nothing done. */
function tokenWarnings({ job, agent }: Environments): string[] {
  const withheld = Object.keys(job).filter(
    (name) => /^(?:GITHUB|GH)_(?:\w*_)?(?:TOKEN|PAT)$/.test(name) && job[name] && !agent[name],
  )
  if (withheld.length === 0 || job.GITHUB_ACTIONS !== 'true') return []
  return [
    `${withheld.join(' and ')} in \`env\` is withheld from the agent, so \`gh\` has no login. Use \`context\` and \`github-tools\` in its place.`,
  ]
}

/** A name that is not set may be a secret that only some runs have, so only a likely slip is named. */
function passEnvWarnings(name: string, { job, withheld = [] }: Environments): string[] {
  const meant = withheld.find((one) => distance(name.toUpperCase(), one.toUpperCase()) <= 2)
  return meant === undefined || name in job
    ? []
    : [`\`pass-env\` names ${name}, which is not set. Did you mean ${meant}?`]
}

function commandWarnings(
  prompt: string,
  directories: readonly string[],
  plugins: readonly string[] = [],
): string[] {
  const name = /^\/([\w-]+(?::[\w-]+)*)(?:\s|$)/.exec(prompt)?.[1]
  if (name === undefined) return []
  const files = [`commands/${name.replaceAll(':', '/')}.md`, `skills/${name}/SKILL.md`]
  const isCommand =
    plugins.some((plugin) => plugin.split('@')[0] === name.split(':')[0]) ||
    directories.some((path) => files.some((file) => existsSync(join(path, '.claude', file))))
  return isCommand
    ? [
        `The prompt starts with the command /${name}, but is sent as text. To run it, set \`run-as-command: true\`.`,
      ]
    : []
}

interface Environments {
  readonly job: Environment
  readonly agent: Environment
  /** The variables that `pass-env` would give the agent. */
  readonly withheld?: readonly string[]
}

/** Doubtful tool rules are warnings and not errors, because another version of Claude Code may know the tool or the pattern. */
function ruleWarnings(input: string, rule: string): string[] {
  const [, tool = '', pattern = ''] = /^([^(]*)(?:\((.*)\))?$/.exec(rule) ?? []
  const warning = (why: string): string[] => [`\`${rule}\` in \`${input}\` has no effect: ${why}`]
  const isMcp = tool.startsWith('mcp__')
  if (!isMcp && !tool.includes('*') && !BUILT_IN_TOOLS.includes(tool)) {
    const guess = closest(tool, BUILT_IN_TOOLS)
    const remedy = distance(tool, guess) <= 2 ? `Did you mean \`${guess}\`?` : 'Check its name.'
    return [`\`${input}\` names \`${tool}\`, which is no tool that Longhaul knows. ${remedy}`]
  }
  if (pattern === '' || pattern === '*') return []
  if (isMcp || tool === 'WebSearch') return warning(`the tool takes no pattern. Write \`${tool}\`.`)
  const governing = { Glob: 'Read', LS: 'Read', NotebookRead: 'Read', NotebookEdit: 'Edit' }[tool]
  return governing ? warning(`paths go by \`${governing}(${pattern})\`. Write that.`) : []
}

/** The .mcp.json files from the repository's root down to the working directory. */
function projectConfigs(directory: string, root: string): string[] {
  const parent = join(directory, '..')
  const isTop = directory === root || parent === directory || !directory.startsWith(root)
  const above = isTop ? [] : projectConfigs(parent, root)
  try {
    return [...above, readTextFile(join(directory, '.mcp.json'), 1)]
  } catch {
    // Most directories have none, and Claude Code reports one that it cannot read.
    return above
  }
}

interface Server {
  readonly source: string
  readonly json: string
}

const McpConfig = v.object({ mcpServers: v.record(v.string(), v.record(v.string(), v.unknown())) })

/** Each server, with the fields in which Claude Code expands variables. */
function serversIn(json: string, source: string): [string, Server][] {
  return Object.entries(readJson(McpConfig, json)?.mcpServers ?? {}).map(
    ([name, { command, args, env, url, headers }]) => [
      name,
      { source, json: JSON.stringify([command, args, env, url, headers]) },
    ],
  )
}

function variableWarnings(
  name: string,
  server: Server,
  { job, agent, withheld = [] }: Environments,
): string[] {
  const uses = server.json.matchAll(/\$\{([A-Za-z_]\w*)(:-[^}]*)?\}/g)
  const warnings = [...uses].flatMap(([, variable = '', fallback]) => {
    if (agent[variable] !== undefined) return []
    const use = `The MCP server \`${name}\` in ${server.source} uses \`\${${variable}}\``
    if (withheld.includes(variable))
      return `${use}, which looks like a secret and is withheld. If the agent may have it, name it in \`pass-env\`.`
    if (job[variable] !== undefined) {
      return `${use}, which Longhaul removes from the agent's environment. If the agent may have that value, pass it under another name, such as \`MCP_${variable}\`.`
    }
    if (fallback !== undefined) return []
    return `${use}, which is not set. Set it, or give a default with \`\${${variable}:-value}\`.`
  })
  return [...new Set(warnings)]
}
