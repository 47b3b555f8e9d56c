import { IMAGE_LIMITS, imageType, keepImage } from '../../claude/images.js'
import { download, isGitHubs, readRendered } from '../../forge/github/attachments.js'
import { visibleText } from '../../forge/github/visible-text.js'
import { errorMessage } from '../../system/errors.js'
import { counted, oneLine } from '../../task/text.js'
import type { EventContext } from '../event-context.js'
import { type AdmittedText, imageAddresses, imagesInHtml } from './references.js'

type ImageContext = Pick<EventContext, 'forge' | 'run' | 'environment'>

/** Fetches the images of these texts, the first ones first. Returns a line for each, which attaches it or says why not. */
export async function attachImages(
  context: ImageContext,
  texts: readonly AdmittedText[],
): Promise<string> {
  const all = new Map<string, AdmittedText>()
  for (const text of texts)
    for (const address of imageAddresses(text.words)) if (!all.has(address)) all.set(address, text)
  const signed = new Map<AdmittedText, Map<string, string>>()
  const lines: string[] = []
  let room = IMAGE_LIMITS.totalBytes
  for (const [address, text] of [...all].slice(0, IMAGE_LIMITS.count)) {
    try {
      if (isGitHubs(address, context.run) && !signed.has(text))
        signed.set(text, await signedAddresses(context, text))
      const from = signed.get(text)?.get(address) ?? address
      const bytes = await download(from, context.run, Math.min(IMAGE_LIMITS.bytes, room))
      if (!imageType(bytes)) throw new Error('it is no PNG, JPEG, GIF or WebP')
      room -= bytes.length
      lines.push(`${oneLine(address, 300)}: ${keepImage(context.environment, bytes)}`)
    } catch (error) {
      lines.push(`${oneLine(address, 300)}: (Left out: ${oneLine(errorMessage(error), 200)}.)`)
    }
  }
  const more = all.size - lines.length
  return [...lines, ...(more > 0 ? [`(Left out: ${counted(more, 'more image')}.)`] : [])].join('\n')
}

/** The text may have been edited since it was admitted, so only the images that it had then are looked up. */
async function signedAddresses(
  { forge: { api }, run }: ImageContext,
  { place, words }: AdmittedText,
): Promise<Map<string, string>> {
  const now = await readRendered(api, place).catch(() => undefined)
  const [written, shown] = [imageAddresses(words), imagesInHtml(now?.body_html ?? '')]
  const isSame = visibleText(now?.body ?? '') === words && written.length === shown.length
  return new Map(
    written.flatMap((address, index) => {
      const id = /[\da-f-]{36}/.exec(address)?.[0]
      const found = shown.find((one) => id && one.includes(id)) ?? (isSame && shown[index])
      return found && isGitHubs(address, run) ? [[address, found]] : []
    }),
  )
}
