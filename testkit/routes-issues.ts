// The routes for issues and their comments, which are those of pull requests too.
import { type GitHubState, REPOSITORY } from './github-state.js'
import { present } from './present.js'
import type { Comment, Fields, Issue, Pull } from './resources.js'
import {
  byId,
  byNumber,
  found,
  type Handler,
  NOT_FOUND,
  page,
  pageOfRemarks,
  queryOf,
  R,
  type Routes,
} from './rest-call.js'
import { dependenciesOf, idOf } from './routes-dependencies.js'

export const hasLabel = ({ labels = [] }: Issue | Pull, name: string): boolean =>
  labels.some((label) => label.toLowerCase() === name.toLowerCase())

/** A reaction that the account has given already is answered with 200. */
export function reactTo(
  github: GitHubState,
  kind: string,
  parameter: string,
  exists: (id: number) => unknown,
): Handler {
  const given = new Set<string>()
  return ({ params, body: { content }, user }) => {
    if (!exists(Number(params[parameter]))) return NOT_FOUND
    const reaction = `${String(content)} on ${kind} ${String(params[parameter])}`
    if (given.has(`${user.login} ${reaction}`)) return [200, { content, user }]
    given.add(`${user.login} ${reaction}`)
    github.reactions.push(reaction)
    return [201, { content, user }]
  }
}

export const issueReply = ({ comments }: GitHubState, subject: Issue | Pull): Fields => ({
  id: idOf(subject),
  node_id: `I_${subject.number}`,
  html_url: `https://github.com/${REPOSITORY}/issues/${subject.number}`,
  ...subject,
  labels: subject.labels?.map((name) => ({ name })),
  comments: comments.filter(({ issue }) => issue === subject.number).length,
  ...('head' in subject && { pull_request: { html_url: subject.html_url } }),
})

export function issueRoutes(github: GitHubState): Routes {
  const { comments, issues, pulls } = github
  const commentsOn = (number: number) => comments.filter(({ issue }) => issue === number)
  const asIssue = (subject: Issue | Pull) => ({
    ...issueReply(github, subject),
    ...dependenciesOf(github, subject),
  })
  const asComment = (comment: Comment) => ({
    ...comment,
    node_id: `IC_${comment.id}`,
    issue_url: `https://api.github.com/repos/${REPOSITORY}/issues/${comment.issue}`,
  })
  const onThread =
    (handle: (number: number) => Handler): Handler =>
    (call) => {
      const number = Number(call.params.issue_number)
      return github.thread(number) ? handle(number)(call) : NOT_FOUND
    }

  return {
    [`GET ${R}/issues`]: (call) => {
      const { labels, state = 'open', direction, creator } = queryOf(call)
      const listed = [...issues, ...pulls]
        .filter((subject) => state === 'all' || subject.state === state)
        .filter((subject) => labels?.split(',').every((name) => hasLabel(subject, name)) ?? true)
        .filter(({ user }) => (creator ?? user.login) === user.login)
        .map(asIssue)
      return page(call, direction === 'asc' ? listed : listed.reverse())
    },
    [`GET ${R}/issues/{issue_number}`]: ({ params }) => {
      const subject = byNumber([...issues, ...pulls], params.issue_number)
      return found(subject && asIssue(subject))
    },
    [`PATCH ${R}/issues/{issue_number}`]: ({ params, body }) => {
      const issue = byNumber(issues, params.issue_number)
      return found(issue && asIssue(Object.assign(issue, body)))
    },
    [`GET ${R}/issues/{issue_number}/events`]: onThread(
      (number) => (call) => page(call, github.thread(number)?.events ?? []),
    ),
    [`GET ${R}/issues/{issue_number}/comments`]: onThread(
      (number) => (call) => pageOfRemarks(call, commentsOn(number).map(asComment)),
    ),
    [`POST ${R}/issues/{issue_number}/comments`]: onThread((number) => ({ body, user }) => [
      201,
      asComment(github.addComment(number, present(body.body, "a comment's body"), user)),
    ]),
    [`GET ${R}/issues/comments`]: (call) => pageOfRemarks(call, comments.map(asComment)),
    [`GET ${R}/issues/comments/{comment_id}`]: ({ params }) => {
      const comment = byId(comments, params.comment_id)
      return found(comment && asComment(comment))
    },
    // As on GitHub, a token with write access may edit or delete anyone's comment.
    [`PATCH ${R}/issues/comments/{comment_id}`]: ({ params, body, user }) => {
      const comment = byId(comments, params.comment_id)
      if (comment) github.editComment(comment, present(body.body, "a comment's body"), user)
      return found(comment && asComment(comment))
    },
    [`DELETE ${R}/issues/comments/{comment_id}`]: ({ params }) => {
      const comment = byId(comments, params.comment_id)
      if (comment) comments.splice(comments.indexOf(comment), 1)
      return comment ? [204, undefined] : NOT_FOUND
    },
    [`POST ${R}/issues/{issue_number}/reactions`]: reactTo(
      github,
      'issue',
      'issue_number',
      github.thread,
    ),
    [`POST ${R}/issues/comments/{comment_id}/reactions`]: reactTo(
      github,
      'comment',
      'comment_id',
      (id) => byId(comments, id),
    ),
  }
}
