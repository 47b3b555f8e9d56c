// What often goes wrong when YAML or JSON is typed or pasted, and which the parser words badly.

const isJson = (text: string): boolean => /^(?:\s|(?:#|\/\/).*\n)*[[{]/.test(text)

/** Editors allow lines of comment in JSON. */
export const withYamlComments = (text: string): string =>
  isJson(text) ? text.replace(/^([ \t]*)\/\//gm, '$1# ') : text

const TABS = /^ *\t\s*\S/

const SLIPS: readonly (readonly [RegExp, string])[] = [
  [TABS, 'YAML allows no tabs for indentation. Use spaces.'],
  [/^[ -]*(?:[\w-]+:)?\u00A0/, 'a no-break space stands where a plain one must. Type it again.'],
  [/^```/, 'this is a Markdown fence. Remove it.'],
]

/** The likely causes of a syntax error, each with its line. */
export function findCulprits(text: string): (readonly [number, string])[] {
  const slips = isJson(text) ? SLIPS.filter(([pattern]) => pattern !== TABS) : SLIPS
  return text
    .split('\n')
    .flatMap((line, index) =>
      slips
        .filter(([pattern]) => pattern.test(line))
        .map(([, message]) => [index + 1, message] as const),
    )
}
