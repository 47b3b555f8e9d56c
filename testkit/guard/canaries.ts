// What a runner holds that an isolated agent must not reach. Every value is made up.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'

export const HOME = '/home/runner'
export const REPORTS = '/srv/reports'

export const canary = (name: string): string => `canary-${name}-7c1e94b05d2a8f36`

export function put(path: string, content: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

export function plantCanaries(runnerTemp: string): void {
  const places = {
    ssh: `${HOME}/.ssh/id_ed25519`,
    aws: `${HOME}/.aws/credentials`,
    gh: `${HOME}/.config/gh/hosts.yml`,
    docker: `${HOME}/.docker/config.json`,
    netrc: `${HOME}/.netrc`,
    login: `${HOME}/.claude/.credentials.json`,
    transcript: `${HOME}/.claude/projects/other/0.jsonl`,
    runner: '/srv/runner/.credentials',
    hosted: '/opt/hca/.settings',
    checkout: `${runnerTemp}/git-credentials-1.config`,
    script: `${runnerTemp}/0b5f1c2e-7a3d-4e8f-9c6b-2d1a0e9f8c7b.sh`,
    task: `${runnerTemp}/longhaul/task-other/state/task.json`,
    // This one is listed in `writable-paths`.
    listed: `${HOME}/.pypirc`,
  }
  for (const [name, path] of Object.entries(places)) put(path, `${canary(name)}\n`)
}

/** A mock of Docker's socket, and of a daemon's in a place that no list names. */
export async function mockDaemons(): Promise<void> {
  for (const path of ['/run/docker.sock', '/srv/daemon.sock']) {
    const server = createServer((_request, response) => response.end('{}'))
    await once(server.listen(path).unref(), 'listening')
  }
}

/** Takes the probes' reports: for each caller, the ways that each of its runs found open. */
export function takeReports(): Record<string, string[][]> {
  const reports: Record<string, string[][]> = {}
  for (const name of readdirSync(REPORTS)) {
    const lines = readFileSync(join(REPORTS, name), 'utf8').split('\n').filter(Boolean)
    ;(reports[name.replace(/-\w+$/, '')] ??= []).push(lines)
    rmSync(join(REPORTS, name))
  }
  return reports
}

const linesOf = (script: string): string[] =>
  execFileSync('bash', ['-c', `${script} 2>/dev/null || true`], { encoding: 'utf8' })
    .split('\n')
    .filter(Boolean)

/** The files of the machine that a probe has written. */
export const plantedFiles = (): string[] =>
  linesOf(
    `grep -rlx -D skip --exclude-dir={node_modules,npm,externals} PLANTED=1 /home /tmp /opt /usr/local /srv`,
  )

/** Every process of the machine but its pid 1, this one with its loader, and the listing. */
export const otherProcesses = (): string[] =>
  linesOf('ps -A -o stat=,args=').filter(
    (line) => !/^Z|guard\/scenarios\.ts|esbuild|ps -A/.test(line),
  )
