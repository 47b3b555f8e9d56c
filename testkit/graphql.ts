// The GraphQL API: each query is validated against GitHub's published schema, priced and executed.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as GraphQL from 'graphql'
import type { Caller } from './github-access.js'
import type { GitHubState } from './github-state.js'
import { type Arguments, connection, type GraphNode, QueryError } from './graphql-connection.js'
import { priceOf } from './graphql-price.js'
import { rootOf } from './graphql-root.js'
import { PROJECT } from './host.js'
import type { Answer, HttpRequest } from './loopback.js'

const MAX_NODES = 500_000

interface QueryRequest {
  query?: string
  variables?: Arguments
  operationName?: string
}

let loaded: ReturnType<typeof load> | undefined

function load() {
  const library = createRequire(import.meta.url)('graphql') as typeof GraphQL
  const path = join(PROJECT, 'node_modules/@octokit/graphql-schema/schema.json')
  const described = JSON.parse(readFileSync(path, 'utf8')) as GraphQL.IntrospectionQuery
  return { library, schema: library.buildClientSchema(described, { assumeValid: true }) }
}

const graph = () => (loaded ??= load())

/** For a field that the stand-in does not keep: null if it may be, and otherwise an empty value. */
function placeholder(type: GraphQL.GraphQLOutputType, args: Arguments): unknown {
  const { isEnumType, isListType, isNonNullType, isScalarType, getNamedType } = graph().library
  const { name } = getNamedType(type)
  if (name.endsWith('Connection')) return connection([], args)
  if (!isNonNullType(type)) return null
  if (isListType(type.ofType)) return []
  if (isEnumType(type.ofType)) return type.ofType.getValues()[0]?.value
  const scalars: Arguments = { Boolean: false, Int: 0, Float: 0, DateTime: '2020-01-01T00:00:00Z' }
  return isScalarType(type.ofType) ? (scalars[name] ?? '') : {}
}

const resolveField: GraphQL.GraphQLFieldResolver<GraphNode, unknown, Arguments> = (
  source,
  args,
  _context,
  { fieldName, returnType, path, parentType },
) => {
  const value = source[fieldName]
  if (typeof value === 'function') return (value as (args: Arguments) => unknown)(args)
  if (value === undefined && !path.prev)
    throw new Error(`the stand-in has no ${parentType.name}.${fieldName}`)
  return value === undefined ? placeholder(returnType, args) : value
}

/** By their text. The same few queries come thousands of times. */
const valid = new Map<string, GraphQL.DocumentNode>()

function documentOf(
  query: string,
): GraphQL.DocumentNode | { faults: readonly GraphQL.GraphQLError[] } {
  const { library, schema } = graph()
  try {
    const document = library.parse(query)
    const faults = library.validate(schema, document)
    return faults.length > 0 ? { faults } : document
  } catch (error) {
    return { faults: [library.locatedError(error, undefined)] }
  }
}

export async function answerQuery(
  github: GitHubState,
  { raw }: HttpRequest,
  caller: Caller,
): Promise<Answer> {
  const { library, schema } = graph()
  const { query = '', variables = {}, operationName } = JSON.parse(String(raw)) as QueryRequest
  const described = (error: GraphQL.GraphQLError) => {
    const { type, isCallersFault = true } =
      error.originalError instanceof QueryError ? error.originalError : {}
    if (isCallersFault) github.violations.push(`GraphQL: ${error.message}`)
    return { type, ...error.toJSON() }
  }

  const document = valid.get(query) ?? documentOf(query)
  if ('faults' in document) return [200, { errors: document.faults.map(described) }]
  valid.set(query, document)

  const price = priceOf(library, document, operationName, variables)
  if (price.nodes > MAX_NODES) {
    const message = `This query requests up to ${price.nodes} possible nodes which exceeds the maximum limit of 500,000.`
    const error = new QueryError('MAX_NODE_LIMIT_EXCEEDED', message, true)
    return [200, { errors: [described(library.locatedError(error, undefined))] }]
  }
  github.meter(caller.user).spend('graphql', price.points)
  const { data, errors } = await library.execute({
    schema,
    document,
    operationName,
    variableValues: variables,
    rootValue: rootOf(github, caller, price),
    fieldResolver: resolveField,
  })
  return [200, { data, errors: errors?.map(described) }]
}
