import {
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { quote } from 'shlex'
import { pathsIn } from '../../git/trees.js'
import { argv } from '../../system/argv.js'
import type { Environment } from '../../system/environment.js'
import { namesIn } from '../../system/files.js'
import { isWithin } from '../../system/paths.js'
import type { Program } from '../../system/program.js'
import type { Subject } from '../subject.js'

// Where a clean checkout cannot be mounted in the work tree's place, whatever names the work tree by
// its path is pointed at the checkout.

export type Relocator = (text: string) => string

export function relocator(root: string, target: string): Relocator {
  const literal = root.replace(/[^\w/]/g, '\\$&')
  const wholePath = new RegExp(`(?<![\\w.~})-])${literal}(?![\\w.-])`, 'g')
  return (text) => text.replace(wholePath, () => target)
}

/** Relocates links and ignored text files, such as those of a virtual environment. */
export async function relocateFiles(
  { scratch, root, files }: Subject,
  target: string,
): Promise<void> {
  const list = async (program: Program['argv']): Promise<string[]> => {
    const { stdout } = await scratch.spawner.spawn({
      argv: program,
      cwd: target,
      timeoutMs: 30 * 60_000,
    })
    return String(stdout).split('\0').slice(0, -1)
  }
  const [links, mentions, tracked] = await Promise.all([
    list(['find', target, '-type', 'l', '-print0']),
    list(['grep', ...argv`-rlIF --null -D skip --exclude-dir=objects -e ${root} ${target}`]),
    pathsIn(scratch, files),
  ])
  for (const link of links) relink(link, root, target)
  const [verbatim, relocate] = [new Set(tracked), relocator(root, target)]
  for (const file of mentions.filter((path) => !verbatim.has(relative(target, path)))) {
    const { mode, atime, mtime } = statSync(file)
    const text = relocate(readFileSync(file, 'utf8'))
    // The file may be a hard link into the work tree.
    rmSync(file)
    writeFileSync(file, text, { mode })
    utimesSync(file, atime, mtime)
  }
  // A job may check several repositories out side by side.
  for (const name of namesIn(dirname(root)).filter((other) => other !== basename(root)))
    symlinkSync(join(dirname(root), name), join(dirname(target), name))
}

/** A link into the work tree is to lead into the checkout, and any other to where it led before. */
function relink(link: string, root: string, target: string): void {
  const text = readlinkSync(link)
  if (!isAbsolute(text) && isWithin(resolve(dirname(link), text), target)) return
  const meant = resolve(root, relative(target, dirname(link)), text)
  const wanted = isWithin(meant, root) ? join(target, relative(root, meant)) : meant
  if (wanted === text) return
  rmSync(link)
  symlinkSync(wanted, link)
}

/** A script that points PATH, PYTHONPATH and the like at the checkout. */
export const relocatedVariables = (environment: Environment, relocate: Relocator): string =>
  Object.entries(environment)
    .filter(([name, value = '']) => /^(?!PWD$)[A-Z_]\w*$/i.test(name) && relocate(value) !== value)
    .map(([name, value = '']) => `export ${name}=${quote(relocate(value))}\n`)
    .join('')
