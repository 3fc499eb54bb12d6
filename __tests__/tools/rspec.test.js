import { rspec } from '../../src/tools/rspec/console.js'
import { brief, reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'

const FINISHED = 'Finished in 1 minute 2.5 seconds (files took 0.1 seconds to load)'
const read = (...lines) => rspec.read(outputOf(lines.join('\n')))

test('quoted source is no part of an error', () => {
  const source = ['Failure/Error:', '  stub("Connection refused")', '  call', '']
  const body = [...source, '  expected 1', '# ./spec/a_spec.rb:4:in `x`'].map(line => `     ${line}`)
  const [run] = read('Failures:', '  1) A calls', ...body, FINISHED, '1 example, 1 failure')
  expect(run.cases).toMatchObject([{ name: 'A calls', message: 'expected 1', line: 4, certain: true }])
  expect(run.cases[0].trace).not.toContain('refused')
})

test("the total that parallel_tests adds to each process's summary is not counted again", () => {
  const runs = read(FINISHED, '1 example, 0 failures', FINISHED, '1 example, 0 failures', '', '2 examples, 0 failures')
  expect(runs.flatMap(brief)).toHaveLength(2)
})

test('a failing summary that an example prints may be its log', () => {
  const runs = read(FINISHED, '3 examples, 1 failure', '.', FINISHED, '1 example, 0 failures')
  expect(runs.map(({ mayBeLog }) => mayBeLog)).toEqual([true, false])
})

test.each([
  ['..', ['incomplete']],
  ['...', []],
  ['log.more\n..', []],
])('three examples after the progress %j', (progress, reasons) => {
  expect(reasonsOf(read(progress, '', FINISHED, '3 examples, 0 failures')[0])).toEqual(reasons)
})

test("SimpleCov's floor is a cause beside the examples", () => {
  const floor = 'Line coverage (80.00%) is below the expected minimum coverage (90.00%).'
  expect(rspec.read(outputOf(`${FINISHED}\n1 example, 0 failures`, floor))[0].otherCause).toBe(floor)
})
