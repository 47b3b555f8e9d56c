import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

// A folder under src/ imports only from the rows below its own. See docs/architecture.md.
const ROWS = [
  ['action', 'cli'],
  ['job'],
  ['request', 'publish'],
  ['agent', 'verdict'],
  ['record', 'report'],
  ['work'],
  ['forge'],
  ['options', 'tmux', 'sandbox', 'git'],
  ['claude', 'secrets'],
  ['task', 'system'],
]

const layering = ROWS.flatMap((row, index) =>
  row.flatMap((folder) =>
    [1, 2].map((depth) => {
      const toSource = '\\.\\.\\W'.repeat(depth)
      const below = ROWS.slice(index + 1)
        .flat()
        .join('|')
      const selector = `:matches(ImportDeclaration, ImportExpression)[source.value=/^${toSource}(?!(${below})\\W)/]`
      const message = `${folder}/ may import only from the rows below it.`
      return {
        files: [`src/${folder}/${depth === 1 ? '*' : '*/*'}.ts`],
        rules: { 'no-restricted-syntax': ['error', { selector, message }] },
      }
    }),
  ),
)

export default defineConfig(
  { ignores: ['dist', '.demo', '.tools', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts', 'testkit/**/*.ts', 'scripts/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // An import that only types use would still load its module at every start.
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/action/**', 'src/cli/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'process',
          property: 'env',
          message: 'Only action/ and cli/ read it. Pass it in.',
        },
      ],
    },
  },
  layering,
  {
    files: ['__tests__/**/*.ts'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  { files: ['testkit/jest/set-up.js'], languageOptions: { globals: globals.jest } },
)
