import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { Script } from '../../src/read/console/script.js'
import { reconcile } from '../../src/reconcile/reconcile.js'
import { pipesOf, runsIn } from '../support/console.js'
import { outputOf } from '../support/output.js'
import { readReport } from '../support/read-report.js'

const RECORDINGS = new URL('../recordings/tests/', import.meta.url)
const PIPES = ['stdout', 'stderr']
const GO_PACKAGE = 'FAIL\texample.com/x\t0.1s'
const GOTESTSUM = 'DONE 3 tests, 1 failure in 0.2s'
const PYTEST = '=========== 1 failed, 2 passed in 0.12s ==========='
const CARGO = 'test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s'
const ALARMS = [
  'FAIL',
  'FAIL payment declined as expected',
  'sh: 1: frob: command not found',
  'Tests:       2 failed, 1 passed, 3 total',
  '3 passed, 1 failed',
  '2 examples, 1 failure',
  'Tests run: 3, Failures: 1, Errors: 0, Skipped: 0',
  'FAILED (failures=1)',
  '  1 failing',
  PYTEST,
  CARGO,
  GO_PACKAGE,
  GOTESTSUM,
]

// A script or an unlisted runner has no lines of its own to tell a log from. Bazel and plain `go test` hide what a
// passing test prints, and Task labels it.
const healthy = readdirSync(RECORDINGS).filter(
  name => /healthy/.test(name) && !/^(?:bash|bazel|unlisted|go--healthy-plain)|exit-zero|task-prefixed/.test(name),
)

function reportsOf(name) {
  const files = new URL(`${name}/files/`, RECORDINGS)
  const paths = existsSync(files) ? readdirSync(files, { recursive: true }) : []
  return Promise.all(
    paths
      .filter(path => path.endsWith('.xml'))
      .map(async path => ({ path, reading: await readReport(readFileSync(new URL(path, files))) })),
  )
}

/** What stands against a pass, after a script that exited 0. */
async function troubleIn(pipes, reports = []) {
  const seen = { output: outputOf(...pipes), runs: await runsIn(...pipes), exitedZero: true }
  return reconcile(reports, { ...seen, script: new Script('', seen.output) })
    .parts.flatMap(({ reading: { cases, findings = [] } }) => [...cases, ...findings])
    .map(({ outcome, reason }) => outcome ?? reason)
    .filter(word => word !== 'passed' && word !== 'skipped')
}

/** Below the first line of the run, or above a run of one line, and at the top of the other pipe. */
async function placesIn(pipes) {
  const spans = (await runsIn(...pipes)).flatMap(run => run.spans)
  return PIPES.map(pipe => spans.find(span => span.pipe === pipe)).map(span =>
    span ? Math.min(span.first + 1, span.last) : 0,
  )
}

test.each(healthy)('%s stays clean whatever a test logs', async name => {
  const [pipes, reports] = [pipesOf(name), await reportsOf(name)]
  const alarmed = []
  for (const [pipe, place] of (await placesIn(pipes)).entries()) {
    const lines = pipes[pipe].split('\n')
    for (const alarm of ALARMS) {
      const trouble = await troubleIn(pipes.with(pipe, lines.toSpliced(place, 0, alarm).join('\n')), reports)
      if (trouble.length > 0) alarmed.push(`${PIPES[pipe]}: ${alarm}`)
    }
  }
  expect(alarmed).toEqual([])
})

describe.each([
  ['gotestsum with no recap', `ok  \texample.com/a\t0.1s\n${GO_PACKAGE}\n\n${GOTESTSUM}\n`],
  ['gotestsum with no recap and no blank lines', `✖  x (3ms)\n${GOTESTSUM}\n`],
  ["a failed TestMain's package", `no fixtures\n${GO_PACKAGE}\nFAIL\n`],
  ["a failed TestMain's package, with no list of packages", `no fixtures\nexit status 1\n${GO_PACKAGE}\n`],
  ["a failed TestMain's package above one that passed", `${GO_PACKAGE}\nok  \texample.com/y\t0.1s\nFAIL\n`],
])('%s', (_, failure) => {
  test('fails alone', async () => expect(await troubleIn([failure, ''])).toEqual(['failed']))

  test.each(['pytest--healthy-skips-xfail-console', 'unittest--healthy-skips'])('fails beside %s', async name => {
    const [stdout, stderr] = pipesOf(name)
    expect(await troubleIn([failure + stdout, stderr])).toEqual(['failed'])
    expect(await troubleIn([stdout + failure, stderr])).toEqual(['failed'])
  })
})

test.each([PYTEST, CARGO, GO_PACKAGE, GOTESTSUM])('%s fails with no run beside it', async line =>
  expect(await troubleIn([`starting\n${line}\n`, ''])).toContain('failed'),
)
