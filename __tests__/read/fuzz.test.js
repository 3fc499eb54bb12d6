// Seeded mutations of every recording and fixture. A reader may refuse one, but may not crash or hang.
import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { classify } from '../../src/classify/classify.js'
import { readConsole } from '../../src/read/read-console.js'
import { Unreadable } from '../../src/model/unreadable.js'
import { readDocument } from '../../src/read/reports/read-document.js'
import { ROOT } from '../support/gate.js'
import { outputOf } from '../support/output.js'
import { OPTIONS } from '../support/options.js'

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000)

const paths = ['recordings', 'fixtures']
  .flatMap(folder => readdirSync(join(ROOT, '__tests__', folder), { recursive: true, withFileTypes: true }))
  .filter(entry => entry.isFile() && entry.name !== 'case.json')
  .map(entry => join(entry.parentPath, entry.name))
  .sort()
const isPipe = path => /^std(out|err)\.txt$/.test(basename(path))

const VALUES = ['null', '[]', '{}', '-1', '1e999', '""', '"__proto__"', '[null]', 'true', '99999']
const place = fc.noBias(fc.nat(1_000_000))

/** Each takes the text, cut in two at a random place, and a number to choose by. */
const MUTATIONS = [
  head => head,
  (_, tail) => tail,
  (head, tail, choice) => head + tail.slice(choice % 200),
  (head, tail) => head + tail.replace(/\n.*/, ''),
  (head, tail) => head + tail.replace(/\n.*/, '$&$&'),
  (head, tail) => tail + head,
  (head, tail, choice) => head + String.fromCharCode(choice % 256) + tail.slice(1),
  (head, tail, choice) => head + tail.replace(/\d+/, VALUES[choice % VALUES.length]),
  (head, tail, choice) =>
    head + tail.replace(/: ?(?:"[^"\\]*"|\[[^[\]]*\]|\{[^{}]*\}|\w+)/, `: ${VALUES[choice % VALUES.length]}`),
  (head, tail, choice) => head + tail.slice(0, 1 + (choice % 4)).repeat(4000) + tail,
]
const mutations = fc.array(fc.tuple(fc.constantFrom(...MUTATIONS), place, place), { minLength: 1, maxLength: 3 })

function mutated(path, steps) {
  const text = steps.reduce(
    (before, [mutate, at, choice]) => {
      const cut = at % (before.length + 1)
      return mutate(before.slice(0, cut), before.slice(cut), choice)
    },
    readFileSync(path, 'latin1'),
  )
  return Buffer.from(text, 'latin1')
}

const survives = (samples, read) =>
  fc.assert(
    fc.asyncProperty(fc.noBias(fc.constantFrom(...samples)), mutations, async (path, steps) => {
      const bytes = mutated(path, steps)
      const readings = await read(bytes).catch(error => (error instanceof Unreadable ? [] : Promise.reject(error)))
      const { groups } = classify(
        readings.map(({ cases = [] }) => cases),
        outputOf(bytes),
        OPTIONS,
      )
      const isSound = ({ name, suite, outcome, message }) =>
        typeof name === 'string' &&
        typeof suite === 'string' &&
        (/passed|skipped/.test(outcome) || typeof message === 'string')
      expect(groups.flat().filter(found => !isSound(found))).toEqual([])
    }),
    { seed: 20270101, numRuns: RUNS, endOnFailure: true },
  )

test(
  'report readers',
  () =>
    survives(
      paths.filter(path => !isPipe(path)),
      bytes => readDocument(bytes, OPTIONS),
    ),
  RUNS * 50,
)

test('console readers', () => survives(paths.filter(isPipe), bytes => readConsole(outputOf(bytes), OPTIONS)), RUNS * 50)
