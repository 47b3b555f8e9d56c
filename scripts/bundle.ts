// Bundles the action and the command into dist/. With --check it only compares.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { minify } from '@swc/core'
import ncc from '@vercel/ncc'
import ts from 'typescript'

const files = new Map<string, Buffer>()
for (const name of ['action', 'cli']) {
  const { code, assets } = await ncc(resolve('src', name, 'index.ts'), {
    cache: false,
    // Node starts CommonJS sooner.
    esm: false,
    quiet: true,
    transpileOnly: true,
    target: 'es2022',
    license: 'licenses.txt',
  }).catch((error: unknown) => {
    // Left uncaught, it would be shown with its line of ncc's minified source.
    console.error(error instanceof Error ? error.message : error)
    process.exit(1)
  })
  files.set(join('dist', name, 'index.js'), Buffer.from(code))
  for (const [path, { source }] of Object.entries(assets)) {
    files.set(join('dist', name, path), Buffer.from(source))
  }
  files.set(join('dist', name, 'package.json'), Buffer.from('{ "type": "commonjs" }\n'))
}

// ncc writes `import.meta.url` in terms of `require` and `__filename`. A module that declares these
// names itself, as one in the artifact client does, would meet its own variables, still unset.
const SHADOWED_URL = /\w+_require\("url"\)\.pathToFileURL\(\w+_filename\)/g
const MODULE_URL = 'require("url").pathToFileURL(__filename)'

/**
 * Puts the function of each bundled module in parentheses. V8 then compiles it at once, where it would
 * otherwise parse it twice: once when the file loads, and again when the module runs.
 */
function withEagerModules(code: string): string {
  const file = ts.createSourceFile('chunk.js', code, ts.ScriptTarget.Latest)
  let [result, copied] = ['', 0]
  function visit(node: ts.Node): void {
    const isNumbered =
      ts.isObjectLiteralElement(node) && node.name && ts.isNumericLiteral(node.name)
    const module = isNumbered && (ts.isPropertyAssignment(node) ? node.initializer : node)
    if (!module || !ts.isFunctionLike(module) || !('body' in module) || !module.body)
      return ts.forEachChild(node, visit)
    if (!ts.isBlock(module.body)) return
    const parameters = module.parameters.map((one) => one.getText(file)).join()
    result += `${code.slice(copied, node.pos)}${node.name.getText(file)}:(function(${parameters})${module.body.getText(file)})`
    copied = node.end
  }
  visit(file)
  return result + code.slice(copied)
}

// ncc would minify only the entry. This also drops unused exports, which each start would parse.
for (const [path, content] of files) {
  if (!path.endsWith('.js')) continue
  const options = {
    module: false,
    compress: { keep_classnames: true },
    mangle: { keep_classnames: true },
    // V8 keeps such a source in one byte for each character.
    format: { asciiOnly: true },
  }
  const source = String(content).replace(SHADOWED_URL, MODULE_URL)
  files.set(path, Buffer.from(withEagerModules((await minify(source, options)).code)))
}

for (const name of readdirSync('src/programs'))
  files.set(join('dist/programs', name), readFileSync(join('src/programs', name)))

if (process.argv.includes('--check')) {
  const present = readdirSync('dist', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && basename(entry.parentPath) !== '.cache')
    .map((entry) => relative('.', join(entry.parentPath, entry.name)))
  const stale = [...new Set([...present, ...files.keys()])].filter(
    (path) => !existsSync(path) || !files.get(path)?.equals(readFileSync(path)),
  )
  if (stale.length > 0) {
    console.error(`dist/ does not match the source (${stale.join(', ')}). Run \`npm run bundle\`.`)
    process.exitCode = 1
  }
} else {
  rmSync('dist', { recursive: true, force: true })
  for (const [path, content] of files) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode: content.toString('utf8', 0, 2) === '#!' ? 0o755 : 0o644 })
  }
}
