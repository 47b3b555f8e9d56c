import { code, fenced } from './escape-markdown.js'

/** A summary may have 1 MiB, of which the report takes up to `SUMMARY_BYTES`. */
const ROOM_BYTES = 500_000

export interface PatchFile {
  readonly title: string
  readonly bytes: number
  readonly read: () => Buffer
}

/** Patches for the job summary, each whole or not at all. */
export function patchSections(patches: readonly PatchFile[]): string {
  let room = ROOM_BYTES
  const sections = patches.map(({ title, bytes, read }) => {
    const whole = bytes <= room ? applicable(read()) : undefined
    const fits = whole !== undefined && Buffer.byteLength(whole) <= room
    const section = `\n#### ${code(title)}\n\n${fits ? whole : `Its ${bytes} bytes do not fit into this summary.`}\n`
    room -= Buffer.byteLength(section)
    return section
  })
  return sections.join('')
}

/** Markdown keeps neither line endings nor bytes that are no text, so such a patch is encoded. */
function applicable(patch: Buffer): string {
  const text = String(patch)
  const block = fenced(text, 'diff')
  if (block.includes(text) && !/[\r\0\uFFFD]/.test(text))
    return `Save this, and run \`git apply\` on it:\n\n${block}`
  const encoded = patch.toString('base64').replace(/.{76}/g, '$&\n')
  return `Put this through \`base64 --decode | git apply\`:\n\n${fenced(encoded)}`
}
