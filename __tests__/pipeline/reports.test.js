import { execFileSync } from 'node:child_process'
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workspace } from '../support/gate.js'
import { failing, passing, skipping, suite } from '../support/junit.js'
import { commitAll } from '../support/posix.js'
import { stepInProcess } from '../support/step-in-process.js'

const GREEN = suite(passing('adds'), passing('rounds'))
const gate = (inputs, cwd) => stepInProcess({ ...inputs, ...(inputs.run && { shell: 'bash' }) }, { cwd })

test('a report that the run did not write is stale, and stays as it was', async () => {
  const cwd = workspace({ 'report.xml': GREEN })
  const { mtimeMs } = statSync(join(cwd, 'report.xml'))
  const { outputs } = await gate({ run: 'chmod u+x report.xml', reports: 'report.xml' }, cwd)
  expect(outputs).toMatchObject({ verdict: 'blind', reasons: 'stale-report', total: '0' })
  expect([readFileSync(join(cwd, 'report.xml'), 'utf8'), statSync(join(cwd, 'report.xml')).mtimeMs]).toEqual([
    GREEN,
    mtimeMs,
  ])
  expect(
    (await gate({ run: 'true', reports: 'report.xml', 'allow-blind': 'stale-report' }, cwd)).outputs,
  ).toMatchObject({ verdict: 'pass', passed: '2' })
})

test('the same bytes written again are fresh, and old files beside them are named and left out', async () => {
  const cwd = workspace({ green: GREEN, 'new.xml': GREEN, 'old.xml': suite(failing('pays')) })
  const { outputs, summary } = await gate({ run: 'cat green > new.xml', reports: '*.xml' }, cwd)
  expect(outputs).toMatchObject({ verdict: 'pass', total: '2' })
  expect(summary).toContain('old.xml')
})

test.each(['--index-version=2', '--index-version=4', '--split-index'])(
  'without a run, a file is old if git tracks it unchanged (%s)',
  async layout => {
    const cwd = workspace({ 'app/report.xml': GREEN })
    commitAll(cwd)
    execFileSync('git', ['update-index', layout], { cwd })
    const inputs = { reports: 'report.xml', 'working-directory': 'app' }
    expect((await gate(inputs, cwd)).outputs.reasons).toBe('stale-report')
    writeFileSync(join(cwd, 'app/report.xml'), suite(passing('adds')))
    expect((await gate(inputs, cwd)).outputs.verdict).toBe('pass')
  },
)

test('a line that matches nothing names what the run did write', async () => {
  const { outputs, summary } = await gate(
    { run: 'cat green > junit.xml', reports: 'report.xml' },
    workspace({ green: GREEN, 'pom.xml': '<project/>' }),
  )
  expect(outputs.reasons).toBe('no-report')
  expect(summary).toContain('junit.xml')
  expect(summary).not.toContain('pom.xml')
})

test('each line of reports must hold something measured', async () => {
  const cwd = workspace({ 'unit.xml': GREEN, 'empty.xml': suite(), 'e2e.xml': suite(skipping('pays')) })
  expect((await gate({ reports: 'unit.xml\nempty.xml\ne2e.xml' }, cwd)).outputs.reasons).toBe('empty,all-skipped')
  expect((await gate({ reports: '*.xml' }, cwd)).outputs.verdict).toBe('pass')
  expect((await gate({ reports: 'unit.xml\nempty.xml', 'allow-blind': 'empty: empty.xml' }, cwd)).outputs.verdict).toBe(
    'pass',
  )
})

test('a file is counted once, and can be excluded', async () => {
  const cwd = workspace({ 'a.xml': GREEN, 'b.xml': suite(failing('pays')) })
  expect((await gate({ reports: `./a.xml\n*.xml\n${join(cwd, 'a.xml')}\n!b.xml` }, cwd)).outputs).toMatchObject({
    verdict: 'pass',
    total: '2',
  })
})

test('a folder stands for the files in it', async () => {
  expect(
    (await gate({ reports: 'out' }, workspace({ 'out/a.xml': GREEN, 'out/deep/b.xml': GREEN }))).outputs.passed,
  ).toBe('4')
})

test("with reports unset, fresh files in build tools' usual folders are read", async () => {
  const folders = [
    'app/build/test-results/test',
    'lib/target/surefire-reports',
    'node_modules/x/build/test-results/test',
    'elsewhere',
  ]
  const cwd = workspace({ green: GREEN, 'old/build/test-results/test/TEST-a.xml': suite(failing('pays')) })
  const run = folders.map(folder => `mkdir -p ${folder}; cat green > ${folder}/TEST-a.xml`).join('\n')
  expect((await gate({ run: `sleep 0.1\n${run}` }, cwd)).outputs).toMatchObject({ verdict: 'pass', passed: '4' })
})

test('output with no readable result says how to make it readable', async () => {
  const { outputs, summary } = await gate({ run: 'echo all is well' }, workspace())
  expect(outputs.reasons).toBe('empty')
  expect(summary).toContain('line-pattern')
})

test("shards' merged counts equal those of one run, and their reasons survive", async () => {
  const cwd = workspace({
    'a.xml': GREEN,
    'b.xml': suite(passing('adds'), failing('pays', 'Error: read ECONNRESET'), skipping('prints')),
  })
  await gate({ reports: 'a.xml', 'result-file': 'results/a.json' }, cwd)
  await gate({ reports: 'b.xml', 'result-file': 'results/b.json' }, cwd)
  expect((await gate({ reports: 'results/*.json' }, cwd)).outputs).toEqual(
    (await gate({ reports: '*.xml' }, cwd)).outputs,
  )
  await gate({ run: 'echo "1 passed, 0 failed"; exit 3', 'result-file': 'results/c.json' }, cwd)
  expect((await gate({ reports: 'results/*.json' }, cwd)).outputs).toMatchObject({
    verdict: 'fail',
    reasons: 'unexplained-exit,network',
  })
})

test.each([
  [{ a: 'success', b: 'success' }, '', 'pass 0 '],
  [{ a: 'success', b: 'failure' }, '', 'fail 1 job-failed'],
  [{ a: 'success', b: 'skipped' }, '', 'blind 2 job-skipped'],
  [{ a: 'success', b: 'skipped' }, 'job-skipped: b', 'pass 0 job-skipped'],
  [{ a: 'success', b: 'skipped' }, 'job-skipped: a', 'blind 2 job-skipped'],
  [{ a: 'skipped', b: 'skipped' }, 'job-skipped', 'blind 0 job-skipped'],
  [{ a: 'success', b: 'cancelled' }, 'job-skipped', 'blind 2 job-cancelled'],
])('needs alone: %j, allowing %j', async (jobs, allowed, expected) => {
  const needs = JSON.stringify(Object.fromEntries(Object.entries(jobs).map(([job, result]) => [job, { result }])))
  const { outputs, exitCode } = await stepInProcess({ needs, 'allow-blind': allowed })
  expect(`${outputs.verdict} ${exitCode} ${outputs.reasons}`).toBe(expected)
})

test('an old report stays old when it is renamed, or dated in the future', async () => {
  const cwd = workspace({ 'a.xml': GREEN, 'build/test-results/test/TEST-a.xml': GREEN })
  expect((await gate({ run: 'mv a.xml b.xml', reports: '*.xml' }, cwd)).outputs.reasons).toBe('stale-report')
  utimesSync(join(cwd, 'build/test-results/test/TEST-a.xml'), new Date('2100'), new Date('2100'))
  expect((await gate({ run: 'true' }, cwd)).outputs.reasons).toBe('empty')
})

test('an allowed reason that is beside the point does not hide an empty run', async () => {
  const needs = JSON.stringify({ docs: { result: 'skipped' } })
  expect(await stepInProcess({ run: 'echo', needs, 'allow-blind': 'job-skipped' })).toMatchObject({
    exitCode: 2,
    outputs: { reasons: 'empty,job-skipped' },
  })
  const skipped = { run: 'echo "0 passed, 0 failed, 2 skipped"', 'require-suites': 'cart', 'allow-blind': 'unproven' }
  expect(await stepInProcess(skipped)).toMatchObject({ exitCode: 2, outputs: { reasons: 'all-skipped,unproven' } })
})

test('a baseline that the glob catches is no part of the run', async () => {
  const cwd = workspace({ 'a.xml': GREEN })
  await gate({ reports: 'a.xml', 'result-file': 'out/base.json' }, cwd)
  expect((await gate({ reports: 'out/*.json', baseline: join(cwd, 'out/base.json') }, cwd)).outputs).toMatchObject({
    verdict: 'blind',
    total: '0',
  })
})

test.each([
  [{ 'min-tests': '3' }, 'too-few'],
  [{ needs: '{"lint":{"result":"failure"}}' }, 'job-failed'],
])('a shard that %j blocked still blocks when it is merged', async (inputs, reason) => {
  const cwd = workspace({ 'a.xml': GREEN })
  await gate({ reports: 'a.xml', 'result-file': 'shard.json', ...inputs }, cwd)
  expect((await gate({ reports: 'shard.json' }, cwd)).outputs.reasons).toBe(reason)
})

test("each file's counters are checked apart, never added up", async () => {
  const summary = (errors, accuracy) => JSON.stringify({ embed_calls: 10, embed_errors: errors, accuracy })
  const gated = async (a, b, require) =>
    (await gate({ reports: '*.json', require }, workspace({ 'a.json': a, 'b.json': b }))).outputs
  expect((await gated(summary(0, 0.5), summary(0, 0.95), 'accuracy >= 0.9')).reasons).toBe('unproven')
  expect((await gated(summary(10, 1), summary(0, 1), 'accuracy >= 0.9')).reasons).toBe('dependency-down')
  expect((await gated(summary(0, 0.9), '{"chat_calls":3,"cost":2}', 'accuracy >= 0.9 && cost < 5')).verdict).toBe(
    'pass',
  )
})

test('a report beside the result file that was made from it counts once', async () => {
  const cwd = workspace({ 'one/report.xml': GREEN, 'two/report.xml': suite(passing('adds'), failing('rounds')) })
  await gate({ reports: 'one/report.xml', 'result-file': 'one/result.json' }, cwd)
  expect((await gate({ reports: 'one/*', 'min-reports': '2' }, cwd)).outputs).toMatchObject({
    reasons: 'too-few',
    total: '2',
  })
  expect((await gate({ reports: 'one/result.json\ntwo/*' }, cwd)).outputs).toMatchObject({
    verdict: 'fail',
    total: '4',
  })
})
