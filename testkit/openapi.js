// GitHub's published description of its REST API, which holds the stand-in and its callers to account.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv'
import { PROJECT } from './host.js'

let loaded

function load() {
  const path = join(PROJECT, 'node_modules/@octokit/openapi/generated/api.github.com.json')
  const { paths, components } = JSON.parse(readFileSync(path, 'utf8'))
  const options = {
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
  }
  return {
    paths,
    components,
    ajv: new Ajv({ ...options, code: { optimize: false } }),
    checks: new Map(),
  }
}

const spec = () => (loaded ??= load())

const resolved = (node) =>
  node?.$ref
    ? resolved(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], spec()),
      )
    : node

/** OpenAPI 3.0 as JSON Schema. What a schema refers to is added to Ajv when it is first met. */
function converted(node) {
  if (Array.isArray(node)) return node.map(converted)
  if (typeof node !== 'object' || node === null) return node
  if (typeof node.$ref === 'string') {
    const { ajv, checks } = spec()
    const id = node.$ref.split('/').at(-1)
    if (!checks.has(id)) ajv.addSchema(converted((checks.set(id), resolved(node))), id)
    return { $ref: id }
  }
  const entries = Object.entries(node).filter(
    ([key, value]) =>
      !/^(?:examples?|discriminator)$/.test(key) &&
      !(key === 'nullable' && value.constructor === Boolean),
  )
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, converted(value)]))
  return node.nullable === true ? { anyOf: [{ type: 'null' }, schema] } : schema
}

function faultsOf(schema, value) {
  const { ajv, checks } = spec()
  if (!checks.has(schema)) checks.set(schema, ajv.compile(converted(schema)))
  const check = checks.get(schema)
  return check(value) ? [] : [ajv.errorsText(check.errors).slice(0, 400)]
}

/** `partial`, with a placeholder for each field that the schema requires and the test does not care about. */
function completed(node, partial) {
  const schema = resolved(node)
  if (partial === null || (partial === undefined && schema.nullable)) return null
  if (schema.allOf) return schema.allOf.reduce((value, part) => completed(part, value), partial)
  const choices = schema.anyOf ?? schema.oneOf
  if (choices) {
    const fits = (choice) =>
      Object.keys(partial ?? {}).every((key) => resolved(choice).properties?.[key])
    return completed(choices.find(fits) ?? choices[0], partial)
  }
  if (schema.type === 'array') return (partial ?? []).map((item) => completed(schema.items, item))
  if (schema.properties) {
    const keys = new Set([...(schema.required ?? []), ...Object.keys(partial ?? {})])
    const known = [...keys].filter(
      (key) =>
        schema.properties[key] && (partial?.[key] !== undefined || schema.required?.includes(key)),
    )
    return Object.fromEntries(
      known.map((key) => [key, completed(schema.properties[key], partial?.[key])]),
    )
  }
  const placeholders = {
    string: schema.format === 'date-time' ? '2020-01-01T00:00:00Z' : '',
    boolean: false,
    object: {},
  }
  return partial ?? schema.enum?.[0] ?? placeholders[schema.type] ?? 0
}

const jsonSchemaOf = (node) => resolved(node)?.content?.['application/json']?.schema

export function operation(method, template) {
  const described = spec().paths[template]?.[method.toLowerCase()]
  if (!described) throw new Error(`GitHub has no ${method} ${template}`)
  return {
    /** What is wrong with a request. */
    checkRequest(query, body) {
      const parameters = (described.parameters ?? []).map(resolved)
      const inQuery = [...query].flatMap(([name, value]) => {
        const { schema } =
          parameters.find((known) => known.in === 'query' && known.name === name) ?? {}
        if (!schema) return `unknown parameter ${name}`
        return faultsOf(schema, schema.type === 'integer' ? Number(value) : value)
      })
      const schema = jsonSchemaOf(described.requestBody)
      const strangers = Object.keys(body ?? {}).filter(
        (key) => !resolved(schema)?.properties?.[key],
      )
      return [
        ...inQuery,
        ...strangers.map((key) => `unknown field ${key}`),
        ...(schema ? faultsOf(schema, body) : []),
      ]
    },
    /** A whole reply from the fields that matter, and what is wrong with it. */
    reply(status, partial) {
      if (!described.responses[status])
        return { body: partial, faults: [`unknown status ${status}`] }
      const schema = jsonSchemaOf(described.responses[status])
      const body = schema ? completed(schema, partial) : partial
      return { body, faults: schema ? faultsOf(schema, body) : [] }
    },
  }
}
