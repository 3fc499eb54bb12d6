import fc from 'fast-check'
import { pipesOf, realRunsIn as runsIn, tallied } from '../../support/console.js'

const HEALTHY = {
  'pytest--healthy': 'pytest: 5 passed',
  'unittest--api-key-skips': 'unittest: 2 passed, 1 skipped',
  'jest--flaky-retry': 'Jest: 4 passed',
  'vitest--healthy-skips-todo': 'Vitest: 6 passed, 2 skipped',
  'mocha--trap-noisy-passing-logs-console': 'Mocha: 5 passed',
  'node-test--healthy-skip-failing-todo': 'node:test: 5 passed, 2 skipped',
  'node-test--healthy-nested-tap': 'node:test: 5 passed, 2 skipped',
  'playwright--healthy-skips': 'Playwright: 6 passed, 2 skipped',
  'bun--healthy': 'bun test: 3 passed, 2 skipped',
  'deno--healthy': 'deno test: 3 passed, 1 skipped',
}
const FAILING = {
  'pytest--quiet-refused-console': 'pytest: 2 failed, 2 passed',
  'unittest--assertion-failure': 'unittest: 1 failed, 3 passed',
  'jest--assertion-failure-console': 'Jest: 1 failed, 3 passed',
  'vitest--connection-refused': 'Vitest: 2 failed, 3 passed',
  'mocha--connection-refused-console': 'Mocha: 2 failed, 3 passed',
  'node-test--assertion-failure-spec': 'node:test: 1 failed, 3 passed',
  'playwright--trap-own-server-errors': 'Playwright: 3 failed, 1 passed',
  'bun--mixed-failure-and-refused': 'bun test: 2 failed, 3 passed',
  'deno--mixed-failure-and-refused': 'deno test: 2 failed, 3 passed',
}
const DIED = [
  'pytest--exit-zero-mid-run-console',
  'unittest--exit-zero-mid-run',
  'jest--exit-zero-mid-run',
  'vitest--sigkill',
  'mocha--exit-zero-mid-run-console',
  'bun--exit-zero-mid-run',
]
const ALL = { ...HEALTHY, ...FAILING }

const ended = text => (text && !text.endsWith('\n') ? `${text}\n` : text)
const SCRIPTS = {
  'on their own pipes': names => [0, 1].map(pipe => names.map(name => ended(pipesOf(name)[pipe])).join('')),
  'on one pipe': names => [names.flatMap(pipesOf).map(ended).join('')],
}

describe.each(Object.entries(SCRIPTS))('two runs %s', (_, script) => {
  test.each(Object.keys(ALL))('%s and any other are each counted once', async first => {
    for (const second of Object.keys(ALL)) {
      const runs = await runsIn(...script([first, second]))
      expect([second, runs.map(tallied).sort()]).toEqual([second, [ALL[first], ALL[second]].sort()])
    }
  })

  test.each(DIED)('no healthy run hides %s', async died => {
    for (const healthy of Object.keys(HEALTHY)) {
      for (const order of [
        [died, healthy],
        [healthy, died],
      ]) {
        const runs = await runsIn(...script(order))
        const shows = runs.some(
          ({ finished, findings = [] }) => !finished || findings.some(({ reason }) => reason === 'incomplete'),
        )
        expect([order, shows]).toEqual([order, true])
      }
    }
  })
})

test("another runner's whole output inside a run is a log", async () => {
  const [outer] = pipesOf('pytest--healthy')
  const [inner] = pipesOf('mocha--connection-refused-console')
  const runs = await runsIn(outer.replace(/^(?=-+ generated)/m, inner))
  expect(runs.map(tallied)).toEqual(['pytest: 5 passed'])
})

test('lines dropped or moved never crash a reader', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 8 })
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(ALL)), edits, async (name, moves) => {
    const lines = pipesOf(name).join('').split('\n')
    for (const [from, to, keeps] of moves) {
      const moved = lines.splice(from % lines.length, 1)
      if (keeps) lines.splice(to % lines.length, 0, ...moved)
    }
    for (const { cases } of await runsIn(lines.join('\n')))
      expect(cases.every(({ name }) => typeof name === 'string')).toBe(true)
  })
  await fc.assert(property, { seed: 4, numRuns: 300 })
})

test("a logged line of Mocha's summary adds no passes", async () => {
  const [spec] = pipesOf('node-test--healthy-skip-failing-todo')
  expect((await runsIn(`  2 passing (3ms)\n${spec}`)).map(tallied)).toEqual(['node:test: 5 passed, 2 skipped'])
})

test("Playwright's first line, logged by a test, starts no second run", async () => {
  const [list] = pipesOf('playwright--healthy-skips')
  const runs = await runsIn(list.replace(/✓.*\n/, '$&Running 3 tests using 1 worker\n'))
  expect(runs.map(tallied)).toEqual(['Playwright: 6 passed, 2 skipped'])
})

test("what Mocha's first test logs lies inside the run", async () => {
  const log = '--- FAIL: TestCart (0.00s)\n    cart_test.go:9: got 1\nFAIL\nFAIL\tshop\t0.002s\n  2 passing (3ms)\n'
  const runs = await runsIn(`\n\n${log}  ✔ adds\n\n  1 passing (2ms)\n\n`)
  expect(runs.map(tallied)).toEqual(['Mocha: 1 passed'])
})
