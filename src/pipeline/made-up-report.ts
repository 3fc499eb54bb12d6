const CASES_IN_SUITE = 25

function bodyOf(index: number): string {
  if (index % CASES_IN_SUITE === 7) return '<skipped message="later"/>'
  if (index % 5) return ''
  const type = index ? 'AssertionError' : 'TypeError'
  const frames = '\n    at Object.&lt;anonymous&gt; (a.test.js:1:1)'.repeat(3)
  return `<failure message="expected ${index} to be 1" type="${type}">${type}: expected ${index} to be 1${frames}</failure>`
}

function suiteOf(suite: number): string {
  const cases = Array.from({ length: CASES_IN_SUITE }, (_, own) => {
    const index = suite * CASES_IN_SUITE + own
    return `  <testcase classname="a.B${suite}" name="does what case ${index} should" file="a${suite}.test.js" time="0.0${own % 10}">${bodyOf(index)}</testcase>\n`
  })
  return `<testsuite name="a.B${suite}" tests="${CASES_IN_SUITE}" skipped="1" time="1.5">\n${cases.join('')}</testsuite>\n`
}

/** A JUnit report with the usual kinds of case, for the warm-up. */
export const madeUpReport = (suite: number): Buffer =>
  Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>${suiteOf(suite)}</testsuites>`)
