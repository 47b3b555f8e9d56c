// The routes for the token and the repository.
import { forbidden, notAccessible } from './github-access.js'
import { type GitHubState, REPOSITORY } from './github-state.js'
import { R, type Routes } from './rest-call.js'

export const repositoryRoutes = (github: GitHubState): Routes => ({
  'GET /user': ({ user }) => (user.type === 'Bot' ? forbidden(notAccessible(user)) : [200, user]),
  'GET /rate_limit': ({ user }) => {
    const { usage } = github.meter(user)
    return [
      200,
      { rate: usage('rest'), resources: { core: usage('rest'), graphql: usage('graphql') } },
    ]
  },
  [`GET ${R}`]: ({ user }) => {
    // These are a person's role, whatever the token is limited to. An app has none.
    const role = user.type === 'Bot' ? 'none' : (github.permissions[user.login] ?? 'read')
    const rank = ['none', 'read', 'write', 'maintain', 'admin'].indexOf(role)
    const permissions = { pull: rank >= 1, push: rank >= 2, maintain: rank >= 3, admin: rank >= 4 }
    const [login, name] = REPOSITORY.split('/')
    const names = { id: 1, name, full_name: REPOSITORY, owner: { login } }
    return [200, { ...names, default_branch: 'main', has_issues: true, permissions }]
  },
  [`GET ${R}/collaborators/{username}/permission`]: ({ params: { username = '' } }) => [
    200,
    { permission: github.permissions[username] ?? 'read' },
  ],
})
