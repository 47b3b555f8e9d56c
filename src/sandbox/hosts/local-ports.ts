import type { Environment } from '../../system/environment.js'
import { readIfPresent } from '../../system/files.js'

/** A row of /proc/net/tcp or tcp6 whose socket listens on 127.0.0.1, on ::1 or on every address. */
const LISTENING =
  /^ *\d+: (?:0{8}|0{32}|0{24}01000000|(?:0{16}FFFF0000)?0100007F):(\w{4}) \w+:\w{4} 0A /gm
const DOCKER_PORTS = [2375, 2376]
/** Through these, isolated code would get round the list of hosts, the namespaces or the cost cap. */
const WAYS_ROUND = /^(?:(?:https?|all)_proxy|DOCKER_HOST|ANTHROPIC_(?:\w+_)?BASE_URL)$/i

/** The services on this machine, such as a job's database, as entries of `allowed-hosts`. */
export function listeningHosts(environment: Environment): string[] {
  const closed = Object.entries(environment).flatMap(([name, value = '']) =>
    WAYS_ROUND.test(name) ? Number(/:(\d+)(?:\/|$)/.exec(value.trim())?.[1]) : [],
  )
  const table = ['tcp', 'tcp6'].map((name) => readIfPresent(`/proc/net/${name}`) ?? '').join('')
  const ports = new Set(
    Array.from(table.matchAll(LISTENING), ([, port = '']) => parseInt(port, 16)),
  )
  return [...ports]
    .filter((port) => ![...DOCKER_PORTS, ...closed].includes(port))
    .map((port) => `localhost:${port}`)
}
