import { count } from '../../src/model/counts.js'
import { checkDeclared, joined } from '../../src/read/declared.js'
import { casesFor } from '../support/observations.js'

const short = evidence => ({ reason: 'incomplete', evidence })

test.each([
  ['agrees', { passed: 2, skipped: 1 }, { total: 3, skipped: 1 }, 1, []],
  ['is absent', { passed: 2, skipped: 1 }, {}, 1, []],
  ['counts fewer', { passed: 2, skipped: 1 }, { total: 1, skipped: 0 }, 1, []],
  ['counts skips that have no case', { passed: 2, skipped: 1 }, { total: 5, skipped: 3 }, 3, []],
  ['counts only skips', { passed: 2 }, { skipped: 3 }, 3, []],
  ['calls skipped what passed, as with expected failures', { passed: 2 }, { total: 2, skipped: 1 }, 0, []],
  [
    'counts more than its skips explain',
    { passed: 2 },
    { total: 6, skipped: 1 },
    1,
    [short('The header counts 6 tests, and 3 are there')],
  ],
  ['counts a failure that a case shows', { passed: 1, failed: 1 }, { failed: 2 }, 0, []],
  [
    'counts a failure that no case shows',
    { passed: 1, skipped: 1 },
    { failed: 1 },
    1,
    [{ reason: 'contradiction', evidence: 'The header counts 1 failed, and no case shows a failure' }],
  ],
])('a header that %s', (_, tally, declared, skipped, findings) => {
  const checked = checkDeclared(casesFor(tally), declared)
  expect(count(checked.cases)).toMatchObject({ ...tally, skipped })
  expect(checked.findings).toEqual(findings)
})

test('a skip that only the header counts has no name', () => {
  expect(checkDeclared([], { skipped: 1 }).cases).toEqual([{ outcome: 'skipped', name: '', suite: '' }])
})

test('the parts of a report are joined in order', () =>
  expect(
    joined([
      { cases: ['a'], findings: [short('first')] },
      { cases: ['b', 'c'], findings: [short('second')] },
    ]),
  ).toEqual({ cases: ['a', 'b', 'c'], findings: [short('first'), short('second')] }))
