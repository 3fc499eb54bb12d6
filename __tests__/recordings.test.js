// Replays every recording through the pipeline in this process, and a sample through the built action.
import { jest } from '@jest/globals'
import fc from 'fast-check'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runAction } from './support/gate.js'
import { passing, suite } from './support/junit.js'
import { RECORDINGS, replayed } from './support/recordings.js'

let act
jest.unstable_mockModule('../src/run/execute.js', () => ({
  execute: async (command, settings) => act(command, settings),
  inTemporaryFolder: undefined,
}))
const { gateInProcess } = await import('./support/in-process.js')

function gated(recording, inputs) {
  act = (command, settings) => replayed(recording, command, settings)
  return gateInProcess({ run: './run', reports: recording.reports, ...recording.inputs, ...inputs })
}

/** A line for each source, finding, hint and case. Equal lines stand once, with their number. */
function readingOf({ observations }) {
  const lines = observations.flatMap(({ sources, findings, hints, cases }) => [
    ...sources.map(({ path = 'console', format, state }) => `${path}: ${format}, ${state}`),
    ...findings.map(({ reason, evidence }) => `${reason}: ${evidence}`),
    ...hints,
    ...cases
      .slice(0, 30)
      .map(({ outcome, reason = outcome, suite, name, line, message = '' }) =>
        [reason, suite, name, line, message.slice(0, 60)].filter(Boolean).join(' | '),
      ),
  ])
  const times = new Map()
  for (const line of lines) times.set(line, (times.get(line) ?? 0) + 1)
  return [...times]
    .map(([line, count]) => `${line.replace(/[\s\p{Cc}]+/gu, ' ')}${count > 1 ? ` ×${count}` : ''}`)
    .join('\n')
}

test.each(RECORDINGS)('$name', async recording => {
  const { verdict, reasons = [], ...counts } = recording.expect
  const result = await gated(recording)
  const { judgement } = result

  expect([verdict].flat()).toContain(judgement.verdict)
  expect(judgement.counts).toMatchObject(counts)
  expect(judgement.reasons).toEqual(expect.arrayContaining(reasons))
  expect(judgement.reasons).not.toContain('gate-error')
  expect(readingOf(result)).toMatchSnapshot()
})

describe('promise 8: a red run stays red beside a green one', () => {
  const isPlain = ({ reports, inputs, signal }) => !reports && !inputs && !signal
  const reds = RECORDINGS.filter(
    one => isPlain(one) && one.expect.verdict !== 'pass' && (one.expect.failed > 0 || one.expect.blind > 0),
  )
  const GREEN =
    '===== test session starts =====\ncollected 1 item\n\ntest_green.py . [100%]\n\n===== 1 passed in 0.01s =====\n'
  const arrangements = fc.record({
    isFirst: fc.boolean(),
    pipes: fc.constantFrom('its own', 'stdout', 'stderr'),
    hasReport: fc.boolean(),
    run: fc.constantFrom('./red || true\npytest', 'set +e; pytest; ./red; exit 0', './red & pytest & wait'),
  })

  test.each(reds.map((red, seed) => [red.name, red, seed]))('%s', async (_, red, seed) => {
    const [{ isFirst, pipes, hasReport, run }] = fc.sample(fc.noBias(arrangements), { seed, numRuns: 1 })
    const [out, err] = [red.stdout, red.stderr].map(bytes => bytes.toString().replace(/(?<=[^\n])$/, '\n'))
    const [stdout, stderr] = { 'its own': [out, err], stdout: [out + err, ''], stderr: ['', out + err] }[pipes]
    act = (command, settings) => {
      mkdirSync(join(settings.workingDirectory, 'out'))
      writeFileSync(join(settings.workingDirectory, 'out/green.xml'), suite(passing('test_green')))
      return replayed({ stdout: isFirst ? stdout + GREEN : GREEN + stdout, stderr, exitCode: 0 }, command, settings)
    }
    const { judgement } = await gateInProcess({ run, reports: hasReport ? 'out/green.xml' : '', 'watch-calls': 'off' })
    expect({ isFirst, pipes, hasReport, run, blocks: judgement.blocks }).toEqual({
      isFirst,
      pipes,
      hasReport,
      run,
      blocks: true,
    })
  })
})

// Windows has no signals to replay.
const sample = RECORDINGS.filter(({ signal }, index) => index % 60 === 0 && (!signal || process.platform !== 'win32'))

test.each(sample)(
  '$name, through the built action',
  async ({ folder, signal, exitCode, reports = '', inputs, expect: { verdict } }) => {
    const run = `exec sh "${join(ROOT, '__tests__/support/replay.sh')}" "${folder}" ${signal ?? exitCode}`
    const { outputs, summary, exitCode: code } = await runAction({ run, shell: 'bash', reports, ...inputs })
    expect([verdict].flat()).toContain(outputs.verdict)
    expect(code).toBe({ pass: 0, fail: 1, blind: 2 }[outputs.verdict])
    expect(summary).toMatch(new RegExp(outputs.verdict, 'i'))
  },
)
