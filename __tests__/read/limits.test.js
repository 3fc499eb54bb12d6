import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS } from '../../src/model/limits.js'
import { runAction, workspace } from '../support/gate.js'
import { passing, suite } from '../support/junit.js'

/** Under a small heap: a limit that is found by running out of memory is none. */
const gate = (cwd, inputs = { reports: 'report' }) =>
  runAction(inputs, { cwd, env: { NODE_OPTIONS: '--max-old-space-size=100' } })

test('a report past the size limit is refused unread', async () => {
  const cwd = workspace({ report: '<testsuite>' })
  truncateSync(join(cwd, 'report'), LIMITS.reportBytes + 1)
  const { outputs, summary } = await gate(cwd)
  expect(outputs.reasons).toBe('unreadable-report')
  expect(summary).toContain('limit of 500 MB')
})

test.each([
  ['XML', `${'<testsuite>'.repeat(100_000)}${'</testsuite>'.repeat(100_000)}`],
  ['JSON', `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`],
])('%s that nests too deeply is refused', async (_, report) => {
  const { outputs, summary } = await gate(workspace({ report }))
  expect(outputs.reasons).toBe('unreadable-report')
  expect(summary).toMatch(/nest/)
})

test('a count past the limit is refused, in a header and on the console', async () => {
  const header = await gate(workspace({ report: '<testsuite tests="9000000000" skipped="9000000000"/>' }))
  const printed = await gate(workspace(), { run: 'echo "90000000 passed, 0 failed"' })
  for (const { outputs, summary } of [header, printed]) {
    expect(outputs.verdict).toBe('blind')
    expect(summary).toContain(`limit of ${LIMITS.cases}`)
  }
})

test('entities never expand, and never read a file', async () => {
  const levels = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`)
  const named = name => `<testsuite><testcase name="&${name};"><failure message="&${name};"/></testcase></testsuite>`
  const grown = await gate(
    workspace({ report: `<!DOCTYPE testsuite [<!ENTITY e0 "ha">${levels.join('')}]>${named('e12')}` }),
  )
  expect(grown.outputs.verdict).toBe('fail')
  expect(grown.summary).not.toContain('haha')

  const external = await gate(
    workspace({
      'notes.txt': 'private words',
      report: `<!DOCTYPE testsuite [<!ENTITY notes SYSTEM "notes.txt">]>${named('notes')}`,
    }),
  )
  expect(external.exitCode).not.toBe(0)
  expect(external.summary + external.log).not.toContain('private words')
})

test('a broken report is named, and the others still count', async () => {
  const { outputs, summary } = await gate(
    workspace({ 'a.xml': suite(passing('adds')), 'b.xml': '<testsuite><testcase/>' }),
    { reports: '*.xml' },
  )
  expect(outputs).toMatchObject({ verdict: 'blind', passed: '1' })
  expect(summary).toContain('b.xml: the XML is cut short')
})
