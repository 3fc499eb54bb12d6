import { lines } from '../../../src/text/output.js'
import { taskOutputs } from '../../../src/read/monorepo/task-outputs.js'
import { TASK_RUNNERS } from '../../../src/tools/task-runners.js'
import { pipesOf, recorded, runsIn, tallied } from '../../support/console.js'
import { outputOf } from '../../support/output.js'

function interleaved(prefixA, prefixB) {
  const [a, b] = ['pytest--healthy', 'mocha--connection-refused-console'].map(name =>
    pipesOf(name)[0].trimEnd().split('\n'),
  )
  return b.flatMap((line, at) => [prefixB + line, ...(at < a.length ? [prefixA + a[at]] : [])]).join('\n')
}

test.each([
  ['Docker Compose', 'Attaching to api-1, web-1\n', 'api-1  | ', 'web-1  | ', ''],
  ['named containers', 'Attaching to api, web\n', 'api  | ', 'web  | ', ''],
  ['Yarn', '[api]: Process started\n[web]: Process started\n', '[api]: ', '[web]: ', ''],
  ['bun --filter', '', 'api test: ', 'web test: ', '\napi test: Exited with code 0\nweb test: Exited with code 2'],
  ['docker build', '#7 [api 3/3] RUN pytest\n#8 [web 3/3] RUN mocha\n', '#7 0.512 ', '#8 1.204 ', ''],
])('%s', async (_, before, prefixA, prefixB, after) => {
  const runs = await runsIn(before + interleaved(prefixA, prefixB) + after)
  expect(runs.map(tallied).sort()).toEqual(['Mocha: 2 failed, 3 passed', 'pytest: 5 passed'])
})

test("a logger's prefix, a verdict and a table's first cell are no labels", () => {
  const output = outputOf('[INFO] 3 passed\nerror: 1 failed\n[FAIL] make exited with code 2\ncase-1 | FAIL\n')
  expect([...taskOutputs(output, TASK_RUNNERS)]).toEqual([{ label: '', output }])
})

test('tasks hold the same lines however little memory there is', () => {
  const output = outputOf(...pipesOf('lerna--streamed'))
  const read = heldLength =>
    Object.fromEntries(
      [...taskOutputs(output, TASK_RUNNERS, heldLength)].map(own => [own.label, [...lines(own.output)]]),
    )
  expect(Object.keys(read()).sort()).toEqual(['', '@shop/api', 'web'])
  for (const heldLength of [0, 3000, 5000]) expect(read(heldLength)).toEqual(read())
})

test.each(['turbo--healthy-grouped', 'turbo--cached-prefixed', 'nx--cached-grouped', 'nx--healthy-streamed'])(
  'suites carry their project in %s',
  async name => {
    const runs = await recorded(name)
    expect(runs.map(({ cases }) => cases[0].suite).sort()).toEqual([
      '@shop/api: healthy.test.js',
      'cli',
      'web: healthy.test.mjs',
    ])
    expect(runs.flatMap(({ cachedFolders = [] }) => cachedFolders).sort()).toEqual(
      name.includes('cached') ? ['api', 'cli', 'web'] : [],
    )
  },
)

test('a cache hit without logs vouches for old reports only if the task runs tests', async () => {
  expect(await runsIn('web:test: cache hit, suppressing logs 49ea\n')).toMatchObject([{ cachedFolders: ['web'] }])
  expect(await runsIn('web:build: cache hit, suppressing logs 49ea\n')).toEqual([])
})
