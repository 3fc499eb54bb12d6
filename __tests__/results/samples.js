import { count } from '../../src/model/counts.js'
import { resultOf, run as anyRun } from '../present/results.js'
import { observation as anyObservation } from '../support/observations.js'

export const passed = (name, more) => ({ outcome: 'passed', suite: 'cart', name, ...more })
export const failed = (name, more) => ({ outcome: 'failed', suite: 'cart', name, message: 'expected 2', ...more })
export const skipped = (name, more) => ({ outcome: 'skipped', suite: 'cart', name, ...more })
export const blind = (name, more) => ({ ...failed(name), outcome: 'blind', reason: 'credit', ...more })

export const observation = (cases, more) => anyObservation(cases, more)
export const run = (seconds, more) => ({ ...anyRun('npm test', 0, seconds), ...more })

export const result = ([own, ...merged], { verdict = 'pass', ...judgement } = {}) =>
  resultOf(verdict, own, { merged, ...judgement })

/** Uses every field that a result file has, with `word` in each text that comes from outside. */
export function fullResult(word) {
  const facts = { suite: `cart ${word}`, file: `test/${word}.js`, line: 3 }
  const cases = [
    passed(`adds ${word}`, { ...facts, flaky: true, score: 0.75, weight: 2, calls: 1, assertions: 4 }),
    failed(`rounds ${word}`, { ...facts, message: `expected ${word}`, trace: `at ${word}` }),
    blind(`loads ${word}`, { ...facts, whole: true, message: `no credit for ${word}`, trace: `at ${word}` }),
    skipped(`ships ${word}`, { ...facts, message: `needs ${word}`, filtered: true }),
    ...Array(3).fill(passed('', { suite: '' })),
  ]
  const counts = count(cases)
  const finding = { reason: 'no-report', evidence: `${word}.xml matched no file`, subject: `${word}.xml` }
  const shard = observation(cases, {
    job: `job-${word}`,
    leg: `linux, ${word}`,
    directory: `packages/${word}`,
    run: run(1.5, {
      command: `npm test -- ${word}`,
      ending: { kind: 'exit', code: 1 },
      explainedBy: ['cases', 'empty'],
      hadErrors: true,
      otherCause: `coverage of ${word}`,
    }),
    findings: [finding],
    sources: [{ path: `${word}.json`, format: 'JSON', state: 'read', counts, detail: `cases: ${word}` }],
    deselected: 2,
    counters: { [`calls.${word}`]: 3, model: `model-${word}`, reason: word, complete: true },
    warnings: [{ ...finding, reason: 'network', times: 2 }],
    proofs: [{ setting: 'require', line: `${word} > 0`, holds: true, detail: `${word} = 3` }],
    attempts: [{ counts, reasons: ['rate-limit'], seconds: 2, waitedSeconds: 5 }],
  })
  const rollUp = observation([], { job: 'gate', needs: { [`job-${word}`]: 'failure' } })
  const drill = observation([], {
    run: run(60, { ending: { kind: 'timeout', seconds: 60 } }),
    drill: { reason: 'auth', calls: 7 },
  })
  const killed = observation([], { run: run(1, { ending: { kind: 'signal', signal: 'SIGKILL' } }) })
  return {
    ...result([rollUp, shard, drill, killed], {
      verdict: 'fail',
      blocks: true,
      score: { mean: 0.75, scoredWeight: 2, totalWeight: 3 },
      causes: [{ ...finding, cases: 1, allowed: false, allowLine: `no-report: ${word}.xml` }],
      reasons: ['credit', 'no-report'],
      changedBy: ['min-tests'],
    }),
    name: `unit ${word}`,
    comparison: {
      compared: true,
      before: counts,
      newlyFailing: [cases[1]],
      newlyBlind: [cases[2]],
      newlySkipped: [cases[3]],
      vanished: [passed(`old ${word}`)],
      movedCounters: [{ name: `calls.${word}`, before: word, after: 3 }],
      seconds: { before: 30, after: 1.5 },
    },
  }
}
