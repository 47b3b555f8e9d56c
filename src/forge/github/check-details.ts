import * as v from 'valibot'
import type { GitHubClient } from './client.js'

// What a check has to say beyond its result.

const text = v.nullish(v.string())

const Annotation = v.object({
  path: v.string(),
  start_line: v.number(),
  annotation_level: text,
  title: text,
  message: text,
})

/** The first 100, failures first. */
export async function listAnnotations(api: GitHubClient, id: number): Promise<string[]> {
  const items = await api.list('checks.listAnnotations', { check_run_id: id }, Annotation, 1)
  return items
    .sort(
      (a, b) => Number(b.annotation_level === 'failure') - Number(a.annotation_level === 'failure'),
    )
    .map(({ path, start_line: line, annotation_level: level, title, message }) =>
      [`${path}:${line}`, level, title, message].filter(Boolean).join(': '),
    )
}

/** A log may have gigabytes, and a job ends soon after the step that fails. */
const LOG_BYTES = 4 * 1024 * 1024

/** The end of a job's log, from the start of a line. */
export function readJobLog(api: GitHubClient, id: number): Promise<string> {
  async function readBody(body: AsyncIterable<Uint8Array>): Promise<string> {
    const chunks: Uint8Array[] = []
    let [bytes, isCut] = [0, false]
    for await (const chunk of body) {
      chunks.push(chunk)
      for (bytes += chunk.length; bytes > LOG_BYTES && chunks.length > 1; isCut = true)
        bytes -= chunks.shift()?.length ?? 0
    }
    const log = Buffer.concat(chunks).toString()
    return isCut ? log.slice(log.indexOf('\n') + 1) : log
  }
  return api.ask('actions.downloadJobLogsForWorkflowRun', { job_id: id }, v.string(), {
    readBody,
  })
}
