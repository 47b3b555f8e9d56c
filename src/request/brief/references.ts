// What a text points to: images, and other issues of the repository. Code points to nothing.
import MarkdownIt from 'markdown-it'
import type { Account } from '../../forge/github/accounts.js'
import type { TextPlace } from '../../forge/github/attachments.js'
import type { WorkflowRun } from '../../forge/github/workflow-run.js'

/** A text that the agent may read, as it gets it. */
export interface AdmittedText {
  readonly place: TextPlace
  readonly author: Account
  readonly words: string
}

const markdown = new MarkdownIt({ html: true })

const tokensOf = (text: string): ReturnType<typeof markdown.parse> =>
  markdown.parse(text, {}).flatMap((token) => token.children ?? token)

export const imagesInHtml = (html: string): string[] =>
  Array.from(html.matchAll(/<img\b[^>]*?\ssrc=["']?([^\s"'>]+)/gi), ([, address = '']) =>
    markdown.utils.unescapeAll(address),
  )

export function imageAddresses(text: string): string[] {
  if (!/!\[|<img/i.test(text)) return []
  return tokensOf(text).flatMap((token) => {
    if (token.type === 'image') return String(token.attrGet('src'))
    return token.type.startsWith('html') ? imagesInHtml(token.content) : []
  })
}

export function issueNumbers(text: string, { owner, repo }: WorkflowRun): number[] {
  const prose = tokensOf(text)
    .map((token) => (token.type === 'text' ? token.content : (token.attrGet('href') ?? '')))
    .join(' ')
  const links = prose.matchAll(
    /(?<![\w/&-])(?:#|GH-|(?<short>[\w.-]+\/[\w.-]+)#|https?:\/\/[^\s/]+\/(?<long>[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/)(?<number>[1-9]\d{0,8})\b/gi,
  )
  const own = `${owner}/${repo}`.toLowerCase()
  return [...links].flatMap(({ groups: { short, long, number } = {} }) =>
    (short ?? long ?? own).toLowerCase() === own ? Number(number) : [],
  )
}
