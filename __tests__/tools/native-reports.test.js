import { readReport, outcomes } from '../support/read-report.js'

test.each([
  ['Boost.Test', '<TestLog><TestSuite name="a"><TestCase name="b"/></TestSuite></TestLog>', '--logger=JUNIT'],
  ['Boost.Test', '<TestResult><TestSuite name="a" result="failed"/></TestResult>', '--logger=JUNIT'],
  ['Catch2', '<Catch2TestRun name="t"><TestCase name="a"/></Catch2TestRun>', '-r junit'],
  ['Catch2', '<Catch name="t"><Group name="t"/></Catch>', '-r junit'],
  ['doctest', '<doctest binary="t"><TestSuite><TestCase name="a"/></TestSuite></doctest>', '-r=junit'],
  ['CUnit', '<CUNIT_TEST_RUN_REPORT><CUNIT_HEADER/></CUNIT_TEST_RUN_REPORT>', 'junit_xml'],
  ['QTest', '<TestCase name="t"><TestFunction name="a"><Incident type="fail"/></TestFunction></TestCase>', 'junitxml'],
  ['ctest', '<Site><Testing><Test Status="failed"/></Testing></Site>', '--output-junit'],
  ['GoogleTest', '{"tests":1,"failures":1,"disabled":0,"testsuites":[]}', '--gtest_output=xml'],
  ['xcresult', '{"testNodes":[{"name":"a","result":"Failed"}]}', '--report junit'],
  ['meson', '{"name":"a","result":"FAIL","starttime":1,"returncode":1}\n', 'testlog.junit.xml'],
])("%s's own report is refused with its flag", (_, report, flag) => expect(readReport(report)).rejects.toThrow(flag))

test.each([
  '<testsuites><group><check result="failed"/></group></testsuites>',
  '<testsuite name="a"><test name="b" status="failed"/></testsuite>',
  '<TestRun><Outcome>Failed</Outcome></TestRun>',
  '<testsuites><testsuite name="a"><test status="failed"/></testsuite></testsuites>',
])('a known root with unknown contents is not read as empty: %s', xml =>
  expect(readReport(xml)).rejects.toThrow('no report in a format'),
)

test('CppUnit tells a failed check from an error', async () => {
  const failed = (type, message) =>
    `<FailedTest><Name>Cart::sums</Name><FailureType>${type}</FailureType><Location><File>cart.cc</File><Line>7</Line></Location><Message>${message}</Message></FailedTest>`
  const { cases } = await readReport(
    `<TestRun><FailedTests>${failed('Assertion', 'assertion failed')}${failed('Error', 'uncaught exception\n- Connection refused')}</FailedTests><SuccessfulTests><Test><Name>Cart::adds</Name></Test></SuccessfulTests></TestRun>`,
  )
  expect(cases).toMatchObject([
    { outcome: 'failed', suite: 'Cart', name: 'sums', file: 'cart.cc', line: 7, certain: true },
    { outcome: 'failed', message: 'uncaught exception: Connection refused', certain: false },
    { outcome: 'passed', name: 'adds' },
  ])
})

test("libcheck's errors and failures both fail", async () => {
  const tests = ['success', 'failure', 'error'].map(result => `<test result="${result}"><id>a</id></test>`).join('')
  const reading = await readReport(`<testsuites><suite><title>Cart</title>${tests}</suite></testsuites>`)
  expect(outcomes(reading)).toEqual(['passed', 'failed', 'failed'])
})

test('TestNG counts a retried test once, and a hook only if it failed', async () => {
  const { cases } = await readReport(`<testng-results><suite><test><class name="Cart">
    <test-method name="open" status="PASS" is-config="true"/>
    <test-method name="sums" status="SKIP" retried="true"/>
    <test-method name="sums" status="PASS"/>
    <test-method name="close" status="FAIL" is-config="true"/>
  </class></test></suite></testng-results>`)
  expect(cases).toMatchObject([
    { outcome: 'passed', name: 'sums', flaky: true },
    { outcome: 'failed', name: 'close', whole: true },
  ])
})

test('in a TRX that failed, NotRunnable is a failure', async () => {
  const trx = outcome =>
    `<TestRun><Results><UnitTestResult testName="a" outcome="NotRunnable"/></Results><ResultSummary outcome="${outcome}"/></TestRun>`
  expect(outcomes(await readReport(trx('Failed')))).toEqual(['failed'])
  expect(outcomes(await readReport(trx('Completed')))).toEqual(['skipped'])
})

test("Ginkgo 2's JUnit report lists hooks that are no specs", async () => {
  const { cases } = await readReport(`<testsuites><testsuite name="Calc" tests="2">
    <properties><property name="SuiteSucceeded" value="true"/></properties>
    <testcase name="[BeforeSuite]" status="passed"/>
    <testcase name="[It] adds" status="skipped"><skipped message="skipped - slow"/></testcase>
  </testsuite></testsuites>`)
  expect(cases).toMatchObject([{ outcome: 'skipped', name: 'adds' }])
})
