import { SENSITIVE_KINDS, type SensitiveFile } from '../task/verdict.js'

// The files whose change a reviewer should not miss, as they say what runs and who decides.

const DEPENDENCIES =
  /(?:^|\/)(?:package\.json|(?:package-lock|npm-shrinkwrap|composer|packages\.lock|deno)\.json|pnpm-(?:lock|workspace)\.yaml|[^/]*\.lockb?|\.npmrc|\.yarnrc(?:\.yml)?|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|(?:requirements|constraints)(?:[^/]*|\/[^/]*)\.(?:txt|in)|environment\.ya?ml|Cargo\.toml|go\.(?:mod|sum|work)|Gemfile|[^/]*\.(?:gemspec|csproj|fsproj|lockfile)|pom\.xml|(?:build|settings)\.(?:gradle(?:\.kts)?|sbt)|libs\.versions\.toml|Directory\.Packages\.props|Package\.(?:swift|resolved)|Podfile|mix\.exs|pubspec\.yaml|\.gitmodules)$/

const PATTERNS: Readonly<Record<SensitiveFile['kind'], RegExp>> = {
  workflow:
    /^\.(?:github\/(?:workflows|actions)|circleci)\/|(?:^|\/)(?:action\.ya?ml|\.gitlab-ci\.yml|Jenkinsfile)$/,
  dependencies: DEPENDENCIES,
  'code-owners': /^(?:\.github\/|docs\/)?CODEOWNERS$/,
  'agent-instructions':
    /(?:^|\/)(?:\.(?:claude|cursor)\/|(?:\.mcp\.json|\.cursorrules|(?:CLAUDE(?:\.local)?|AGENTS|GEMINI|copilot-instructions)\.md)$)|^\.github\/instructions\//i,
}

export const declaresDependencies = (path: string): boolean => DEPENDENCIES.test(path)

export const sensitiveAmong = (paths: readonly string[]): SensitiveFile[] =>
  paths.flatMap((path) => {
    const kind = SENSITIVE_KINDS.find((name) => PATTERNS[name].test(path))
    return kind ? { path, kind } : []
  })
