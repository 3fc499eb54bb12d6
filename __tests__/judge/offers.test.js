import { judge } from '../../src/judge/judge.js'
import { exited, observation, some, source } from '../support/observations.js'

const BLIND = [...some(5, 'passed'), ...some(2, 'blind', { suite: '' })]
const finding = reason => ({ findings: [{ reason, evidence: '' }] })
const offers = (observations, allowBlind = []) =>
  judge(observations, undefined, { allowBlind }).causes.flatMap(({ allowLine }) => allowLine ?? [])

test.each([
  'not-built',
  'resources',
  'missing-tool',
  'incomplete',
  'timeout',
  'killed',
  'no-report',
  'stale-report',
  'unreadable-report',
  'focused',
])('no allowance is offered beside %s, which hides tests, unless that is allowed', reason => {
  expect(offers([observation(BLIND, finding(reason))])).toEqual([])
  expect(offers([observation(BLIND, finding(reason))], [{ reason }])).toEqual(['credit'])
})

test('nor beside a failure', () => expect(offers([observation([...BLIND, ...some(1, 'failed')])])).toEqual([]))

test('a tool that only some cases miss hides no others', () => {
  expect(offers([observation([...BLIND, ...some(2, 'blind', { suite: '', reason: 'missing-tool' })])])).toEqual([
    'credit',
    'missing-tool',
  ])
})

test.each(['under-measured', 'too-few', 'unproven', 'cannot-fail'])('%s is changed in its own setting', reason => {
  expect(offers([observation(BLIND, finding(reason))])).toEqual(['credit'])
})

describe('an empty run', () => {
  const empty = (run, more) => observation([], { ...finding('empty'), run, sources: [source('a.xml', {})], ...more })

  test.each([
    ['that ended well', [empty(exited(0))], ['empty']],
    ["that ended with its runner's code for that", [empty(exited(5, { explainedBy: ['empty'] }))], ['empty']],
    ['that ended with another code', [empty(exited(3))], []],
    ['in whose output nothing was read', [empty(exited(0), { sources: [] })], []],
    [
      'beside a shard that ended badly with cases',
      [empty(exited(0)), observation(BLIND, { run: exited(1, { hadErrors: true }) })],
      ['credit', 'empty'],
    ],
    ['that ended badly, beside a shard with cases', [empty(exited(3)), observation(BLIND)], []],
  ])('%s', (_, observations, lines) => expect(offers(observations)).toEqual(lines))

  test('is the only reason to ask how a run with no case ended', () => {
    expect(offers([observation(BLIND), empty(exited(3), { findings: [] })])).toEqual(['credit'])
  })
})
