import { act, describeOnLinux } from '../support/act.js'
import { workspace } from '../support/gate.js'

describeOnLinux('a workflow with uses: ./', () => {
  let jobs
  beforeAll(async () => ({ jobs } = await act('verdicts.yml')))

  test.each([
    ['right', 'success', { verdict: 'pass', measured: '1', 'pass-rate': '1' }, /Pass/],
    ['wrong', 'failure', { verdict: 'fail', failed: '1', 'pass-rate': '0' }, /Fail/],
    ['unreachable', 'failure', { verdict: 'blind', reasons: 'network', 'pass-rate': '' }, /Blind/],
  ])('a sum that is %s ends in %s', (sum, result, outputs, heading) => {
    const job = jobs[`gate ${sum}`]
    expect(job).toMatchObject({ result, outputs, summary: expect.stringMatching(heading) })
    expect(job.annotations).toContainEqual(expect.objectContaining({ message: expect.stringMatching(heading) }))
    expect(job.log).toContain(`A later step sees ${outputs.verdict}`)
  })

  test('a failure is annotated on its line, with the path from the repository root', () => {
    expect(jobs['gate wrong'].annotations).toContainEqual(
      expect.objectContaining({ level: 'error', file: 'app/sum.test.js', line: '4' }),
    )
  })
})

describeOnLinux('three shards and a roll-up job', () => {
  const rollUp = async vars => (await act('shards.yml', { vars, env: { SHARED: workspace() } })).jobs.required

  test('whole, it is green, counts a test once for each leg, and has a row for each', async () => {
    const { result, outputs, summary } = await rollUp({ TROUBLE: 'none' })
    expect({ result, ...outputs }).toMatchObject({ result: 'success', verdict: 'pass', passed: '6', total: '6' })
    for (const shard of [1, 2, 3]) expect(summary).toMatch(new RegExp(`^\\|[^|]*test[^|]*${shard}`, 'm'))
  })

  test.each([
    ['empty', 'blind', '4', ['empty', 'too-few']],
    ['missing', 'blind', '4', ['too-few']],
    ['shard-skipped', 'blind', '4', ['too-few']],
    ['blind', 'blind', '5', ['network']],
    ['failing', 'fail', '6', []],
    ['skipped', 'blind', '0', ['job-skipped']],
    ['lint-skipped', 'blind', '6', ['job-skipped']],
    ['lint-failed', 'fail', '6', ['job-failed']],
  ])('%s: it is red, with the verdict %s', async (TROUBLE, verdict, measured, reasons) => {
    const { result, outputs } = await rollUp({ TROUBLE })
    expect({ result, ...outputs }).toMatchObject({ result: 'failure', verdict, measured })
    expect(outputs.reasons.split(',')).toEqual(expect.arrayContaining(reasons))
  })

  test('a skipped job can be allowed by its name', async () => {
    expect(await rollUp({ TROUBLE: 'lint-skipped', ALLOW: 'job-skipped: lint' })).toMatchObject({
      result: 'success',
      outputs: { verdict: 'pass', reasons: 'job-skipped' },
    })
  })
})
