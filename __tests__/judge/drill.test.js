import { judgeDrill } from '../../src/judge/drill.js'
import { casesFor, observation, some } from '../support/observations.js'

const drilled = (cases, calls = 3, reason = 'credit') => judgeDrill([observation(cases)], { reason, calls })

test('a run that is blind for the drilled reason passes the drill', () => {
  const judgement = drilled([...some(1, 'passed'), ...some(3, 'blind')])
  expect(judgement).toMatchObject({
    verdict: 'pass',
    blocks: false,
    reasons: ['credit'],
    counts: { passed: 1, blind: 3 },
  })
  expect(judgement.causes).toEqual([
    { reason: 'credit', evidence: 'Your credit balance is too low', cases: 3, allowed: true },
  ])
})

test.each([
  [{ passed: 2 }, 'credit', 'passed: a false green'],
  [{ failed: 1, blind: 1 }, 'credit', 'failed with the cause swallowed: a false red'],
  [{ passed: 1, blind: 3 }, 'auth', 'was blind, but for credit, under-measured'],
])('%j fails a drill of %s', (tally, reason, outcome) => {
  expect(drilled(casesFor(tally), 3, reason)).toMatchObject({
    verdict: 'fail',
    blocks: true,
    reasons: ['drill-failed'],
    causes: [
      {
        reason: 'drill-failed',
        evidence: `Every call got the outage "${reason}", and the run ${outcome}`,
        allowed: false,
      },
    ],
  })
})

test('a drill that got no call proves nothing', () => {
  expect(drilled(some(2, 'blind'), 0)).toMatchObject({
    verdict: 'blind',
    blocks: true,
    causes: [{ reason: 'unproven', evidence: 'No call reached the stand-in provider' }],
  })
})
