import { workflowOf } from '../../src/github/origin.js'
import { count } from '../../src/model/counts.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { runAction, workspace } from '../support/gate.js'
import { gateInProcess } from '../support/in-process.js'
import { failed, observation, passed, result, run } from './samples.js'

const origin = more => ({ commit: 'abc', run: 7, attempt: 1, gate: 'CI', ...more })
const shard = (leg, cases, from, more) => observation(cases, { leg, origin: origin(from), run: run(1), ...more })
const file = (...observations) => serialiseResult(result(observations), text => text)
const rollUp = (shards, more) => file(observation([], { job: 'required', origin: origin(), ...more }), ...shards)

async function merged(files, inputs) {
  const { judgement, observations } = await gateInProcess({ reports: '*.json', ...inputs }, { files })
  return { ...judgement, ...judgement.counts, sources: observations[0].sources }
}

const [ONE, TWO] = [shard('1', [passed('a')]), shard('2', [passed('b')])]

test('a result keeps its commit, though a variable that is named like a secret holds it', () => {
  expect(JSON.parse(serialiseResult(result([ONE]), () => '***')).observations[0].origin.commit).toBe('abc')
})

test('a shard that is there twice counts once, and does not stand in for a missing one', async () => {
  const seen = await merged({ '1.json': file(ONE), '2.json': file(TWO), '3.json': file(TWO) }, { 'min-reports': '3' })
  expect(seen).toMatchObject({ total: 2, reasons: ['too-few'] })
  expect(seen.sources.at(-1)).toMatchObject({ path: '3.json', detail: 'a copy of 2.json' })
})

test.each([
  ['passed', passed, failed, 'pass'],
  ['failed', failed, passed, 'fail'],
])('the newest attempt wins where it %s, whatever its file is called', async (_, later, earlier, verdict) => {
  const files = {
    'a.json': file(shard('1', [later('a')], { attempt: 10 })),
    'b.json': file(shard('1', [earlier('a')], { attempt: 9 })),
  }
  expect(await merged(files)).toMatchObject({ verdict, total: 1 })
})

test('a shard that was not run again keeps its first attempt', async () => {
  const files = { '1.json': file(ONE), '2.json': file(shard('2', [passed('b')], { attempt: 2 })) }
  expect(await merged(files)).toMatchObject({ verdict: 'pass', total: 2 })
})

test.each([
  ['another step of the job', shard('1', [failed('a')], { gate: 'CI / second' }), { attempt: 2 }],
  ['another folder', shard('1', [failed('a')], {}, { directory: 'api' }), { attempt: 2 }],
  ['a second call with other tests', shard('1', [failed('z')]), { attempt: 2 }],
  ['a second call in the same attempt', shard('1', [failed('a')]), {}],
])('a failure in %s is no earlier attempt', async (_, other, from) => {
  const files = { 'a.json': file(shard('1', [passed('a')], from)), 'b.json': file(other) }
  expect(await merged(files)).toMatchObject({ verdict: 'fail', total: 2 })
})

test('one new attempt replaces one of two calls that look alike', async () => {
  const files = {
    'a.json': file(shard('1', [failed('a'), passed('b')])),
    'b.json': file(shard('1', [passed('a'), failed('b')])),
    'c.json': file(shard('1', [passed('a'), passed('b')], { attempt: 2 })),
  }
  expect(await merged(files)).toMatchObject({ verdict: 'fail', total: 4 })
})

test('on the command line, which knows no leg, the same tests run twice are two results', async () => {
  const [linux, macos] = [1, 2].map(seconds => file(observation([passed('a')], { job: '', run: run(seconds) })))
  expect(await merged({ 'a.json': linux, 'b.json': macos, 'c.json': macos })).toMatchObject({ total: 2 })
})

describe('an earlier roll-up', () => {
  const findings = [{ reason: 'too-few', evidence: 'A shard was missing' }]

  test('adds nothing beside its shards', async () => {
    const files = { '0.json': rollUp([ONE], { findings }), '1.json': file(ONE), '2.json': file(TWO) }
    expect(await merged(files)).toMatchObject({ verdict: 'pass', total: 2 })
    expect(await merged(files, { 'min-reports': '3' })).toMatchObject({ reasons: ['too-few'] })
  })

  test('adds the shards that only it holds, and what it found', async () => {
    const files = { '0.json': rollUp([ONE, TWO], { findings }), '1.json': file(ONE) }
    expect(await merged(files)).toMatchObject({ reasons: ['too-few'], total: 2 })
  })

  test('gives way to a later attempt of one of its shards', async () => {
    const files = {
      '0.json': rollUp([shard('1', [failed('a')]), TWO], { findings }),
      '1.json': file(shard('1', [passed('a')], { attempt: 2 })),
    }
    expect(await merged(files)).toMatchObject({ verdict: 'pass', total: 2 })
  })
})

describe("another commit's result", () => {
  const files = { '1.json': file(ONE), '2.json': file(shard('2', [passed('b')], { commit: 'old', run: 6 })) }

  test('is stale and left out', async () => {
    expect(await merged(files)).toMatchObject({ verdict: 'blind', reasons: ['stale-report'], total: 1 })
  })

  test('counts where that is allowed', async () => {
    expect(await merged(files, { 'allow-blind': 'stale-report' })).toMatchObject({ verdict: 'pass', total: 2 })
  })

  test("is no control's failure, even where that is allowed", async () => {
    const inputs = { run: 'cp now r.json', reports: 'r.json', shell: 'bash', 'allow-blind': 'stale-report' }
    const { judgement, observations } = await gateInProcess(
      { ...inputs, control: 'cp old r.json' },
      {
        files: { now: file(ONE), old: file(shard('1', [failed('a')], { commit: 'old' })) },
        host: { isCurrent: ({ commit }) => commit === 'abc' },
      },
    )
    expect(judgement.reasons).toEqual(['cannot-fail'])
    expect(observations[0].proofs).toMatchObject([{ detail: 'The control gave 0 failed, 0 passed and 0 blind' }])
  })

  test('is stale in the built action, which records the commit, run and attempt', async () => {
    const cwd = workspace()
    const inputs = { run: 'echo "3 passed, 0 failed"', 'result-file': 'r.json' }
    await runAction(inputs, { cwd, env: { GITHUB_SHA: 'c'.repeat(40), GITHUB_RUN_ATTEMPT: '2' } })
    const { exitCode, summary } = await runAction({ reports: 'r.json' }, { cwd })
    expect([exitCode, summary]).toEqual([2, expect.stringContaining('another commit, ccccccc')])
  })

  const inWorkflow = (GITHUB_SHA, event, GITHUB_RUN_ID = '7') => {
    const GITHUB_EVENT_PATH = `${workspace({ 'event.json': JSON.stringify(event) })}/event.json`
    return workflowOf(
      { reports: [] },
      { env: { GITHUB_SHA, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT: '2', GITHUB_EVENT_PATH } },
    )
  }

  test("is not what a workflow_run reads from the pull request's run", () => {
    const { origin: written } = inWorkflow('merge', { pull_request: { head: { sha: 'head' } } })
    expect(written).toMatchObject({ commit: 'head', run: 7, attempt: 2 })
    const { isCurrent } = inWorkflow('main', { workflow_run: { id: 7, head_sha: 'head' } }, '8')
    const others = [origin({ commit: 'merge' }), origin({ commit: 'main', run: 6 })]
    expect([written, ...others].map(isCurrent)).toEqual([true, true, false])
  })
})

test('the limit on counted cases is for all the files together', async () => {
  const many = file(observation([passed('', { suite: '' }), passed('', { suite: '' })]))
  const files = { 'a.json': many, 'b.json': many.replace('"times": 2', '"times": 9999999') }
  const seen = await merged(files)
  expect(seen).toMatchObject({ reasons: ['unreadable-report'], counts: count(Array(2).fill(passed(''))) })
  expect(seen.causes[0].evidence).toContain('10000001 with those before it, past the limit of 10000000')
})
