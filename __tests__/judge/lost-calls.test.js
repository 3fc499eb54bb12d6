import { judge } from '../../src/judge/judge.js'
import { DEFAULT_RULES } from '../../src/judge/rules.js'
import { observation, some } from '../support/observations.js'

const DOWN = { reason: 'dependency-down', cause: 'credit', subject: 'llm.example/chat', evidence: '0 of 1 answered' }
const only = name => ({ source: name, matches: text => text === name })
const blindCase = name => some(1, 'blind', { name })

function judged(finding, blind, ...allowBlind) {
  const seen = observation([...some(9, 'passed'), ...blind], { findings: [finding] })
  return judge([seen], undefined, { ...DEFAULT_RULES, allowBlind })
}
const isAllowed = (...args) => judged(...args).causes.find(({ reason }) => reason === 'dependency-down').allowed

test('an endpoint that is down gives its cause as a reason too', () => {
  expect(judged(DOWN, [])).toMatchObject({ verdict: 'blind', reasons: ['credit', 'dependency-down'] })
})

test.each([
  ['dependency-down', true],
  ['credit', true],
  ['auth', false],
])('allowing %s covers it: %s', (reason, expected) => {
  expect(isAllowed(DOWN, [], { reason, glob: only(DOWN.subject) })).toBe(expected)
})

test.each([
  ['that account for it and are allowed', true, blindCase('live'), true],
  ['that leave some calls over', undefined, blindCase('live'), false],
  ['of which one is not allowed', true, [...blindCase('live'), ...blindCase('other')], false],
  ['that are not there', true, [], false],
])('blind cases %s', (_, inCases, blind, expected) => {
  expect(isAllowed({ ...DOWN, inCases }, blind, { reason: 'credit', glob: only('live') })).toBe(expected)
})
