// What the tests of batches in the action share.
export const NAMES = Array.from({ length: 20 }, (_unused, index) => `chore-${index + 1}`)
export const nameIn = (task) => /chore-\d+/.exec(task)[0]
export const tasksOf = (names, more = {}) =>
  names.map((name) => ({ name, prompt: `Do ${name}.`, ...more[name] }))
export const fileOf = (tasks, defaults?) => ({ 'tasks.json': JSON.stringify({ defaults, tasks }) })
export const batchIn = ({ files }) => JSON.parse(files['batch.json'])
export const endingsIn = (artifact) =>
  Object.fromEntries(
    batchIn(artifact).tasks.map((task) => [task.task_name, task.reason ?? task.status]),
  )
export const rowsIn = (summary) =>
  summary.match(/^\| chore.*/gm).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
