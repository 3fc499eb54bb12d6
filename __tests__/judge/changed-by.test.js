import { changedBy } from '../../src/judge/changed-by.js'
import { judge } from '../../src/judge/judge.js'
import { count } from '../../src/model/counts.js'
import { parseSettings } from '../../src/settings/parse.js'
import { casesFor, observation } from '../support/observations.js'

async function named(tally, inputs, facts) {
  const settings = await parseSettings({ run: 'true', ...inputs }, process.cwd())
  const observations = [observation(casesFor(tally), facts)]
  const baseline = inputs.baseline && count(casesFor({ passed: 10 }))
  return changedBy(judge(observations, baseline, settings), observations, baseline, settings)
}

test.each([
  [{ passed: 9 }, { 'min-tests': '5', 'min-pass-rate': '90%' }, []],
  [{ passed: 9 }, { 'min-tests': '10' }, ['min-tests']],
  [{ passed: 9 }, { 'min-reports': '1' }, ['min-reports']],
  [{ passed: 1, skipped: 9 }, { 'min-measured-fraction': '10%' }, ['min-measured-fraction']],
  [{ passed: 9, failed: 1 }, { 'min-pass-rate': '90%' }, ['min-pass-rate']],
  [{ passed: 9, failed: 1 }, { 'min-pass-rate': '50%', 'min-suite-pass-rate': '95%' }, ['min-suite-pass-rate']],
  [{ passed: 8, failed: 1, blind: 1 }, { 'min-pass-rate': '90%' }, ['min-pass-rate']],
  [{ blind: 2 }, { 'allow-blind': 'credit' }, ['allow-blind']],
  [{ passed: 9, blind: 2 }, { 'allow-blind': 'credit', 'max-allowed-blind': '1' }, ['max-allowed-blind']],
  [{ passed: 5 }, { baseline: 'old.json', 'max-drop': '50%' }, ['max-drop']],
  [{ passed: 1, blind: 3 }, { 'blind-patterns': 'credit: too low\nauth: denied' }, ['blind-patterns']],
  [{ blind: 1 }, { 'blind-patterns': 'auth: too low\ncredit: denied' }, []],
])('%j under %j', async (tally, inputs, expected) => expect(await named(tally, inputs)).toEqual(expected))

test('a retry is named if it got past the trouble', async () => {
  expect(await named({ passed: 1 }, {}, { attempts: [{}] })).toEqual(['retry-blind'])
  expect(await named({ blind: 1 }, {}, { attempts: [{}] })).toEqual([])
})

test('a requirement is named if it is what blocks', async () => {
  const facts = {
    proofs: [
      { setting: 'require', holds: true },
      { setting: 'require-suites', holds: false },
    ],
    findings: [{ reason: 'unproven', evidence: '' }],
  }
  expect(await named({ passed: 1 }, {}, facts)).toEqual(['require-suites'])
  expect(await named({ failed: 1 }, {}, facts)).toEqual([])
  expect(await named({}, { 'allow-blind': 'unproven' }, facts)).toEqual(['allow-blind'])
})
