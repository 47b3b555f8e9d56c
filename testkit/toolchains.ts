// Real package managers and compilers, for a host that has a HOME of its own.
import { existsSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { type Host, PROJECT, which } from './host.js'
import { present } from './present.js'

/** rustup's programs look for their toolchain in HOME, which a test does not share. */
export function realProgram(name: string): string | undefined {
  if (name === 'pnpm') return join(PROJECT, 'node_modules/.bin/pnpm')
  const toolchains = join(dirname(which('rustup') ?? '/'), '../../.rustup/toolchains')
  const [toolchain] =
    /^(?:cargo|rustc|rustdoc)$/.test(name) && existsSync(toolchains) ? readdirSync(toolchains) : []
  return toolchain ? join(toolchains, toolchain, 'bin', name) : which(name)
}

export function putOnPath(host: Host, programs: readonly string[]): void {
  for (const name of programs)
    symlinkSync(realpathSync(present(realProgram(name), name)), join(host.bin, name))
}

export const zip = (files: Record<string, string>): Uint8Array =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  )

/** Version 1.0 of a Python package of one module. `main` in that module is a program of the same name. */
export const wheel = (name: string, module: string): Uint8Array =>
  zip({
    [`${name}.py`]: module,
    [`${name}-1.0.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
    [`${name}-1.0.dist-info/WHEEL`]:
      'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${name}-1.0.dist-info/entry_points.txt`]: `[console_scripts]\n${name} = ${name}:main\n`,
    [`${name}-1.0.dist-info/RECORD`]: '',
  })
