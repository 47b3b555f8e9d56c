version: 2
updates:
  # What is bundled changes dist/, so such a pull request needs `npm run bundle` before CI passes.
  # One for Claude Code needs PINNED_CLAUDE_VERSION in src/task/claude-version.ts too.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    groups:
      claude-code:
        patterns: ['@anthropic-ai/claude-*']
      minor:
        update-types: [minor, patch]
    ignore:
      # TypeScript 7 breaks ncc and typescript-eslint. The others follow the oldest Node, 20.
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: undici, update-types: ['version-update:semver-major'] }

  # action.yml is generated: copy a new pin of github-script into scripts/generate.ts.
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
