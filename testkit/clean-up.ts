type Step = () => void | Promise<void>

const steps: Step[] = []

/** Has `step` run when the current test has ended. */
export function afterTest(step: Step): void {
  steps.push(step)
}

/** Runs every step, and then throws the first error. Nothing of one test may be left for the next. */
export async function cleanUp(): Promise<void> {
  const errors: unknown[] = []
  for (const step of steps.splice(0)) {
    try {
      await step()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}
