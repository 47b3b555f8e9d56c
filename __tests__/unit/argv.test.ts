import { argv } from '../../src/system/argv.js'

test('a value stays one argument whatever it holds, and a list gives one for each entry', () => {
  const path = 'a b; $(c) $& "d"'
  expect(argv`log ${['-1', '--all']} ${[]} --grep=${path} ${''} -- ${path}`).toEqual([
    'log',
    '-1',
    '--all',
    `--grep=${path}`,
    '',
    '--',
    path,
  ])
})
