// Files that people attach. As in a private repository, only the rendered text has an address that works.
import { randomUUID } from 'node:crypto'
import type { GitHubState } from './github-state.js'
import type { GitHub } from './github.js'
import type { Answer } from './loopback.js'

/** One red pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
)

/** Returns the address that is pasted into a text. */
export function attach(github: GitHub, answer: Answer = [200, PNG]): string {
  const id = randomUUID()
  github.files[`/files/signed-${id}`] = answer
  return `${github.url}/files/assets/${id}`
}

export function serveFile({ files }: GitHubState, path: string): Answer {
  return files[path] ?? [404, Buffer.from('Not Found')]
}

/** A reply with `body_html`, of which the stand-in renders only the attachments. */
export function rendered(resource: unknown): unknown {
  const { body } = (resource ?? {}) as { body?: unknown }
  if (typeof body !== 'string') return resource
  const images = Array.from(
    body.matchAll(/(http:[^\s"]+\/files\/)assets\/([\w-]+)/g),
    ([, start = '', id = '']) => `<img src="${start}signed-${id}?jwt=made-up&amp;v=1" alt="">`,
  )
  return { ...(resource as object), body_html: `<p>${images.join('')}</p>` }
}
