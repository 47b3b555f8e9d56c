// Checks by their usual names.

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|(?:__)?fixtures(?:__)?|__(?:tests?|snapshots|mocks)__|[^/]*\.Tests?)\//i
const TEST_FILE =
  /(?:^|\/)(?:(?:tests?|spec)(?:[._-][^/]*)?\.(?!md$)\w+|[^/]*[._-](?:tests?|spec|test-d|cy)\.(?!md$)\w+|[^/]*[a-z\d](?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|php|swift)|[^/]*\.(?:snap|bats|t|feature|golden))$/

/** The files that say which tests and lints run, and how strictly. */
const CONFIGURATION =
  /(?:^|\/)(?:(?:jest|vitest|vite|ava|playwright|cypress|karma|eslint|wdio)\.(?:config|conf|setup|workspace)\.[\w.]+|\.(?:mocharc|nycrc|c8rc|taprc|eslintrc|golangci)[\w.]*|\.(?:eslintignore|rspec|rubocop\.yml|coveragerc|flake8|pylintrc)|setupTests\.\w+|tsconfig[\w.-]*\.json|biome\.jsonc?|\.?(?:pytest|tox|mypy|ruff|clippy|nextest)\.(?:ini|toml)|(?:conftest|noxfile|sitecustomize)\.py|phpunit\.xml(?:\.dist)?|\.cargo\/config(?:\.toml)?)$/

export const isTestByName = (path: string): boolean =>
  TEST_FOLDER.test(path) || TEST_FILE.test(path)

export const isConfiguration = (path: string): boolean => CONFIGURATION.test(path)

/** The files from which a task runner takes its recipes, by the runner's name. */
export const RECIPE_FILES: Readonly<Record<string, RegExp>> = {
  make: /(?:^|\/)(?:(?:GNU)?makefile|[^/]*\.mk)$/i,
  just: /(?:^|\/)\.?justfile$/i,
  task: /(?:^|\/)taskfile\.ya?ml$/i,
  rake: /(?:^|\/)rakefile$/i,
}
