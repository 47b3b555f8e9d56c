/**
 * Keeps a text from acting as a workflow command in a job log. The runner obeys `::name::` at the
 * start of a line, after any blanks, and `##[name]` anywhere in it.
 */
export const defuseCommands = (text: string): string =>
  text.replace(/(?<=^|[\s\u0085]):(?=:)/g, ': ').replaceAll('##[', '## [')
