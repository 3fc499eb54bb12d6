import { createContext } from '../../src/present/context.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { gateInProcess } from '../support/in-process.js'
import { blind, failed, observation, passed, result, run, skipped } from '../results/samples.js'

const stored = (cases, more) => serialiseResult(result([observation(cases, more)]), text => text)
const CASES = [
  passed('a', { suite: 'safety', score: 1, scores: { toxicity: 1, 'LLM judge': 0.9 } }),
  failed('b', { suite: 'safety', score: 0.4, scores: { toxicity: 0, 'LLM judge': 0.7 } }),
  passed('c', { suite: 'eval.qa', score: 0.7 }),
  passed('d', { suite: 'eval.qa', score: 0.7 }),
  skipped('e', { suite: 'live' }),
]
const NOW = stored(CASES, { run: run(30), counters: { cost: 8, score: 5 } })
const BEFORE = stored(CASES.with(1, passed('b', { suite: 'safety', score: 1 })), { counters: { cost: 1, score: 6 } })

async function asserted(assert, inputs, now = NOW) {
  const files = { 'now.json': now, 'before.json': BEFORE }
  return (await gateInProcess({ reports: 'now.json', 'min-pass-rate': '0', assert, ...inputs }, { files })).judgement
}

test.each([
  ['gate.score == 0.7 && gate.pass_rate == 75% && gate.seconds == 30', []],
  ['gate.passed == 3 && gate.failed == 1 && gate.blind == 0 && gate.measured == 4', []],
  ['gate.score >= 0.8', ['assert-failed']],
  ['gate.suites["safety"].pass_rate == 1', ['assert-failed']],
  ['gate.suites["eval.qa"].failed == 0 && suites.safety.failed == 1', []],
  ['gate.suites.all(name, name == "live" || gate.suites[name].pass_rate >= 0.5)', []],
  ['gate.scorers["LLM judge"].score == 0.8 && gate.scorers.toxicity.pass_rate == 0.5', []],
  ['cost <= 2', ['assert-failed']],
  ['gate.scorers["LLM judge"].pass_rate > 0', ['unproven']],
  ['gate.suites["live"].failed == 0', ['unproven']],
  ['gate.suites["gone"].failed == 0', ['unproven']],
  ['gate.requests < 100', ['unproven']],
  ['gate.tokens < 100', ['unproven']],
  ['cost <= baseline.cost', ['unproven']],
  ['!has(baseline.cost) || cost <= baseline.cost', []],
  ['cost <= 80%', ['unproven']],
])('%s gives %j', async (line, reasons) => {
  const verdict = { 'assert-failed': 'fail', unproven: 'blind' }[reasons[0]] ?? 'pass'
  expect(await asserted(line)).toMatchObject({ verdict, reasons })
})

test.each([
  ['cost <= baseline.cost * 200%', 'fail'],
  ['gate.score >= baseline.score - 0.05', 'fail'],
  ['baseline.score == 0.85 && baseline.gate.score == 0.85 && baseline.suites["safety"].failed == 0', 'pass'],
  ['score == baseline.score - 1', 'pass'],
])('against a baseline, %s is a %s', async (line, verdict) => {
  expect((await asserted(line, { baseline: 'before.json' })).verdict).toBe(verdict)
})

test('watched calls are gate.requests and gate.tokens', async () => {
  const endpoint = { address: 'api', requests: 4, answered: 4, lost: [], soft: 0, empty: 0, cutOff: 0, tokens: 900 }
  const calls = { watched: ['Node'], unwatched: [], endpoints: [endpoint], stayedGreen: [] }
  expect((await asserted('gate.requests == 4 && gate.tokens == 900', {}, stored(CASES, { calls }))).verdict).toBe(
    'pass',
  )
})

describe('with a blind case', () => {
  const now = stored([...CASES, blind('f', { suite: 'eval.qa' })])

  test.each([
    ['a false line is blind', 'gate.score >= 0.8', {}, 'blind'],
    ['a line that it could make false is blind', 'gate.suites["eval.qa"].pass_rate == 1', {}, 'blind'],
    ['a line that holds either way holds', 'gate.score >= 0.5', {}, 'pass'],
    ['that is allowed, a false line fails', 'gate.score >= 0.8', { 'allow-blind': 'credit' }, 'fail'],
  ])('%s', async (_, line, inputs, verdict) => expect((await asserted(line, inputs, now)).verdict).toBe(verdict))
})

describe('output with only figures', () => {
  const printing = (out, inputs) => gateInProcess({ run: 'cat out', shell: 'bash', ...inputs }, { files: { out } })
  const shown = async seen => renderTerminal(seen, await createContext(seen, { env: {}, masked: [], root: '.' }), false)

  test('is blind, and the remedy is a line that it meets', async () => {
    const seen = await printing('Accuracy: 83.3%\n')
    expect(seen.judgement.verdict).toBe('blind')
    const [, assert] = /assert: '(.*)'/.exec(await shown(seen))
    expect(assert).toMatch(/^accuracy >= 83$/i)
    expect((await printing('Accuracy: 83.3%\n', { assert })).judgement.verdict).toBe('pass')
  })

  test.each([
    ['accuracy >= 80', 'fail'],
    ['accuracy >= 80%', 'fail'],
    ['accuracy + 0.5 >= 80', 'fail'],
    ['accuracy >= 30% && accuracy < 40', 'pass'],
    ['gate.seconds < 1000', 'blind'],
    ['gate.failed == 0', 'blind'],
  ])('under %s is a %s', async (assert, verdict) => {
    expect((await printing('Accuracy: 33.3%\n', { assert })).judgement.verdict).toBe(verdict)
  })

  test.each([
    ['assert', 'accuracy >= 0.8', 'accuracy >= 80'],
    ['require', 'accuracy >= 0.8', 'accuracy >= 80'],
    ['assert', 'accuracy > 3 / 4', 'accuracy > 75'],
    ['assert', 'accuracy - 0.8 >= 0', 'accuracy - 80 >= 0'],
    ['assert', 'accuracy >= 0.9 - 0.1', 'accuracy >= 80'],
    ['assert', 'accuracy >= (1 + 2) / 4', 'accuracy >= (75)'],
    ['assert', '0.005 < accuracy && accuracy < 99%', '0.5% < accuracy && accuracy < 99%'],
  ])('a percentage against a fraction in %s is unproven: %s', async (setting, line, meant) => {
    const { judgement } = await printing('Accuracy: 33.3%\n', { [setting]: line })
    expect(judgement).toMatchObject({ verdict: 'blind', reasons: ['unproven'] })
    expect(judgement.causes[0].evidence).toContain(`Write: ${meant}`)
  })

  test('after an outage is blind, not failed', async () => {
    const out = 'Error: 429 Rate limit reached for requests\nAccuracy: 33.3%\n'
    expect((await printing(out, { assert: 'accuracy >= 80' })).judgement.verdict).toBe('blind')
  })

  test('a false line of require points to assert', async () => {
    expect(await shown(await printing('Accuracy: 33.3%\n', { require: 'accuracy >= 80' }))).toContain(
      'move the line to assert',
    )
  })
})
