// GitHub's published description of its REST API, which holds the stand-in and its callers to account.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv, type SchemaObject, type ValidateFunction } from 'ajv'
import { PROJECT } from './host.js'
import { present } from './present.js'

/** A part of the description, which may only point to one of the shared components. */
interface Part {
  $ref?: string
}

interface Schema extends Part {
  type?: string
  format?: string
  nullable?: boolean
  enum?: unknown[]
  allOf?: Schema[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  required?: string[]
}

interface Parameter extends Part {
  in?: string
  name?: string
  schema?: Schema
}

/** A request's body, or a response. */
interface Payload extends Part {
  content?: Record<string, { schema?: Schema }>
}

interface Endpoint {
  parameters?: Parameter[]
  requestBody?: Payload
  responses: Record<number, Payload>
}

interface Description {
  /** By path, then by method. */
  paths: Record<string, Record<string, Endpoint>>
  /** By kind, then by name. */
  components: Record<string, Record<string, Part>>
}

export interface Operation {
  /** What is wrong with a request. */
  checkRequest: (query: URLSearchParams, body: object | undefined) => string[]
  /** A whole reply from the fields that matter, and what is wrong with it. */
  reply: (status: number, partial: unknown) => { body: unknown; faults: string[] }
}

interface Loaded extends Description {
  ajv: Ajv
  /** The names of the components that Ajv has been given. */
  added: Set<string>
  checks: Map<Schema, ValidateFunction>
}

let loaded: Loaded | undefined

function load(): Loaded {
  const path = join(PROJECT, 'node_modules/@octokit/openapi/generated/api.github.com.json')
  const { paths, components } = JSON.parse(readFileSync(path, 'utf8')) as Description
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  })
  return { paths, components, ajv, added: new Set(), checks: new Map() }
}

const spec = () => (loaded ??= load())

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

function resolved<T extends Part>(part: T): T {
  if (!part.$ref) return part
  const [kind = '', name = ''] = part.$ref.split('/').slice(-2)
  // A reference points to a part of its own kind.
  return resolved(present(spec().components[kind]?.[name], part.$ref) as T)
}

/** OpenAPI 3.0 as JSON Schema. What a schema refers to is added to Ajv when it is first met. */
function converted(node: Schema): SchemaObject {
  if (typeof node.$ref === 'string') {
    const { ajv, added } = spec()
    const id = node.$ref.slice(node.$ref.lastIndexOf('/') + 1)
    if (!added.has(id)) {
      added.add(id)
      ajv.addSchema(converted(resolved(node)), id)
    }
    return { $ref: id }
  }
  const entries = Object.entries(node).filter(
    ([key, value]) =>
      !/^(?:examples?|discriminator)$/.test(key) &&
      !(key === 'nullable' && typeof value === 'boolean'),
  )
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, convertedValue(value)]))
  return node.nullable === true ? { anyOf: [{ type: 'null' }, schema] } : schema
}

function convertedValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(convertedValue)
  return isObject(value) ? converted(value) : value
}

function faultsOf(schema: Schema, value: unknown): string[] {
  const { ajv, checks } = spec()
  const check = checks.get(schema) ?? ajv.compile(converted(schema))
  checks.set(schema, check)
  return check(value) ? [] : [ajv.errorsText(check.errors).slice(0, 400)]
}

/** `partial`, with a placeholder for each field that the schema requires and the test does not care about. */
function completed(node: Schema, partial: unknown): unknown {
  const schema = resolved(node)
  if (partial === null || (partial === undefined && schema.nullable)) return null
  if (schema.allOf)
    return Object.assign({}, ...schema.allOf.map((part) => completed(part, partial)))
  const given = isObject(partial) ? partial : {}
  const choices = schema.anyOf ?? schema.oneOf
  if (choices) {
    const fits = (choice: Schema) =>
      Object.keys(given).every((key) => resolved(choice).properties?.[key]) ||
      resolved(choice).allOf?.some((part) =>
        resolved(part).properties?.type?.enum?.includes(given.type),
      )
    return completed(present(choices.find(fits) ?? choices[0], 'a schema to choose'), partial)
  }
  if (schema.type === 'array' && Array.isArray(partial)) {
    return partial.map((item) => completed(schema.items ?? {}, item))
  }
  const { properties, required = [] } = schema
  if (properties) {
    const keys = new Set([...required, ...Object.keys(given)])
    const fields = [...keys].flatMap((key) => {
      // In places the description requires a field that it does not describe.
      const property = properties[key] ?? (required.includes(key) ? { nullable: true } : undefined)
      const isWanted = given[key] !== undefined || required.includes(key)
      return property && isWanted ? [[key, completed(property, given[key])] as const] : []
    })
    return Object.fromEntries(fields)
  }
  const placeholders: Record<string, unknown> = {
    string: schema.format === 'date-time' ? '2020-01-01T00:00:00Z' : '',
    boolean: false,
    object: {},
    array: [],
  }
  return partial ?? schema.enum?.[0] ?? placeholders[schema.type ?? ''] ?? 0
}

const jsonSchemaOf = (payload: Payload | undefined) =>
  payload && resolved(payload).content?.['application/json']?.schema

export function operation(method: string, template: string): Operation {
  const described = spec().paths[template]?.[method.toLowerCase()]
  if (!described) throw new Error(`GitHub has no ${method} ${template}`)
  return {
    checkRequest(query, body) {
      const parameters = (described.parameters ?? []).map(resolved)
      const inQuery = [...query].flatMap(([name, value]) => {
        const { schema } =
          parameters.find((known) => known.in === 'query' && known.name === name) ?? {}
        if (!schema) return `unknown parameter ${name}`
        return faultsOf(schema, schema.type === 'integer' ? Number(value) : value)
      })
      const schema = jsonSchemaOf(described.requestBody)
      const forms = schema ? (resolved(schema).oneOf ?? []).concat(schema).map(resolved) : []
      const strangers = Object.keys(body ?? {}).filter(
        (key) => !forms.some(({ properties }) => properties?.[key]),
      )
      return [
        ...inQuery,
        ...strangers.map((key) => `unknown field ${key}`),
        ...(schema ? faultsOf(schema, body) : []),
      ]
    },
    reply(status, partial) {
      if (!described.responses[status])
        return { body: partial, faults: [`unknown status ${status}`] }
      const schema = jsonSchemaOf(described.responses[status])
      const body = schema ? completed(schema, partial) : partial
      return { body, faults: schema ? faultsOf(schema, body) : [] }
    },
  }
}
