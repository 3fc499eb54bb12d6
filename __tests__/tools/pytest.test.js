import { reasonsOf } from '../support/brief.js'
import { pipesOf, recorded, realRunsIn as runsIn, tallied } from '../support/console.js'

const [healthy] = pipesOf('pytest--healthy')

test('a failure has its id and its own error, without captured output', async () => {
  const [{ cases }] = await recorded('pytest--teardown-errors-console')
  expect(cases[0]).toMatchObject({
    name: 'TestCart::test_discount[a - b.c]',
    file: 'test_failing.py',
    message: 'assert 100 == 190',
  })
  expect(cases[0].trace).not.toContain('Connection refused')
  expect(cases[1]).toMatchObject({
    message: 'RuntimeError: no db',
    trace: expect.stringContaining('Connection refused'),
  })
})

test('a session that a test ran is not counted', async () => {
  const [inner] = pipesOf('pytest--assertion-failure')
  const runs = await runsIn(healthy.replace(/^(?=-+ generated)/m, inner))
  expect(runs.map(tallied)).toEqual(['pytest: 5 passed'])
})

test("a later command's summary does not hide the failures of a -qq run", async () => {
  const veryQuiet = pipesOf('pytest--quiet-refused-console')[0].replace(/^1 failed.*\n/m, '')
  const [run] = await runsIn(`${veryQuiet}4 deselected in 0.01s\n`)
  expect(tallied(run)).toBe('pytest: 2 failed, 2 passed')
})

test('tests that a plugin gave to another shard are not missing', async () => {
  const [run] = await runsIn(healthy.replace('collected 5', 'collected 20'))
  expect(reasonsOf(run)).toEqual([])
})

test('a quiet run that pytest.exit ended is incomplete', async () => {
  const [run] = await runsIn('...\n3 passed in 0.20s\n!!!!!! _pytest.outcomes.Exit: stopping early !!!!!!\n')
  expect(reasonsOf(run)).toEqual(['incomplete'])
})

test('tells of reruns, deselection, the report and the coverage floor', async () => {
  expect((await recorded('pytest--flaky-rerun-console'))[0].cases.filter(({ flaky }) => flaky)).toMatchObject([
    { name: 'test_settles' },
  ])
  expect(await recorded('pytest--filter-leaves-one')).toMatchObject([
    { deselected: 7, reportPaths: ['/home/runner/work/app/app/report.xml'] },
  ])
  expect((await recorded('pytest--coverage-threshold'))[0].otherCause).toContain('95% not reached')
})

test('asks for skip reasons only where they are hidden', async () => {
  expect((await recorded('pytest--api-key-skips'))[0].hints).toEqual([expect.stringContaining('-rfEs')])
  expect((await recorded('pytest--api-key-skips-console'))[0].hints).toEqual([])
})
