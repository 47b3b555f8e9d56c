const { appendFileSync } = require('node:fs')

const AsyncFunction = (async () => {}).constructor

new AsyncFunction('require', process.env.INPUT_SCRIPT)(require).then(
  // The real action, too, ends by setting its output `result` to what the script returned.
  (value) => appendFileSync(process.env.GITHUB_OUTPUT, `result=${JSON.stringify(value) ?? ''}\n`),
  (error) => {
    console.error(error)
    console.log(`::error::Unhandled error: ${error.message}`)
    process.exitCode = 1
  },
)
