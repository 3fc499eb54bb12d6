// Damages real output of the Go, Rust, TAP and build-tool runners, whose readers keep state from line to line.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { Unreadable } from '../../src/model/unreadable.js'
import { TOOLS } from '../../src/tools/index.js'
import { ROOT } from '../support/gate.js'
import { outputOf } from '../support/output.js'

const RECORDINGS = join(ROOT, '__tests__/recordings/tests')

const linesOf = runners =>
  readdirSync(RECORDINGS)
    .filter(folder => runners.test(folder))
    .map(folder =>
      ['stdout.txt', 'stderr.txt'].flatMap(pipe => readFileSync(join(RECORDINGS, folder, pipe), 'utf8').split('\n')),
    )

function runsOf(reader, output) {
  try {
    return reader.read(output)
  } catch (error) {
    if (error instanceof Unreadable) return []
    throw error
  }
}

const withConsoles = TOOLS.filter(({ consoles }) => consoles)

test.each([
  ['Go', /^go/],
  ['Rust', /^(cargo|nextest)--/],
  ['TAP', /^(tap|bats|prove)--/],
  ['build tools', /^(ctest|bazel)--/],
])('every reader gives well-formed runs for spliced recordings of %s with lines missing', (_, runners) => {
  const readers = withConsoles.flatMap(({ consoles }) => consoles)
  const damaged = fc.constantFrom(...linesOf(runners)).chain(lines => fc.subarray(lines))
  fc.assert(
    fc.property(fc.array(damaged, { maxLength: 3 }), parts => {
      const output = outputOf(parts.flat().join('\n'))
      for (const { cases, spans } of readers.flatMap(reader => runsOf(reader, output))) {
        expect(spans.filter(({ first, last }) => first > last)).toEqual([])
        expect(cases.filter(({ name, suite }) => typeof name !== 'string' || typeof suite !== 'string')).toEqual([])
        expect(cases.filter(({ outcome, message }) => outcome === 'failed' && message === undefined)).toEqual([])
      }
    }),
    { seed: 4, numRuns: 100 },
  )
})
