import { stillBlind } from '../../src/pipeline/observe/still-blind.js'
import { blind, failed, observation, passed, skipped } from '../results/samples.js'

const FILE = blind('live.test.js', { whole: true })
const unnamed = make => make('', { suite: '' })

test.each([
  ['is gone', [passed('a'), blind('b')], [passed('a'), passed('c')], ['b']],
  ['is skipped now', [blind('b')], [skipped('b')], ['b']],
  ['was measured, and alone', [passed('a'), blind('b')], [failed('b')], []],
  ['is blind again', [blind('b')], [blind('b')], []],
  ['stood for a file whose tests now ran', [passed('a'), FILE], [passed('a'), passed('b')], []],
  ['stood for a file that is still absent', [passed('a'), FILE], [passed('a')], [FILE.name]],
  ['is missing from the totals', [unnamed(passed), unnamed(blind)], [unnamed(passed)], ['']],
  ['is among the totals', [unnamed(passed), unnamed(blind)], [unnamed(passed), unnamed(passed)], []],
])('a blind case that %s', (_, before, now, names) => {
  expect(stillBlind(observation(before), observation(now)).map(({ name }) => name)).toEqual(names)
})
