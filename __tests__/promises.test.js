// The seven promises of docs/verdicts.md, as seeded properties.
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gate } from '../src/pipeline/gate.js'
import { judge } from '../src/judge/judge.js'
import { DEFAULT_RULES } from '../src/judge/rules.js'
import { isAllowable, REASON_IDS } from '../src/model/reasons.js'
import { createContext } from '../src/present/context.js'
import { outputsOf } from '../src/present/outputs.js'
import { renderSummary } from '../src/present/summary/summary.js'
import { renderTerminal } from '../src/present/terminal.js'
import { parseSettings } from '../src/settings/parse.js'
import { ROOT, runAction, workspace } from './support/gate.js'
import { gateInProcess } from './support/in-process.js'
import { failing, passing, skipping, suite } from './support/junit.js'
import { observation, some } from './support/observations.js'

const holds = (property, numRuns = 300) => fc.assert(property, { seed: 20270101, numRuns })
const casesOf = (outcomes, minLength = 0) =>
  fc
    .array(
      fc.tuple(
        fc.constantFrom(...outcomes),
        fc.record({ score: fc.integer({ min: 0, max: 100 }), whole: fc.boolean() }),
      ),
      { minLength, maxLength: 20 },
    )
    .map(rows => rows.flatMap(([outcome, facts]) => some(1, outcome, facts)))
const testcases = fc.array(
  fc.constantFrom(
    passing('adds'),
    passing('sums'),
    failing('rounds'),
    failing('pays', 'Error: read ECONNRESET'),
    skipping('prints'),
  ),
  { maxLength: 5 },
)

const hostIn = root => ({ env: {}, root, job: 'test', masked: new Set(), cancel: new AbortController().signal })
const gated = (files, reports) => gateInProcess({ reports }, { files })

test('1. under default settings, a command that exits non-zero never gives a green step', () =>
  holds(
    fc.asyncProperty(
      testcases,
      fc.oneof(fc.constantFrom(1, 2, 5, 124, 127, 137), fc.integer({ min: 1, max: 255 })),
      async (cases, code) => {
        const scores = JSON.stringify([{ name: 'a', score: 1 }])
        const files = { 'ready.txt': cases.length ? suite(passing('totals'), ...cases) : scores }
        const inputs = { run: `cat ready.txt > report.xml; exit ${code}`, shell: 'bash', reports: 'report.xml' }
        expect((await gateInProcess(inputs, { files })).judgement.blocks).toBe(true)
      },
    ),
    25,
  ))

test('2. relabelling cases between failed and blind never makes a pass', () =>
  holds(
    fc.property(casesOf(['passed', 'skipped']), casesOf(['failed', 'blind'], 1), (good, bad) => {
      const flipped = bad.flatMap(({ outcome, whole }) => some(1, outcome === 'failed' ? 'blind' : 'failed', { whole }))
      for (const red of [bad, flipped])
        expect(judge([observation([...good, ...red])], undefined, DEFAULT_RULES).blocks).toBe(true)
    }),
  ))

const outputsFor = observations => outputsOf({ observations, judgement: judge(observations, undefined, DEFAULT_RULES) })

test('3. when everything was measured, the pass rate and the score are the plain ones', () =>
  holds(
    fc.property(casesOf(['passed', 'failed'], 1), cases => {
      const outputs = outputsFor([observation(cases)])
      expect(Number(outputs['pass-rate'])).toBeCloseTo(
        cases.filter(({ outcome }) => outcome === 'passed').length / cases.length,
        3,
      )
      expect(Number(outputs.score)).toBeCloseTo(cases.reduce((sum, { score }) => sum + score, 0) / cases.length, 1)
    }),
  ))

test('4. when nothing was measured, the verdict is not pass, and no pass rate or score appears', () =>
  holds(
    fc.asyncProperty(
      casesOf(['blind', 'skipped']),
      fc.subarray(REASON_IDS.filter(isAllowable)),
      fc.bigInt(0n, 100n),
      async (cases, allowed, numerator) => {
        const observations = [observation(cases)]
        const rules = { allowBlind: allowed.map(reason => ({ reason })), minPassRate: { numerator, denominator: 100n } }
        const result = { name: 'test', observations, judgement: judge(observations, undefined, rules) }
        const context = await createContext(result, hostIn(ROOT))
        expect(outputsOf(result)).toMatchObject({ verdict: 'blind', 'pass-rate': '', score: '' })
        expect(renderSummary(result, context, 65_000) + renderTerminal(result, context, false)).not.toMatch(
          /pass rate|score|NaN|all passed/i,
        )
      },
    ),
  ))

test.each([
  'tests/pytest--healthy/files/report.xml',
  'evals/promptfoo--all-pass/files/results.json',
  'evals/scenarios--passed-without-calls-json/files/scenarios.json',
])('5. %s cut short before its closing token never passes', async path => {
  const whole = Buffer.from(readFileSync(join(ROOT, '__tests__/recordings', path), 'utf8').trimEnd())
  expect((await gated({ report: whole }, 'report')).judgement.counts.passed).toBeGreaterThan(0)
  const nearTheEnd = fc.integer({ min: whole.length - 40, max: whole.length - 1 })
  await holds(
    fc.asyncProperty(fc.oneof(fc.nat(whole.length - 1), nearTheEnd), async length => {
      expect((await gated({ report: whole.subarray(0, length) }, 'report')).judgement).toMatchObject({
        verdict: 'blind',
        reasons: ['unreadable-report'],
      })
    }),
    80,
  )
})

test('6. the result does not depend on the order of the report files', () =>
  holds(
    fc.asyncProperty(fc.array(testcases, { minLength: 2, maxLength: 4 }), async reports => {
      const outputsIn = async order => {
        const files = Object.fromEntries(order.map((cases, index) => [`${index}.xml`, suite(...cases)]))
        return outputsOf(await gated(files, Object.keys(files).join('\n')))
      }
      expect(await outputsIn(reports.toReversed())).toEqual(await outputsIn(reports))
    }),
    40,
  ))

describe('7', () => {
  test('a crash of the gate is blind, whatever is allowed', () =>
    holds(
      fc.asyncProperty(fc.oneof(fc.string(), fc.string().map(Error)), async thrown => {
        const settings = await parseSettings(
          { run: 'true', 'allow-blind': REASON_IDS.filter(isAllowable).join(', ') },
          ROOT,
        )
        const broken = Object.defineProperty(hostIn(ROOT), 'env', {
          get() {
            throw thrown
          },
        })
        expect((await gate(settings, broken)).judgement).toMatchObject({
          verdict: 'blind',
          blocks: true,
          reasons: ['gate-error'],
        })
      }),
      20,
    ))

  test('a result file that can no longer be written is a gate error', async () => {
    const cwd = workspace()
    const { exitCode, outputs, log } = await runAction(
      { run: 'echo > taken', 'result-file': 'taken/result.json' },
      { cwd },
    )
    expect([exitCode, outputs.reasons]).toEqual([2, 'gate-error'])
    expect(log).not.toMatch(/^\s+at /m)
  })

  test('a failed call to GitHub never changes the verdict', () =>
    // Together, since each waits between its tries.
    Promise.all(
      fc
        .sample(fc.tuple(testcases, fc.constantFrom('check', 'status')), { seed: 20270101, numRuns: 3 })
        .map(async ([cases, publish]) => {
          const cwd = workspace({ 'report.xml': suite(...cases) })
          const plain = await runAction({ reports: 'report.xml' }, { cwd })
          const unreachable = await runAction({ reports: 'report.xml', publish, token: 'test-token' }, { cwd })
          expect([unreachable.exitCode, unreachable.outputs]).toEqual([plain.exitCode, plain.outputs])
        }),
    ))
})
