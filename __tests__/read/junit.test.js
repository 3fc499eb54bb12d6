import { readDocument } from '../../src/read/reports/read-document.js'
import { failing, passing, suite } from '../support/junit.js'
import { OPTIONS } from '../support/options.js'

const read = async xml => (await readDocument(Buffer.from(xml), OPTIONS))[0]
const only = async testcase => (await read(`<testsuite name="shop">${testcase}</testsuite>`)).cases[0]

describe('a file as people save it', () => {
  const xml = suite(passing('crée'), failing('règle', 'où ?'))
  const declared = encoding => `<?xml version="1.0" encoding="${encoding}"?>\n${xml}`
  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${declared('UTF-8')}`)],
    ['UTF-16', Buffer.from(`\ufeff${declared('UTF-8')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${declared('UTF-16')}`, 'utf16le').swap16()],
    ['UTF-8 that is declared UTF-16', Buffer.from(declared('UTF-16'))],
    ['Latin-1', Buffer.from(declared('ISO-8859-1'), 'latin1')],
    ['CRLF and blank lines', Buffer.from(`\r\n\r\n${xml.replaceAll('><', '>\r\n<')}\r\n`)],
    ['single quotes', Buffer.from(xml.replaceAll('"', "'"))],
    ['a namespace prefix', Buffer.from(xml.replace(/<(\/?)/g, '<$1j:'))],
  ])('%s', async (_, bytes) => expect(await read(bytes)).toEqual(await read(xml)))
})

test.each([
  ['short', 'a &lt; b', 'a < b'],
  ['long', `a &amp;lt; b\r\n${'at frame\r\n'.repeat(40)}`, `a &lt; b\n${'at frame\n'.repeat(40)}`.trim()],
  ['in CDATA', '<![CDATA[a &lt; <b>]]>', 'a &lt; <b>'],
  ['in CDATA that quotes a tag', `<![CDATA[<error>${'x'.repeat(200)}]]>`, `<error>${'x'.repeat(200)}`],
])('a trace that is %s keeps its text', async (_, raw, trace) => {
  expect(await only(`<testcase name="a"><failure message="m">${raw}</failure></testcase>`)).toMatchObject({
    outcome: 'failed',
    trace,
  })
})

test.each([
  ['<testcase name="a" status="failed"/>', { outcome: 'failed' }],
  ['<testcase name="a"><skipped/><failure message="m"/></testcase>', { outcome: 'failed' }],
  ['<testcase name="a"><skipped type="pytest.xfail" message="known"/></testcase>', { outcome: 'passed' }],
  ['<testcase name="a"><skipped type="pytest.xfail" message="[NOTRUN] crashes"/></testcase>', { outcome: 'skipped' }],
  [
    '<testcase name="a" status="notrun"><skipped message="Unable to find executable"/></testcase>',
    { outcome: 'blind', reason: 'missing-tool' },
  ],
  ['<testcase name="a" status="notrun"><skipped message="Required Files Missing"/></testcase>', { outcome: 'failed' }],
  ['<testcase name="a"><skipped message="test name does not match pattern"/></testcase>', { filtered: true }],
  [
    '<testcase name="a"><error message="collection failure">E ImportError</error></testcase>',
    { outcome: 'blind', reason: 'not-built', whole: true },
  ],
  [
    '<testcase name="a" status="fail"><failure message="total was 3"/><system-out>refused</system-out></testcase>',
    { message: 'total was 3', trace: '' },
  ],
  ['<testcase name="initializationError"><error message="m"/></testcase>', { outcome: 'failed', whole: true }],
  ['<testcase name="a"><failure message="503" type="AssertionError"/></testcase>', { message: 'AssertionError: 503' }],
])('%s', async (testcase, expected) => expect(await only(testcase)).toMatchObject(expected))

test("a failure in one suite does not account for another's header", async () => {
  const { findings } = await read(
    `<testsuites>${suite(failing('a'))}<testsuite name="cart" errors="1">${passing('b')}</testsuite></testsuites>`,
  )
  expect(findings).toMatchObject([{ reason: 'contradiction' }])
})

test("jest-junit's todo is no pass", async () => {
  const { cases } = await read(
    '<testsuites name="jest tests"><testsuite tests="1"><testcase name="a" time="0.1"/><testcase name="b" time="0"/></testsuite></testsuites>',
  )
  expect(cases.map(({ outcome }) => outcome)).toEqual(['passed', 'skipped'])
})

test("jest-junit's failed hook is no test, and makes no pass a todo", async () => {
  const hook =
    '<testcase name=" Test execution failure: hooks"><failure>{"stack":"TypeError: x\\n at y"}</failure></testcase>'
  const { cases } = await read(
    `<testsuites name="jest tests"><testsuite tests="1"><testcase name="a" time="0"/>${hook}</testsuite></testsuites>`,
  )
  expect(cases).toMatchObject([{ outcome: 'passed' }, { whole: true, message: 'TypeError: x' }])
})

test("pytest's failure and teardown error are one case", async () => {
  const { cases, findings } = await read(
    `<testsuite name="pytest" tests="2">${failing('a')}${failing('a', 'failed on teardown with "OSError"')}</testsuite>`,
  )
  expect([cases.length, findings]).toEqual([1, []])
})

const reasonsIn = async xml => (await read(xml)).findings.map(({ reason }) => reason)
const outcomesIn = async xml => (await read(xml)).cases.map(({ outcome }) => outcome)

test.each([
  ['><Failure/>', 'failed'],
  ['><failed/>', 'failed'],
  ['><failures><failure/></failures>', 'failed'],
  ['><failures/>', 'passed'],
  [' failures="1">', 'failed'],
  [' failures="0" status="run">', 'passed'],
  [' status="timed_out">', 'failed'],
  [' result="Interrupted">', 'failed'],
  ['><aborted/>', 'skipped'],
  ['><skip/>', 'skipped'],
  [' ignored="true">', 'skipped'],
  [' status="NotExecuted">', 'skipped'],
  ['><system-out><error>quoted</error></system-out>', 'passed'],
])('<testcase%s is %s', async (rest, outcome) => {
  expect(await only(`<testcase name="a"${rest}</testcase>`)).toMatchObject({ outcome })
})

test.each([
  ['<error message="refused"/><failure message="total was 3"/>', 'total was 3'],
  ['<error type="java.net.ConnectException"/>', 'java.net.ConnectException'],
  ['<error><message>refused</message></error>', 'refused'],
  ['<skipped message="Test skipped">no key</skipped>', 'no key'],
])('%s says %s', async (inner, message) => {
  expect(await only(`<testcase name="a">${inner}</testcase>`)).toMatchObject({ message })
})

test("go-junit-report's package that did not build is blind", async () => {
  const testcase = '<testcase name="[build failed]"><error message="Build error">undefined: x</error></testcase>'
  expect(await only(testcase)).toMatchObject({ outcome: 'blind', reason: 'not-built' })
})

test.each([
  `<testrun>${suite(failing('a'))}</testrun>`,
  `<testsuites><group>${suite(failing('a'))}</group></testsuites>`,
  `<testsuite><testcases>${failing('a')}</testcases></testsuite>`,
  `<testsuite><testcase name="parent">${failing('a')}</testcase></testsuite>`,
])('no wrapper hides a failure: %s', async xml => expect(await outcomesIn(xml)).toEqual(['failed']))

test('a suite that was skipped as a whole keeps its reason', async () => {
  expect(await only('<skipped message="no key"/>')).toMatchObject({ outcome: 'skipped', message: 'no key' })
})

test.each([
  ['', 'tests="1,001"', ['incomplete']],
  ['tests="0"', 'tests="3"', ['incomplete']],
  ['', 'failures="1" errors="-1"', ['contradiction']],
  ['', 'failed="1"', ['contradiction']],
  ['', 'tests="" failures="NaN"', []],
  ['', 'tests="2" ignored="1"', []],
  ['tests="2" skipped="0"', 'tests="2" skipped="1"', []],
  ['name="Mocha Tests" tests="1"', 'tests="3"', []],
  ['name="pytest tests"', 'name="pytest" tests="4"', []],
  ['', 'tests="4" doctest_version="2.4.9"', []],
])('one passing case under the headers [%s] and [%s] gives %j', async (outer, inner, reasons) => {
  expect(await reasonsIn(`<testsuites ${outer}><testsuite ${inner}>${passing('a')}</testsuite></testsuites>`)).toEqual(
    reasons,
  )
})

test.each([
  ['Mocha', '', { deselected: 2, findings: [] }],
  ['Cypress', 'file="a.cy.js"', { deselected: 0, findings: [{ reason: 'incomplete' }] }],
])('tests that are missing from a green report of %s', async (_, file, expected) => {
  const suites = `<testsuite name="Root Suite" ${file}/><testsuite tests="3">${passing('a')}</testsuite>`
  expect(await read(`<testsuites tests="3">${suites}</testsuites>`)).toMatchObject(expected)
})

test("Pester's count of assertions is always 0, and is not believed", async () => {
  const { cases } = await read(
    '<testsuites name="Pester"><testsuite><testcase name="a" assertions="0"/></testsuite></testsuites>',
  )
  expect(cases).toEqual([{ outcome: 'passed', name: 'a', suite: '' }])
})

test('namesakes on different lines are no attempts', async () => {
  const { failedThenPassed } = await read(
    '<testsuite><testcase name="a" line="3"><failure/></testcase><testcase name="a" line="9"/></testsuite>',
  )
  expect(failedThenPassed).toEqual([])
})
