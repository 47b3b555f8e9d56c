import { posix } from 'node:path'
import { Minimatch } from 'minimatch'

export interface TestSelection {
  readonly tests: ReadonlySet<string>
  /** The globs that match no file. */
  readonly unmatched: readonly string[]
}

/**
 * Picks the tests from `paths`, which start at the repository's root. A glob is tried from
 * `directory`, the working directory, and from the root if it finds nothing there. `roots` are the
 * absolute paths by which a glob may name the root.
 */
export function selectTests(
  globs: readonly string[],
  paths: readonly string[],
  directory: string,
  roots: readonly string[] = [],
): TestSelection {
  const tests = new Set<string>()
  const unmatched: string[] = []
  for (const typed of globs) {
    const glob = typed.replace(/^!/, '')
    const root = roots.find((path) => glob.startsWith(`${path}/`))
    const near = root ? [] : matching(glob, paths, directory)
    const found = near.length > 0 ? near : matching(glob.slice(root?.length), paths, '')
    if (glob !== typed) for (const path of found) tests.delete(path)
    else if (found.length === 0) unmatched.push(typed)
    else for (const path of found) tests.add(path)
  }
  return { tests, unmatched }
}

/** As in .gitignore, a folder stands for all that it holds, and a bare name matches at any depth. */
function matching(glob: string, paths: readonly string[], directory: string): string[] {
  const bare = posix.normalize(glob).replace(/^\/|\/$/g, '')
  const pattern = /\/./.test(glob) ? bare : `**/${bare}`
  const options = { dot: true, nocomment: true, nonegate: true }
  const matchers = [pattern, `${pattern}/**`].map((form) => new Minimatch(form, options))
  return paths.filter((path) => {
    const relative = directory === '' ? path : posix.relative(`/${directory}`, `/${path}`)
    // A path such as app/[id]/page.test.ts means itself.
    return `${relative}/`.startsWith(`${bare}/`) || matchers.some((one) => one.match(relative))
  })
}
