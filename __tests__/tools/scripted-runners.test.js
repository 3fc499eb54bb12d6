// Runners of JavaScript, Ruby and Python beside other output, and their reports.
import { readConsole } from '../../src/read/read-console.js'
import { Script } from '../../src/read/console/script.js'
import { logsAmong } from '../../src/reconcile/logs.js'
import { allureTool } from '../../src/tools/allure/tool.js'
import { brief, reasonsOf } from '../support/brief.js'
import { pipesOf, realRunsIn, recorded, runsIn, tallied } from '../support/console.js'
import { OPTIONS } from '../support/options.js'
import { outputOf } from '../support/output.js'
import { readReport } from '../support/read-report.js'

const stdoutOf = name => pipesOf(name)[0].replace(/(?<=[^\n])$/, '\n')
const tallies = async text => (await realRunsIn(text)).map(tallied).sort()

test("AVA's blank line after npm's is not the start of Mocha", async () => {
  const runs = await runsIn(`\n> test\n> ava\n\n${stdoutOf('ava--healthy-logs-handled-error')}`)
  expect(runs.map(tallied)).toEqual(['AVA: 3 passed, 1 skipped'])
})

test("Jasmine's notice of fit is the reason focused", async () => {
  expect((await recorded('jasmine--more-focused')).map(reasonsOf)).toEqual([['focused']])
})

test.each([
  ['ava--one-failure', 'ava--healthy-logs-handled-error'],
  ['ava--nothing-collected', 'ava--one-failure'],
  ['jasmine--more-exit-mid-run', 'jasmine--failed-hook'],
  ['karma--dots', 'karma--healthy'],
  ['cucumber-ruby--one-failure', 'behave--healthy-junit'],
  ['behave--plain', 'cucumber-js--healthy-logs-handled-error'],
  ['k6--threshold', 'k6--tolerated'],
  ['pytest-sugar--refused', 'pytest-pretty--healthy-junit'],
])('%s and then %s count as they do alone', async (...names) => {
  const alone = await Promise.all(names.map(name => tallies(stdoutOf(name))))
  expect(await tallies(names.map(stdoutOf).join(''))).toEqual(alone.flat().sort())
})

test("a hidden failure counts though RSpec's reader takes its dots for the start", async () => {
  const output = outputOf(stdoutOf('cucumber-js--one-failure-junit') + stdoutOf('rspec--api-key-skips'))
  const runs = await readConsole(output, OPTIONS)
  const logs = logsAmong(runs, [], new Script('cucumber-js || true; rspec', output))
  expect(runs.filter(run => !logs.has(run)).map(tallied)).toContain('Cucumber: 1 failed, 3 passed, 1 skipped')
})

test.each([
  'Started\nFinished\n',
  'Feature: search\nTrying:\nnewman\nLoaded suite data\n',
  '  ─\n3 scenarios\n',
  `${'='.repeat(40)}\n| adds | PASS |\nOutput:  out.txt\n`,
])('%j is no run of a known runner', async text => {
  expect((await runsIn(text)).filter(({ homeMade }) => !homeMade)).toEqual([])
})

test('thresholds alone do not pass a load test whose every request failed', async () => {
  const summary = [
    "  █ THRESHOLDS \n    http_req_duration\n    ✓ 'p(95)<500' p(95)=0s\n  █ TOTAL RESULTS ",
    '    http_req_failed.....: 100.00% 4 out of 4\n    data_received.......: 0 B 0 B/s\n',
  ]
  expect((await realRunsIn(summary.join('\n'))).map(reasonsOf)).toEqual([['dependency-down']])
})

describe('Cucumber JSON', () => {
  const steps = (...statuses) => statuses.map(status => ({ result: { status } }))
  const read = async (...elements) => brief(await readReport([{ keyword: 'Feature', name: 'Cart', elements }]))

  test('a failed background fails only the scenario that follows it', async () => {
    const scenarios = [
      { name: 'adds', steps: steps('skipped') },
      { name: 'sums', steps: steps('passed', 'passed') },
    ]
    expect(await read({ type: 'background', steps: steps('failed') }, ...scenarios)).toEqual([
      'failed Cart/adds',
      'passed Cart/sums',
    ])
  })

  test('a failed hook fails a scenario whose steps passed, and one without steps is skipped', async () => {
    expect(await read({ name: 'adds', steps: steps('passed'), after: steps('failed') }, { name: 'bare' })).toEqual([
      'failed Cart/adds',
      'skipped Cart/bare',
    ])
  })
})

describe('Allure', () => {
  const result = (status, stop) => ({
    uuid: `${stop}`,
    historyId: 'h',
    name: 'adds',
    labels: [],
    start: 0,
    stop,
    status,
  })

  test.each([
    [['failed', 'passed'], [{ outcome: 'passed', flaky: true }]],
    [['passed', 'broken'], [{ outcome: 'failed' }]],
    [
      ['failed', 'skipped'],
      [{ outcome: 'skipped' }, { outcome: 'failed' }],
    ],
  ])('the attempts %j', async (statuses, cases) => {
    const readings = await Promise.all(statuses.map((status, stop) => readReport(result(status, stop))))
    const reports = readings.reverse().map((reading, index) => ({ path: `${index}-result.json`, reading }))
    expect(allureTool.joinReports(reports).flatMap(({ reading }) => reading.cases)).toMatchObject(cases)
  })

  test('a test with no status is incomplete', async () => {
    expect(reasonsOf(await readReport(result(undefined, 1)))).toEqual(['incomplete'])
  })

  test('a container holds a case only for a teardown that failed', async () => {
    const container = status => ({ uuid: 'c', children: ['1'], afters: [{ name: 'db', status }] })
    expect(await readReport(container('passed'))).toEqual({ kind: 'companion' })
    expect((await readReport(container('broken'))).cases).toMatchObject([{ outcome: 'failed', whole: true }])
  })
})
