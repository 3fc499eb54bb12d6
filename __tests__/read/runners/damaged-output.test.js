// Damages real output of the Go, Rust, TAP and build-tool runners, whose readers keep state from line to line.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { Unreadable } from '../../../src/model/unreadable.js'
import { readers as buildTools } from '../../../src/read/runners/build-tools/index.js'
import { readers as go } from '../../../src/read/runners/go/index.js'
import { readers as rust } from '../../../src/read/runners/rust/index.js'
import { readers as tap } from '../../../src/read/runners/tap/index.js'
import { ROOT } from '../../support/gate.js'
import { outputOf } from '../../support/output.js'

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

test.each([
  ['Go', go, /^go/],
  ['Rust', rust, /^(cargo|nextest)--/],
  ['TAP', tap, /^(tap|bats|prove)--/],
  ['build-tool', buildTools, /^(ctest|bazel)--/],
])('%s readers give well-formed runs for spliced recordings with lines missing', (_, readers, runners) => {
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
    { seed: 4, numRuns: 400 },
  )
})
