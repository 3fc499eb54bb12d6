import { Unreadable } from '../../src/model/unreadable.js'
import { readDocument } from '../../src/read/reports/read-document.js'
import { failing, passing, suite } from '../support/junit.js'
import { OPTIONS } from '../support/options.js'

const outcomes = async text =>
  (await readDocument(Buffer.from(text), OPTIONS))[0].cases.map(({ outcome, trace }) => trace || outcome)

test.each(['expected: <1> but was: <2>', 'at Object.<anonymous> (a.js:1:1)', 'a < b'])(
  'a raw %j in a failure is text',
  async trace => {
    expect(await outcomes(suite(`<testcase name="a"><failure>${trace}</failure></testcase>`, passing('b')))).toEqual([
      trace,
      'passed',
    ])
  },
)

test.each(['\n> shop@1.0.0 test\n> mocha -R xunit\n\n', '[INFO] starting\n', '{"level":"info"}\n'])(
  '%j before the document is passed over',
  async banner => {
    expect(await outcomes(banner + suite(passing('a')))).toEqual(['passed'])
  },
)

test.each([
  [
    'stray quotes that would swallow a failure',
    suite('<testcase name="6" pipe"/>', failing('b'), '<testcase name="8" pipe"/>'),
  ],
  ['a document that lost its start', `ailure/></testcase><testcase name="a"/></testsuite>\n${suite(passing('b'))}`],
  ['a second document cut after its declaration', `${suite(passing('a'))}\n<?xml version="1.0"?>\n`],
  ['a failure that never closes', suite('<testcase name="a"><failure>a < b</testcase>', passing('b'))],
])('%s is refused', (_, text) => expect(outcomes(text)).rejects.toThrow(Unreadable))
