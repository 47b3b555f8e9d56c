// What a query costs, by GitHub's formula, which takes every page to be full.
import type * as GraphQL from 'graphql'
import type { Arguments } from './graphql-connection.js'

export interface Price {
  points: number
  nodes: number
}

export function priceOf(
  { getOperationAST, Kind, valueFromASTUntyped }: typeof GraphQL,
  document: GraphQL.DocumentNode,
  operationName: string | undefined,
  given: Arguments,
): Price {
  const operation = getOperationAST(document, operationName)
  const variables = { ...given }
  for (const { variable, defaultValue } of operation?.variableDefinitions ?? [])
    variables[variable.name.value] ??= defaultValue && valueFromASTUntyped(defaultValue)
  const fragments = document.definitions.filter((one) => one.kind === Kind.FRAGMENT_DEFINITION)
  let [requests, nodes] = [0, 0]

  function walk(set: GraphQL.SelectionSetNode | undefined, parents: number): void {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        walk(
          fragments.find(({ name }) => name.value === selection.name.value)?.selectionSet,
          parents,
        )
        continue
      }
      const args = selection.kind === Kind.FIELD ? (selection.arguments ?? []) : []
      const size = args
        .filter(({ name }) => name.value === 'first' || name.value === 'last')
        .map(({ value }) => valueFromASTUntyped(value, variables))
        .find((value) => typeof value === 'number')
      if (size !== undefined) {
        requests += parents
        nodes += parents * size
      }
      walk(selection.selectionSet, parents * (size ?? 1))
    }
  }
  walk(operation?.selectionSet, 1)
  return { points: Math.max(1, Math.round(requests / 100)), nodes }
}
