import * as fs from 'node:fs'
import { join } from 'node:path'

type Write = (folder: string) => void

const made = new Map<string, Write[]>()

/** For each thing under `root`, a function that writes it into another folder. */
function copiesOf(root: string, parent = ''): Write[] {
  return fs.readdirSync(join(root, parent), { withFileTypes: true }).flatMap((entry): Write[] => {
    const name = join(parent, entry.name)
    if (entry.isDirectory())
      return [
        (folder) => {
          fs.mkdirSync(join(folder, name))
        },
        ...copiesOf(root, name),
      ]
    if (entry.isSymbolicLink()) {
      const target = fs.readlinkSync(join(root, name))
      return [
        (folder) => {
          fs.symlinkSync(target, join(folder, name))
        },
      ]
    }
    const [content, { mode }] = [fs.readFileSync(join(root, name)), fs.statSync(join(root, name))]
    return [
      (folder) => {
        fs.writeFileSync(join(folder, name), content, { mode })
      },
    ]
  })
}

/** Has `make` fill the first folder of each `key`. Later ones get a copy, which is quicker than git. */
export function makeOnce(key: string, folder: string, make: () => void): void {
  const copies = made.get(key)
  if (!copies) {
    make()
    made.set(key, copiesOf(folder))
    return
  }
  fs.mkdirSync(folder, { recursive: true })
  for (const write of copies) write(folder)
}
