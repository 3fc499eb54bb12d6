import { count } from '../../src/model/counts.js'
import { blind, failed, passed, resultOf, run, skipped, times } from './results.js'

const NO_CREDIT = 'Your credit balance is too low to access the Anthropic API.'
const FLOOR = 'Jest: Coverage for lines (71%) does not meet "global" threshold (80%)'
const REFUSED = 'connect ECONNREFUSED 127.0.0.1:5432'
const passing = (length, suite = '', more = {}) => times(length, n => passed(`case ${n}`, { suite, ...more }))
const network = { reason: 'network', evidence: REFUSED, cases: 2, allowLine: 'network: orders' }
const orders = times(2, n => blind(`saves order ${n}`, 'network', REFUSED, { suite: 'orders' }))
const jestFailure = (name, file, line, expected, received) => {
  const message = 'Error: expect(received).toBe(expected)'
  const frames = [
    `at Object.toBe (/home/runner/work/app/app/${file}:${line}:31)`,
    'at run (node_modules/jest-circus/run.js:9:1)',
  ]
  const trace = `${message}\n\nExpected: ${expected}\nReceived: ${received}\n    ${frames.join('\n    ')}`
  return failed(name, message, { suite: 'cart', trace })
}

/** The files that the scenes' failures point to. */
export const SCENE_FILES = { 'src/cart.test.js': '', 'pdf/pdf.go': '' }

export const SCENES = {
  pass: () =>
    resultOf('pass', {
      run: run('npm test', 0),
      cases: [
        ...passing(200, 'cart'),
        ...times(12, n => passed(`joins ${n}`, { suite: 'paths', seconds: n / 8 })),
        ...times(3, n => skipped(`drive ${n}`, { suite: 'paths', message: 'Windows only' })),
      ],
    }),

  fail: () =>
    resultOf(
      'fail',
      {
        run: run('npm run build\nnpm test', 1, 83),
        cases: [
          ...passing(17, 'cart'),
          jestFailure('applies a discount', 'src/cart.test.js', 14, 190, 100),
          jestFailure('rounds the tax', 'src/cart.test.js', 31, 19.99, 20),
          failed('parses a price', 'TypeError: price.trim is not a function', {
            suite: 'prices',
            file: 'gone.js',
            line: 3,
          }),
          ...orders,
          skipped('refunds', { suite: 'orders' }),
        ],
      },
      { causes: [{ ...network, allowLine: undefined }] },
    ),

  blind: () =>
    resultOf(
      'blind',
      { run: run('python evals/run.py', 1), cases: times(4, n => blind(`question ${n}`, 'credit', NO_CREDIT)) },
      { name: 'evals', causes: [{ reason: 'credit', evidence: NO_CREDIT, cases: 4, allowLine: 'credit' }] },
    ),

  'blind-allowed': () =>
    resultOf(
      'blind',
      { run: { ...run('pytest -k changed', 5), explainedBy: ['empty'] }, deselected: 40 },
      {
        causes: [{ reason: 'empty', evidence: 'collected 40 items / 40 deselected', allowed: true }],
        blocks: false,
        changedBy: ['allow-blind'],
        exitWaived: true,
      },
    ),

  'build-error': () => {
    const error = 'pdf/pdf.go:3:28: undefined: pages'
    const unbuilt = blind('acme/pdf', 'not-built', error, { suite: 'acme/pdf', whole: true, trace: error })
    return resultOf(
      'blind',
      { run: run('go test -v ./...', 1), cases: [...passing(255, 'acme/shop'), unbuilt] },
      { causes: [{ reason: 'not-built', evidence: error, cases: 1 }] },
    )
  },

  'not-enforced': () => ({ ...SCENES.blind(), unenforcedExit: 0 }),

  'gate-error': () =>
    resultOf('blind', {}, { causes: [{ reason: 'gate-error', evidence: 'ENOSPC: no space left on device' }] }),

  'unexplained-exit': () =>
    resultOf(
      'fail',
      { run: { ...run('jest --coverage', 1), excerpt: { kind: 'errors', text: FLOOR } }, cases: passing(8) },
      {
        causes: [{ reason: 'unexplained-exit', subject: 'test', evidence: `Exit code 1: ${FLOOR}` }],
      },
    ),

  'many-failures': () =>
    resultOf('fail', {
      run: run('npm test', 1, 4000),
      cases: [
        ...passing(1000, 'cart'),
        ...times(4999, n =>
          failed(`renders page ${n}`, 'ReferenceError: window is not defined', { suite: `pages ${n % 3}` }),
        ),
        jestFailure('applies a discount', 'src/cart.test.js', 14, 190, 100),
      ],
    }),

  'totals-only': () =>
    resultOf('fail', {
      run: run('./eval.sh', 0),
      sources: [{ format: 'totals', state: 'read', counts: count([]) }],
      cases: [...times(90, () => passed('')), ...times(6, () => failed('', ''))],
    }),

  threshold: () => {
    const search = [
      ...passing(3, 'search', { score: 90, weight: 10 }),
      failed('ranks by date', 'scored 40, below 60', { suite: 'search', score: 40, weight: 10 }),
    ]
    const triage = [
      ...passing(3, 'triage', { score: 100, weight: 10 }),
      blind('labels a bug', 'no-score', 'score: null', { suite: 'triage', weight: 30 }),
    ]
    return resultOf(
      'blind',
      {
        cases: [...search, ...triage],
        sources: [
          {
            path: 'scores.json',
            format: 'JSON',
            state: 'read',
            counts: count([...search, ...triage]),
            detail: 'score from `score`, weight from `weight`',
          },
        ],
      },
      {
        causes: [{ reason: 'no-score', evidence: 'score: null', cases: 1, allowLine: 'no-score: triage' }],
        threshold: { minPassRate: 0.8, range: [6 / 8, 7 / 8] },
        weakSuites: [{ suite: 'triage', verdict: 'blind', counts: count(triage) }],
        changedBy: ['min-pass-rate'],
      },
    )
  },

  notes: () => {
    const cases = [
      ...passing(20, 'cart'),
      passed('waits for the queue', { suite: 'queue', flaky: true }),
      ...times(4, n => passed(`stub ${n}`, { suite: 'queue', assertions: 0 })),
      skipped('prints', { suite: 'pdf' }),
    ]
    return resultOf(
      'pass',
      {
        run: run('./gradlew test', 0),
        cases,
        deselected: 1,
        sources: [
          { path: 'build/TEST-cart.xml', format: 'JUnit', state: 'cached', counts: count(cases) },
          { path: 'build/TEST-old.xml', format: 'JUnit', state: 'stale', counts: count([]) },
          { format: 'Gradle', state: 'confirms', counts: count([]) },
        ],
        warnings: [{ reason: 'missing-tool', evidence: 'jq: command not found', times: 2 }],
        hints: ['Plain `go test` hides skips: add `-v`.'],
        attempts: [{ counts: count([...passing(24), ...orders]), reasons: ['network'], seconds: 9, waitedSeconds: 5 }],
      },
      { comparison: { compared: false, why: 'the cache holds no earlier result' } },
    )
  },

  proofs: () =>
    resultOf(
      'blind',
      {
        run: run('npm run eval', 0),
        cases: passing(6),
        proofs: [
          { setting: 'control', line: './break-and-test.sh', holds: true, detail: '2 failed, 4 passed' },
          {
            setting: 'require',
            line: 'embed_calls > 0 || offline',
            holds: false,
            detail: 'embed_calls = 0, offline = false',
          },
          { setting: 'require-coverage', line: 'src/**', holds: true, detail: 'all 12 files ran' },
        ],
      },
      {
        causes: [
          {
            reason: 'unproven',
            subject: 'embed_calls > 0 || offline',
            evidence: 'embed_calls > 0 || offline does not hold',
            allowLine: 'unproven',
          },
        ],
      },
    ),

  baseline: () =>
    resultOf(
      'blind',
      { run: run('mocha', 0, 0.4), cases: [passed('adds'), skipped('divides')] },
      {
        causes: [{ reason: 'shrunk', evidence: '1 case measured, 4 in the baseline', allowLine: 'shrunk' }],
        comparison: {
          compared: true,
          before: count(passing(4)),
          newlyFailing: [],
          newlyBlind: [],
          newlySkipped: [skipped('divides')],
          vanished: [passed('subtracts'), passed('multiplies')],
          movedCounters: [
            { name: 'embed_calls', before: 40, after: 0 },
            { name: 'cost', before: 0.25 },
          ],
          seconds: { before: 61, after: 0.4 },
        },
      },
    ),

  regression: () => {
    const broken = times(5, n => failed(`refund ${n}`, 'The answer names no deadline', { suite: 'refunds' }))
    const cases = [...passing(50, 'orders'), ...passing(45, 'refunds'), ...broken]
    const evidence = 'Worse than 12 earlier runs: noise alone gives a run this bad under 0.1% of the time'
    return {
      ...resultOf(
        'fail',
        { run: run('npm run eval', 0), cases },
        { causes: [{ reason: 'regressed', evidence }], threshold: { minPassRate: 0, range: [0.95, 0.95] } },
      ),
      regression: {
        runs: 12,
        outdatedRuns: 0,
        cases: 100,
        change: { before: 1, after: 0.95, margin: 0.012 },
        chance: 0.00001,
        isWorse: true,
        smallestDrop: 0.03,
        suites: [{ name: 'refunds', before: 1, after: 0.9 }],
      },
      trend: {
        levels: [...Array(12).fill(1), 0.95],
        records: broken.map(({ suite, name }) => ({ suite, name, state: 'broke', passed: 12, runs: 12 })),
        hidden: [],
        scorers: [],
        spent: [{ name: 'cost', before: 1.2, after: 1.5 }],
      },
    }
  },

  'drill-failed': () =>
    resultOf(
      'fail',
      {
        run: run('pytest', 0),
        drill: { reason: 'credit', calls: 12 },
        cases: [passed('finds no anomaly'), passed('stays quiet'), failed('finds drift', 'assert False')],
      },
      { causes: [{ reason: 'drill-failed', evidence: 'The run came out fail' }] },
    ),

  'lost-calls': () => {
    const none = { lost: [], soft: 0, empty: 0, cutOff: 0, tokens: 0 }
    const chat = { address: 'api.openai.com/v1/chat/completions', model: 'small', requests: 363, answered: 360 }
    const embeddings = { address: 'api.openai.com/v1/embeddings', model: 'embedder', requests: 98, answered: 0 }
    const subject = 'api.openai.com/v1/embeddings embedder'
    const calls = {
      watched: ['Python'],
      unwatched: [{ runtime: 'Node', why: 'package.json uses Electron, which objects to NODE_OPTIONS' }],
      endpoints: [
        { ...none, ...chat, lost: [{ reason: 'rate-limit', requests: 2 }], empty: 1, cutOff: 4, tokens: 412_870 },
        { ...none, ...embeddings, lost: [{ reason: 'auth', requests: 98 }] },
      ],
      stayedGreen: ['test_drift', 'test_no_drift'],
    }
    const evidence = `0 of 98 requests to ${subject} answered: no valid key`
    const down = {
      reason: 'dependency-down',
      cause: 'auth',
      subject,
      evidence,
      allowLine: `dependency-down: ${subject}`,
    }
    return resultOf('blind', { run: run('pytest', 0), cases: passing(40), calls }, { causes: [down] })
  },

  'drill-passed': () =>
    resultOf('pass', {
      run: run('pytest', 1),
      drill: { reason: 'credit', calls: 2 },
      cases: [passed('parses the config'), ...times(2, n => blind(`question ${n}`, 'credit', NO_CREDIT))],
    }),

  'roll-up': () =>
    resultOf(
      'blind',
      { job: 'gate', needs: { lint: 'success', test: 'failure', e2e: 'skipped' } },
      {
        name: 'gate',
        merged: [
          { leg: 'ubuntu, 20', run: run('npm test', 0), cases: passing(40) },
          { leg: 'windows, 20', run: run('npm test', 1), cases: [...passing(38), ...orders] },
          { leg: 'macos, 20', run: run('npm test', 0), findings: [{ reason: 'empty', evidence: 'No tests found' }] },
        ],
        causes: [
          network,
          { reason: 'empty', evidence: 'No tests found', allowLine: 'empty' },
          { reason: 'job-skipped', subject: 'e2e', evidence: 'The job e2e was skipped', allowLine: 'job-skipped: e2e' },
        ],
      },
    ),
}
