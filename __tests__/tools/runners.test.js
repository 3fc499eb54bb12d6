import { reasonsOf } from '../support/brief.js'
import { pipesOf, recorded, runsIn, tallied } from '../support/console.js'

const errorsIn = async name => (await recorded(name)).flatMap(({ cases }) => cases.filter(found => found.trace))

test.each([
  ['jest--version-27-console', { name: 'cart › applies a discount', file: 'failing.test.js' }],
  ['vitest--version-1-console', { name: 'cart > applies a discount', file: 'failing.test.mjs' }],
  ['mocha--version-8-console', { name: 'applies a discount', suite: 'cart' }],
  ['node-test--node-20-mixed-spec', { name: 'applies a discount', suite: 'cart', file: 'failing.test.js', line: 6 }],
  [
    'playwright--mixed-failure-and-refused-console',
    { name: 'cart › applies a discount', file: 'failing.spec.js', line: 6 },
  ],
  ['bun--mixed-failure-and-refused', { name: 'cart > applies a discount', file: 'failing.test.js' }],
  ['deno--mixed-failure-and-refused', { name: 'cart ... applies a discount', file: 'failing.test.js', line: 7 }],
])('%s names a failure as the runner does, and keeps only its own error', async (name, facts) => {
  const failure = (await errorsIn(name)).find(found => found.name === facts.name)
  expect(failure).toMatchObject({ ...facts, outcome: 'failed', trace: expect.stringContaining('190') })
  expect(failure.trace).not.toMatch(/ECONNREFUSED|^\s*429 Too Many/m)
})

test.each([
  'jest--import-error',
  'vitest--import-error-console',
  'mocha--import-error-console',
  'node-test--import-error-spec',
  'node-test--import-error-tap',
  'playwright--import-error-console',
  'bun--import-error',
  'deno--import-error',
])('%s is one case for the whole file, with its cause', async name => {
  expect(await errorsIn(name)).toMatchObject([
    { whole: true, reason: 'not-built', message: expect.stringContaining('pdfkit') },
  ])
})

test.each(['vitest--beforeall-refused-console', 'mocha--before-hook-refused-console'])(
  'the hook in %s stands for its suite',
  async name => {
    expect(await errorsIn(name)).toMatchObject([{ whole: true, outcome: 'failed' }])
  },
)

test.each(['jest--flaky-retry', 'playwright--flaky-retry', 'playwright--flaky-retry-line-console'])(
  '%s marks the flaky test',
  async name => {
    const [{ cases }] = await recorded(name)
    expect(cases.filter(({ flaky }) => flaky)).toMatchObject([{ name: expect.stringContaining('settles') }])
  },
)

test.each(['jest--coverage-threshold', 'vitest--unhandled-rejection'])(
  '%s fails the run beside its cases',
  async name => {
    expect((await recorded(name))[0].otherCause).toMatch(/threshold|1 error/)
  },
)

test("Jest's recap of failing tests is not counted again", async () => {
  const [, stderr] = pipesOf('jest--version-27-console')
  const files = stderr.slice(0, stderr.search(/^.*Test Suites:/m))
  const [run] = await runsIn('', `${files}Summary of all failing tests\n${stderr}`)
  expect(tallied(run)).toBe('Jest: 2 failed, 1 blind, 3 passed')
})

test('a Vitest run whose worker died is incomplete', async () => {
  const [run] = await runsIn(pipesOf('vitest--flaky-retry')[0].replace('4 passed (4)', '2 passed (4)'))
  expect(reasonsOf(run)).toEqual(['incomplete'])
})

test("a home-made harness's ticks are no Mocha run", async () => {
  const runs = await runsIn('\n\n  ✔ starts\n  ✔ stops\n\n2 passed, 0 failed\n')
  expect(runs.map(({ format }) => format)).not.toContain('Mocha')
})
