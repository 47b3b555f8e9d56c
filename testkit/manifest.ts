/** The fields of manifest.json that the kit and the scripts read. docs/manifest.schema.json has all. */
export interface Manifest {
  status: string
  pid: number | null
  tmux_socket: string
  started_at: string
  resume_at: string | null
  result: string | null
  attempts: { started_at: string; finished_at: string | null; ended: string | null }[]
}

export const parseManifest = (json: string): Manifest => JSON.parse(json) as Manifest
