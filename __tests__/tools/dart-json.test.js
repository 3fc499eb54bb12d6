import { dartJson } from '../../src/tools/dart/json.js'
import { brief, reasonsOf } from '../support/brief.js'

const OPENING = [
  { type: 'start', protocolVersion: '0.1.1' },
  { type: 'suite', suite: { id: 0, path: 'a_test.dart' } },
]
const start = (id, name, metadata) => ({ type: 'testStart', test: { id, name, suiteID: 0, metadata } })
const end = (testID, result, more) => ({ type: 'testDone', testID, result, ...more })
const error = (testID, text) => ({ type: 'error', testID, error: text, stackTrace: 'a_test.dart 4:1  main' })
const done = success => ({ type: 'done', success })
const read = (...events) => dartJson.read([...OPENING, ...events])
const passing = [start(1, 'adds'), end(1, 'success')]

test('hidden tests do not count, and a skip keeps its reason', () => {
  const loading = [start(2, 'loading a_test.dart'), end(2, 'success', { hidden: true })]
  const skip = [start(3, 'asks', { skipReason: 'no key' }), end(3, 'success', { skipped: true })]
  const reading = read(...loading, ...passing, ...skip, done(true))
  expect(brief(reading)).toEqual(['passed a_test.dart/adds', 'skipped a_test.dart/asks'])
  expect(reading.cases[1].message).toBe('no key')
})

test.each([
  ['loading a_test.dart', { outcome: 'blind', reason: 'not-built', whole: true }],
  ['Cart (setUpAll)', { outcome: 'failed', whole: true }],
  ['loading the cart', { outcome: 'failed', message: 'bad' }],
])('an error in "%s"', (name, expected) => {
  expect(read(start(1, name), error(1, 'bad'), end(1, 'error'), done(false)).cases).toMatchObject([expected])
})

test('an error before a pass was retried, and one after it is a failure', () => {
  const [begin, finish] = passing
  expect(read(begin, error(1, 'bad'), finish).cases).toMatchObject([{ outcome: 'passed', flaky: true }])
  expect(read(begin, finish, error(1, 'bad')).cases).toMatchObject([{ outcome: 'failed' }])
})

test("a widget test's error is the one that Flutter printed", () => {
  const message =
    '══╡ EXCEPTION CAUGHT BY FLUTTER TEST FRAMEWORK ╞══\nThe following TestFailure was thrown:\nExpected: 1'
  const events = [start(1, 'draws'), { type: 'print', testID: 1, message }, error(1, 'Test failed.'), end(1, 'error')]
  expect(read(...events).cases[0].message).toBe('Expected: 1')
})

test.each([
  [[], ['incomplete']],
  [[done(null)], ['incomplete']],
  [[done(false)], ['contradiction']],
  [[done(true)], []],
])('a run that ends with %j', (ending, reasons) => {
  expect(reasonsOf(read(...passing, ...ending))).toEqual(reasons)
})

test('runs in one file do not share ids', () => {
  expect(read(...passing, done(true), ...OPENING, ...passing, done(true)).cases).toHaveLength(2)
})

test("is told by its first event, past Flutter's daemon", () => {
  expect([[[{ event: 'x' }], ...OPENING], [{ type: 'start' }]].map(dartJson.recognises)).toEqual([true, false])
})
