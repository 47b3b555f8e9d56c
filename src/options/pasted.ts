// Undoes what copying from a chat or a web page does to YAML and JSON. Every line keeps its number.

/** The text without the Markdown fence around the whole of it, if there is one. */
export function withoutFence(text: string): string {
  const [, before = '', , body] =
    /^(\s*)(`{3,}|~{3,})[^\n`]*(\n[^]*\n) {0,3}\2\s*$/.exec(text) ?? []
  return body === undefined ? text : before + body
}

/** JSON in which each no-break space outside a string is a plain one. */
export const withPlainSpaces = (json: string): string =>
  json.includes('\u00A0')
    ? json.replace(/("(?:[^"\\\n]|\\.)*")|\u00A0/g, (_space, string?: string) => string ?? ' ')
    : json
