// A report of any size in each format. One case in a hundred fails.
import { closeSync, openSync, writeFileSync } from 'node:fs'

const json = JSON.stringify
const MESSAGE = 'AssertionError: expected 41 to equal 42'
const TRACE = `${MESSAGE}\n    at check (lib/ledger.js:12:5)\n    at run (lib/ledger.js:40:9)`

/** `head` and `tail` take the number of cases, and `row` takes one case. */
const format = (head, row, tail = () => '', separator = '\n') => ({
  head: typeof head === 'string' ? () => head : head,
  row,
  tail: typeof tail === 'string' ? () => tail : tail,
  separator,
})
const list = (head, row, tail) => format(head, found => json(row(found)), tail, ',\n')
const lines = (head, rows, tail) =>
  format(
    head,
    found =>
      rows(found)
        .map(row => json(row))
        .join('\n'),
    tail,
  )

export const REPORTS = {
  'JUnit XML': format(
    '<testsuites><testsuite name="ledger">',
    ({ name, suite, ok }) =>
      `<testcase classname="${suite}" name="${name}" time="0.01">${ok ? '' : `<failure message="${MESSAGE}">${TRACE}</failure>`}</testcase>`,
    '</testsuite></testsuites>',
  ),
  TRX: format(
    '<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>',
    ({ id, name, suite, ok }) =>
      `<UnitTestResult testId="${id}" testName="${suite}.${name}" duration="00:00:00.01" outcome="${ok ? 'Passed' : 'Failed'}">${ok ? '' : `<Output><ErrorInfo><Message>${MESSAGE}</Message></ErrorInfo></Output>`}</UnitTestResult>`,
    '</Results><ResultSummary outcome="Failed"/></TestRun>',
  ),
  NUnit: format(
    '<test-run><test-suite type="TestFixture" name="ledger">',
    ({ name, suite, ok }) =>
      `<test-case name="${name}" classname="${suite}" duration="0.01" result="${ok ? 'Passed' : 'Failed'}">${ok ? '' : `<failure><message>${MESSAGE}</message></failure>`}</test-case>`,
    '</test-suite></test-run>',
  ),
  'xUnit.net': format(
    '<assemblies><assembly name="ledger.dll"><collection>',
    ({ name, suite, ok }) =>
      `<test name="${name}" type="${suite}" time="0.01" result="${ok ? 'Pass' : 'Fail'}">${ok ? '' : `<failure><message>${MESSAGE}</message></failure>`}</test>`,
    '</collection></assembly></assemblies>',
  ),
  TAP: format(
    count => `TAP version 14\n1..${count}\n`,
    ({ id, name, ok }) => (ok ? `ok ${id} - ${name}` : `not ok ${id} - ${name}\n# ${MESSAGE}`),
    '\n',
  ),
  'go test -json': lines(
    '',
    ({ id, ok }) =>
      [
        { Action: 'run' },
        { Action: 'output', Output: ok ? `=== RUN   Test${id}\n` : '    a_test.go:9: got 41, want 42\n' },
        { Action: ok ? 'pass' : 'fail' },
      ].map(event => ({ ...event, Package: 'ledger', Test: `Test${id}` })),
    [{ Action: 'output', Output: 'FAIL\n' }, { Action: 'fail' }]
      .map(event => `\n${json({ ...event, Package: 'ledger' })}`)
      .join(''),
  ),
  'Dart JSON': lines(
    `${json({ type: 'start', protocolVersion: '0.1.1', time: 0 })}\n${json({ type: 'suite', suite: { id: 0, path: 'test/a_test.dart' } })}\n`,
    ({ id, name, ok }) => [
      { type: 'testStart', test: { id, name, suiteID: 0, groupIDs: [] } },
      ...(ok ? [] : [{ type: 'error', testID: id, error: MESSAGE, isFailure: true }]),
      { type: 'testDone', testID: id, result: ok ? 'success' : 'failure', hidden: false, skipped: false },
    ],
    `\n${json({ type: 'done', success: false })}\n`,
  ),
  'Mocha JSON': list(
    '{"stats":{},"pending":[],"failures":[],"passes":[',
    ({ name, suite }) => ({ title: name, fullTitle: `${suite} ${name}`, file: 'test/a.js', duration: 1, err: {} }),
    ']}',
  ),
  'RSpec JSON': list(
    '{"examples":[',
    ({ name, suite, ok }) => ({
      description: name,
      full_description: `${suite} ${name}`,
      status: ok ? 'passed' : 'failed',
      file_path: './spec/a_spec.rb',
      ...(!ok && { exception: { class: 'RuntimeError', message: MESSAGE } }),
    }),
    count => `],"summary":{"example_count":${count}}}`,
  ),
  CTRF: list(
    '{"reportFormat":"CTRF","results":{"tool":{"name":"x"},"tests":[',
    ({ name, suite, ok }) => ({
      name,
      suite,
      status: ok ? 'passed' : 'failed',
      duration: 1,
      ...(!ok && { message: MESSAGE }),
    }),
    ']}}',
  ),
  'Jest JSON': list(
    count => `{"numTotalTests":${count},"testResults":[{"name":"a.test.js","status":"failed","assertionResults":[`,
    ({ name, suite, ok }) => ({
      ancestorTitles: [suite],
      title: name,
      fullName: `${suite} ${name}`,
      status: ok ? 'passed' : 'failed',
      failureMessages: ok ? [] : [TRACE],
    }),
    ']}]}',
  ),
  promptfoo: list(
    '{"results":{"stats":{"successes":0,"failures":0,"tokenUsage":{}},"results":[',
    ({ id, name, ok }) => ({
      testIdx: id,
      promptIdx: 0,
      testCase: { description: name },
      success: ok,
      failureReason: ok ? 0 : 1,
      score: Number(ok),
      gradingResult: { pass: ok, componentResults: [{ pass: ok, reason: MESSAGE }] },
    }),
    ']}}',
  ),
  'Inspect AI': list(
    count =>
      `{"version":2,"status":"success","eval":{"task":"ledger","model":"m","run_id":"r"},"plan":{},"stats":{},"results":{"total_samples":${count},"completed_samples":${count}},"samples":[`,
    ({ id, ok }) => ({ id, epoch: 1, scores: { match: { value: ok ? 'C' : 'I' } } }),
    ']}',
  ),
  'Home-made JSON': list('{"results":[', ({ name, suite, ok }) => ({ name, suite, pass: ok }), ']}'),
  'Home-made JSON Lines': lines('', ({ name, suite, ok }) => [{ name, suite, pass: ok }]),
  CSV: format('name,suite,pass\n', ({ name, suite, ok }) => `${name},${suite},${ok}`, '\n'),
  YAML: format('results:\n', ({ name, suite, ok }) => `  - name: ${name}\n    suite: ${suite}\n    pass: ${ok}`, '\n'),
}

export const CONSOLES = {
  'pytest -v': format(
    count => `${'='.repeat(20)} test session starts ${'='.repeat(20)}\ncollected ${count} items\n\n`,
    ({ id, suite }) => `tests/${suite}.py::test_${id} PASSED [ 50%]`,
    count => `\n\n${'='.repeat(20)} ${count} passed in 9.00s ${'='.repeat(20)}\n`,
  ),
  'go test -v': format(
    '',
    ({ id }) => `=== RUN   Test${id}\n--- PASS: Test${id} (0.00s)`,
    '\nPASS\nok  \texample.com/ledger\t0.2s\n',
  ),
  'cargo test': format(
    count => `\nrunning ${count} tests\n`,
    ({ id }) => `test ledger::case_${id} ... ok`,
    count =>
      `\n\ntest result: ok. ${count} passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.10s\n`,
  ),
  'Shell harness': format(
    '',
    ({ name }) => `  ok    ${name}`,
    count => `\n${count} passed, 0 failed\n`,
  ),
}

/** Long answers make the rows about 500 bytes each. */
export const EVAL_ROWS = lines('', ({ id, name, ok }) => [
  {
    id,
    name,
    pass: ok,
    latency_ms: 812,
    output: `Entry ${id}. ${'The ledger balances at the end of the day. '.repeat(10)}`,
  },
])

export const withLogs = ({ row, ...rest }) => ({
  ...rest,
  row: found =>
    row(found).replace(
      '</testcase>',
      `<system-out>${'posted entry to the ledger\n'.repeat(11)}</system-out></testcase>`,
    ),
})

/** Returns the file's size in megabytes. */
export function writeReport(path, { head, row, tail, separator }, count) {
  const file = openSync(path, 'w')
  let bytes = 0
  const write = text => {
    writeFileSync(file, text)
    bytes += text.length
  }
  write(head(count))
  for (let start = 0; start < count; start += 10_000) {
    const ids = Array.from({ length: Math.min(10_000, count - start) }, (_, offset) => start + offset + 1)
    const rows = ids.map(id =>
      row({ id, name: `balances entry ${id}`, suite: `Ledger${Math.floor(id / 200)}`, ok: id % 100 !== 0 }),
    )
    write((start ? separator : '') + rows.join(separator))
  }
  write(tail(count))
  closeSync(file)
  return bytes / 1e6
}
