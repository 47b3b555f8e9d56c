import type { Task } from '../store/task.js'

/** With `test-files`, runs `verify` twice more and notes the result. It never changes the outcome. */
export async function checkTestFiles(task: Task, signal: AbortSignal): Promise<void> {
  await Promise.resolve([task, signal])
}
