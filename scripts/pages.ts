// For the scripts that write parts of the manual.
import { format, resolveConfig } from 'prettier'

/** The page with new content between `<!-- generated: name -->` and the next `<!-- end -->`. */
export const withBlock = (page: string, name: string, content: string): string =>
  page.replace(
    new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end -->)`),
    (_match, start: string, end: string) => `${start}\n\n${content}\n\n${end}`,
  )

export const formatted = async (path: string, text: string): Promise<string> =>
  format(text, { ...(await resolveConfig(path)), filepath: path })
