import { xunit } from '../../src/tools/xunit/report.js'
import { brief, reasonsOf } from '../support/brief.js'
import { rootOf } from '../support/xml-root.js'

const read = xml => xunit.read(rootOf(xml))
const FAILURE = '<failure exception-type="System.IO.IOException"><message>locked</message></failure>'

test('reads tests, and errors that belong to none', () => {
  const reading = read(`<assemblies><assembly total="3" failed="1" not-run="1" errors="1">
    <errors><error type="test-class-cleanup" name="Shop.Cart">${FAILURE}</error></errors>
    <collection>
      <test name="Shop.Cart.A" type="Shop.Cart" result="Fail" source-file="Cart.cs" source-line="7">${FAILURE}</test>
      <test name="Shop.Cart.B" type="Shop.Cart" result="Pass"/>
      <test name="Shop.Cart.C" type="Shop.Cart" result="NotRun"/>
    </collection></assembly></assemblies>`)
  expect(brief(reading)).toEqual([
    'failed Shop.Cart/A',
    'failed Shop.Cart/test-class-cleanup',
    'passed Shop.Cart/B',
    'skipped Shop.Cart/C',
  ])
  expect(reading.cases[0]).toMatchObject({ file: 'Cart.cs', line: 7, trace: 'System.IO.IOException : locked' })
  expect(reasonsOf(reading)).toEqual([])
})

test('version 1 nests a reason in a message', () => {
  const skip = '<test name="A" result="Skip"><reason><message>no key</message></reason></test>'
  expect(read(`<assembly total="1"><class>${skip}</class></assembly>`).cases).toMatchObject([{ message: 'no key' }])
})

test('each assembly is checked against its own header', () => {
  const assembly = total => `<assembly total="${total}"><collection><test result="Pass"/></collection></assembly>`
  expect(reasonsOf(read(`<assemblies>${assembly(0)}${assembly(2)}</assemblies>`))).toEqual(['incomplete'])
})

test("Maven's assembly descriptor is not a report", () => {
  expect(xunit.recognises(rootOf('<assembly><id>bin</id></assembly>'))).toBe(false)
})
