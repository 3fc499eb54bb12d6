import { repeatedReports } from '../../src/reconcile/repeated-reports.js'
import { joinOutputs } from '../../src/tools/promptfoo/join-reports.js'
import { runCli, workspace } from '../support/gate.js'

const report = (path, format, more) => ({
  path,
  reading: { format, cases: [{ outcome: 'passed', name: 'test 1: France', suite: '' }], ...more },
})
function kept(written) {
  const reports = joinOutputs(written)
  const repeats = repeatedReports(reports)
  return reports.filter(report => !repeats.has(report)).map(({ path }) => path)
}

test("promptfoo's JSON stands for its other outputs, in any order", () => {
  const reports = [report('a.junit.xml', 'JUnit'), report('a.jsonl', 'promptfoo'), report('a.json', 'promptfoo')]
  expect(kept(reports)).toEqual(['a.json'])
  expect(kept(reports.toReversed())).toEqual(['a.json'])
})

test('other runs all count', () => {
  const unit = report('a.junit.xml', 'JUnit', { cases: [{ outcome: 'failed', name: 'adds', suite: '' }] })
  expect(kept([report('a.json', 'promptfoo'), report('b.json', 'promptfoo'), unit])).toHaveLength(3)
})

test("DeepEval's copies of one run count once", async () => {
  const testCases = [{ success: true, metricsData: [{ success: true, score: 1 }] }]
  const run = runDuration => ({ testCases, metricsScores: [], runDuration })
  const cwd = workspace({
    '.deepeval/.latest_test_run.json': JSON.stringify({ testRunData: run(0.1715856) }),
    '.deepeval/.latest_run_full.json': JSON.stringify(run(0.1715856)),
    '.deepeval/test_run_earlier.json': JSON.stringify(run(0.2846113)),
  })
  const { stdout, stderr } = await runCli(['--reports', '.deepeval/*.json'], { cwd })
  expect(stdout + stderr).toContain('2 of 2')
})
