import { resolve } from 'node:path'
import * as v from 'valibot'
import { lenient, readJson } from '../system/json.js'
import { ANY } from '../task/allowed-hosts.js'
import type { AgentLimits } from '../task/machine-state.js'

// Reads what Claude Code's own sandbox would forbid. Where a rule is finer than a host or a path, the stricter reading counts.

const list = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[] | undefined> =>
  lenient(
    v.pipe(
      v.array(lenient(item)),
      v.transform((items) => items.filter((one) => one !== undefined)),
    ),
  )
const texts = list(v.string())
const Domains = v.union([
  v.string(),
  v.pipe(
    v.object({ domain: v.union([v.string(), v.array(v.string())]) }),
    v.transform(({ domain }) => domain),
  ),
])
const PathRule = v.union([
  v.pipe(
    v.string(),
    v.transform((path) => ({ path, access: undefined })),
  ),
  v.object({ path: v.string(), access: lenient(v.string()) }),
])

const Settings = v.object({
  permissions: lenient(v.object({ allow: texts, deny: texts })),
  sandbox: lenient(
    v.object({
      enabled: lenient(v.boolean()),
      network: lenient(
        v.object({
          allowedDomains: texts,
          allow: texts,
          deniedDomains: texts,
          deny: list(Domains),
          ask: list(Domains),
        }),
      ),
      filesystem: lenient(
        v.object({ denyRead: texts, allowRead: texts, denyWrite: texts, deny: list(PathRule) }),
      ),
      credentials: lenient(
        v.object({ files: list(PathRule), envVars: list(v.object({ name: v.string() })) }),
      ),
    }),
  ),
})

const patternsOf = (tool: string, rules: readonly string[] = []): string[] =>
  rules.flatMap((rule) =>
    rule.startsWith(`${tool}(`) && rule.endsWith(')') ? rule.slice(tool.length + 1, -1) : [],
  )

/** The domains of rules such as `WebFetch(domain:example.com)`. */
export const fetchedDomains = (rules: readonly string[] | undefined): string[] =>
  patternsOf('WebFetch', rules).flatMap(
    (pattern) => /^domain: *(\S+)/.exec(pattern)?.[1]?.toLowerCase() ?? [],
  )

const toEntry = (domain: string): string =>
  domain
    .trim()
    .toLowerCase()
    .replace(/^\*$/, ANY)
    .replace(/^127\.0\.0\.1/, 'localhost')

/** Undefined unless the settings turn the sandbox on. */
export function sandboxLimits(
  settingsTexts: readonly (string | undefined)[],
  projectDir: string,
  home: string,
): AgentLimits | undefined {
  const all = settingsTexts.flatMap((text) => readJson(Settings, text) ?? [])
  if (!all.map(({ sandbox }) => sandbox?.enabled).findLast((isOn) => isOn !== undefined))
    return undefined
  const [networks, disks] = [
    all.flatMap(({ sandbox }) => sandbox?.network ?? []),
    all.flatMap(({ sandbox }) => sandbox?.filesystem ?? []),
  ]
  const credentials = all.flatMap(({ sandbox }) => sandbox?.credentials ?? [])
  const [allowRules, denyRules] = [
    all.flatMap(({ permissions }) => permissions?.allow ?? []),
    all.flatMap(({ permissions }) => permissions?.deny ?? []),
  ]
  const toPath = (path: string): string =>
    resolve(projectDir, path.replace(/^~(?=\/|$)/, () => home).replace(/\/\*\*$/, '/'))
  // In a permission rule, one slash means the project, and a bare name any depth, as in .gitignore.
  const ofRules = (tool: string): string[] =>
    patternsOf(tool, denyRules).map((pattern) =>
      pattern.includes('/') ? pattern.replace(/^\/(?!\/)/, '') : `**/${pattern}`,
    )
  const denied = [
    ...disks.flatMap(({ deny = [] }) => deny),
    ...credentials.flatMap(({ files = [] }) => files),
  ]
  return {
    allowedHosts: [
      ...networks.flatMap(({ allowedDomains = [], allow = [] }) => [...allowedDomains, ...allow]),
      ...fetchedDomains(allowRules),
    ].map(toEntry),
    deniedHosts: [
      ...networks.flatMap(({ deniedDomains = [], deny = [], ask = [] }) =>
        [deniedDomains, deny, ask].flat(2),
      ),
      ...fetchedDomains(denyRules),
    ].map(toEntry),
    unreadable: [
      ...disks.flatMap(({ denyRead = [] }) => denyRead),
      ...denied.flatMap(({ path, access }) => (access === 'write' ? [] : path)),
      ...ofRules('Read'),
    ].map(toPath),
    readable: disks.flatMap(({ allowRead = [] }) => allowRead).map(toPath),
    unwritable: [
      ...disks.flatMap(({ denyWrite = [] }) => denyWrite),
      ...denied.map(({ path }) => path),
      ...ofRules('Edit'),
    ].map(toPath),
    variables: credentials.flatMap(({ envVars = [] }) => envVars.map(({ name }) => name)),
  }
}
