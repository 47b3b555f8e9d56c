/**
 * A command's arguments, written as on a command line but never seen by a shell. Only the spaces of
 * the template part them: a value stays whole whatever it holds, and a list gives an argument for each entry.
 */
export function argv(
  texts: TemplateStringsArray,
  ...values: (string | readonly string[])[]
): string[] {
  // No argument can hold a NUL, so it stands for the places of the values.
  return texts
    .join('\0')
    .split(' ')
    .flatMap((word) =>
      word === '\0' ? (values.shift() ?? []) : word.replace(/\0/g, () => String(values.shift())),
    )
}
