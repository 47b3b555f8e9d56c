import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

// A folder under src/ imports only from the rows below its own. See docs/architecture.md.
const ROWS = [
  ['action', 'cli'],
  ['pipeline'],
  ['live'],
  ['sources', 'publish'],
  ['monitor', 'checks', 'checkpoint'],
  ['tools'],
  ['workspace', 'store', 'report'],
  ['context'],
  ['options', 'claude', 'tmux', 'sandbox', 'git', 'github', 'redaction'],
  ['proxy'],
  ['task', 'system'],
]

const layering = ROWS.flatMap((row, index) =>
  row.map((folder) => ({
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(ImportDeclaration, ImportExpression)[source.value=/^\\.\\.\\W(?!(${ROWS.slice(
            index + 1,
          )
            .flat()
            .join('|')})\\W)/]`,
          message: `${folder}/ may import only from the rows below it.`,
        },
      ],
    },
  })),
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
      '@typescript-eslint/explicit-module-boundary-types': 'error',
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
)
