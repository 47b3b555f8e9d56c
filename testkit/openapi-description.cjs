// The description of GitHub's REST API, and the checks compiled from it so far, for openapi.ts.
// Reading and compiling take most of a second, so the test files of one worker share this module.
const { readFileSync } = require('node:fs')
const { Ajv } = require('ajv')

const path = `${__dirname}/../node_modules/@octokit/openapi/generated/api.github.com.json`
const { paths, components } = JSON.parse(readFileSync(path, 'utf8'))
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
})

module.exports = { paths, components, ajv, added: new Set(), checks: new Map() }
