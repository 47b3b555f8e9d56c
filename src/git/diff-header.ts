export const DIFF_HEADER = 'diff --git '

/**
 * The file that a line of a patch starts, in the form that `differences` gives. Without renames,
 * the line names the same path twice, with C's escapes.
 */
export function pathInHeader(header: string): string {
  const names = header.slice(DIFF_HEADER.length).replace(/\n$/, '')
  return names
    .slice(0, (names.length - 1) / 2)
    .replace(/^("?)a\/(.*)\1$/s, '$2')
    .replace(
      /\\(?:([23]\d\d)|(["\\]))/g,
      (_escape, octal?: string, quoted?: string) =>
        quoted ?? String.fromCharCode(parseInt(octal ?? '', 8)),
    )
}
