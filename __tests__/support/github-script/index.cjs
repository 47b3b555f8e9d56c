const AsyncFunction = (async () => {}).constructor

new AsyncFunction('require', process.env.INPUT_SCRIPT)(require).catch((error) => {
  console.error(error)
  console.log(`::error::Unhandled error: ${error.message}`)
  process.exitCode = 1
})
