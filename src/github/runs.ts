import type { Api } from './api.js'

/** False if GitHub does not say. */
export const isRunOver = (api: Api, runId: string): Promise<boolean> =>
  api
    .ask(({ actions }, common) => actions.getWorkflowRun({ ...common, run_id: Number(runId) }))
    .then(
      ({ status }) => status === 'completed',
      () => false,
    )
