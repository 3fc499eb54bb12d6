import { nunit } from '../../src/tools/nunit/tool.js'
import { brief, reasonsOf } from '../support/brief.js'
import { rootOf } from '../support/xml-root.js'

const read = xml => nunit.read(rootOf(xml))
const failure = text => `<failure><message>${text}</message><stack-trace>at Shop.Cart.Adds()</stack-trace></failure>`

test('version 3 gives errors and skip reasons, and a suite that only repeats them adds nothing', () => {
  const reading = read(`<test-run total="3" failed="1" result="Failed">
    <test-suite fullname="Shop.Cart" result="Failed" site="Child">${failure('One or more child tests had errors')}
      <test-case name="Adds" classname="Shop.Cart" result="Failed">${failure('Expected: 2')}</test-case>
      <test-case name="Asks" result="Skipped"><reason><message>no key</message></reason></test-case>
      <test-case name="Warns" result="Warning"/>
    </test-suite></test-run>`)
  expect(brief(reading)).toEqual(['failed Shop.Cart/Adds', 'passed Shop.Cart/Warns', 'skipped Shop.Cart/Asks'])
  expect(reading.cases).toMatchObject([{ trace: 'Expected: 2\nat Shop.Cart.Adds()' }, { message: 'no key' }, {}])
  expect(reasonsOf(reading)).toEqual([])
})

test('version 2 tells outcomes by `executed` and `success`', () => {
  const reading = read(`<test-results total="2"><test-suite name="Shop"><results>
    <test-case name="Shop.Cart.A" executed="True" success="True"/>
    <test-case name="Shop.Cart.B" executed="True" success="False"/>
    <test-case name="Shop.Cart.C" executed="False"/></results></test-suite></test-results>`)
  expect(brief(reading)).toEqual(['failed Shop.Cart/B', 'passed Shop.Cart/A', 'skipped Shop.Cart/C'])
})

test('a failed teardown over passing tests is a case', () => {
  const { cases } = read(`<test-run><test-suite name="Cart" result="Failed" site="TearDown">${failure('locked')}
    <test-case name="Adds" result="Passed"/></test-suite></test-run>`)
  expect(cases).toMatchObject([{ outcome: 'passed' }, { outcome: 'failed', whole: true, message: 'locked' }])
})

test.each([
  ['Could not load file or assembly', ['blind A.dll/A.dll']],
  ['No test fixtures were found.', []],
])('an assembly that cannot run: %s', (message, cases) => {
  const suite = `<test-suite type="Assembly" name="A.dll" runstate="NotRunnable" result="Failed">`
  expect(
    brief(read(`<test-run>${suite}<reason><message>${message}</message></reason></test-suite></test-run>`)),
  ).toEqual(cases)
})

test.each([
  ['result="Failed"', 'contradiction'],
  ['label="Cancelled"', 'incomplete'],
])('a run with %s over a passing test is %s', (attribute, reason) => {
  expect(reasonsOf(read(`<test-run total="1" ${attribute}><test-case result="Passed"/></test-run>`))).toEqual([reason])
})

test('an invalid fixture whose tests have no element leaves the run incomplete', () => {
  const reading = read(`<test-run total="1"><test-case name="Adds" result="Passed"/>
    <test-suite type="TestFixture" name="Tax" result="Failed" label="Invalid">${failure('no constructor')}
      <test-suite name="Rounds" result="Failed" label="Invalid" site="Parent">${failure('no constructor')}</test-suite>
    </test-suite></test-run>`)
  expect([brief(reading), reasonsOf(reading)]).toEqual([['passed /Adds'], ['incomplete']])
})

test("version 2's failed suite over a passing test is a contradiction", () => {
  const suite = '<test-suite result="Failure"><results><test-case result="Success"/></results></test-suite>'
  expect(reasonsOf(read(`<test-results total="1">${suite}</test-results>`))).toEqual(['contradiction'])
})
