import { repeatedReports } from '../../src/reconcile/repeated-reports.js'

const passed = name => ({ name, suite: '', outcome: 'passed' })
const report = (path, format, ...cases) => ({ path, reading: { format, cases, isSparse: format === 'JUnit XML' } })
const repeatedIn = (...reports) => [...repeatedReports(reports)].map(({ path }) => path)
const junit = report('junit.xml', 'JUnit XML', passed('cart adds'), passed('cart rounds'))
const inCart = name => ({ ...passed(name), suite: 'cart' })

test('of one run in two formats, JUnit gives way in either order', () => {
  const json = report('results.json', 'Jest JSON', inCart('adds'), inCart('rounds'))
  expect([repeatedIn(junit, json), repeatedIn(json, junit)]).toEqual([['junit.xml'], ['junit.xml']])
})

test.each([
  ['the same format', report('b.xml', 'JUnit XML', passed('cart adds'), passed('cart rounds'))],
  ['another test', report('b.json', 'Jest JSON', inCart('adds'), inCart('ships'))],
  ['another outcome', report('b.json', 'Jest JSON', inCart('adds'), { ...inCart('rounds'), outcome: 'failed' })],
])('a report with %s is another run', (_, other) => expect(repeatedIn(junit, other)).toEqual([]))
