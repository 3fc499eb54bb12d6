import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction, workspace } from '../support/gate.js'
import { failing, passing, suite } from '../support/junit.js'

const REFUSED = failing('pays', 'Error: connect ECONNREFUSED 127.0.0.1:5432')

/** Each attempt writes the next of `reports`. */
async function attempts(retries, ...reports) {
  const cwd = workspace(Object.fromEntries(reports.map((report, index) => [`attempt-${index + 1}`, report])))
  const run = 'echo >> tries; cat attempt-$(grep -c "" tries) > report.xml'
  const result = await runAction({ run, shell: 'bash', reports: 'report.xml', 'retry-blind': String(retries) }, { cwd })
  return { ...result, tries: readFileSync(join(cwd, 'tries'), 'utf8').length }
}

test.concurrent('a run that was blind for a passing reason runs again, and each attempt is shown', async () => {
  const { outputs, summary, tries } = await attempts(
    3,
    suite(passing('adds'), REFUSED),
    suite(passing('adds'), passing('pays')),
  )
  expect([outputs.verdict, outputs.total, tries]).toEqual(['pass', '2', 2])
  expect(summary).toMatch(/attempt[^]*network/i)
})

test.concurrent('the retries run out', async () => {
  const { outputs, tries } = await attempts(1, suite(REFUSED), suite(REFUSED))
  expect([outputs.verdict, tries]).toEqual(['blind', 2])
})

test.concurrent.each([
  ['a failed case', failing('rounds')],
  ['a reason that will not pass', failing('asks', 'Error: 400 Your credit balance is too low')],
])('%s ends the retries', async (_, other) => {
  expect((await attempts(3, suite(REFUSED, other))).tries).toBe(1)
})

test.concurrent('a last attempt that lacks the blind case leaves it blind', async () => {
  const { outputs, summary } = await attempts(1, suite(passing('adds'), REFUSED), suite(passing('adds')))
  expect(outputs).toMatchObject({ verdict: 'blind', blind: '1', reasons: 'network' })
  expect(summary).toContain('so they stay blind')
})
