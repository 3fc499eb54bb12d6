// Usage: npm run bench [-- SECTION [NAME_REGEX]]. Prints the tables of docs/speed.md.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { calls } from './calls.js'
import { ENTRY_POINTS, inFolder, measured, median, row, shown, table, timeNode } from './measure.js'
import { histories, regressions } from './regressions.js'
import { CONSOLES, EVAL_ROWS, REPORTS, withLogs, writeReport } from './reports.js'
import { repository } from './repository.js'
import { searches } from './searches.js'

const [section, pattern = ''] = process.argv.slice(2)
const chosen = entries => Object.entries(entries).filter(([name]) => RegExp(pattern, 'i').test(name))
const { action, cli } = ENTRY_POINTS
const JUNIT = REPORTS['JUnit XML']

async function formats(folder) {
  table('Formats, through the action', 'Format', '100,000 cases', '1,000,000 cases', 'Growth', 'MB a second')
  for (const [name, format] of chosen({ ...REPORTS, ...CONSOLES })) {
    const inputs = name in CONSOLES ? { run: 'cat report' } : { reports: 'report' }
    writeReport(join(folder, 'report'), format, 100_000)
    const small = await median(3, () => action(inputs, folder), measured(100_000))
    const size = writeReport(join(folder, 'report'), format, 1_000_000)
    const large = await median(1, () => action(inputs, folder), measured(1_000_000))
    row(
      name,
      shown(small),
      shown(large),
      `${(large.seconds / small.seconds).toFixed(1)}×`,
      (size / large.seconds).toFixed(0),
    )
  }
}

async function features(folder) {
  const report = { reports: 'report' }
  const settings = {
    'Read a report': report,
    'Run, and read its report': { run: 'cp report fresh', reports: 'fresh' },
    'Write a result file': { ...report, 'result-file': 'new.json' },
    'Merge a result file': { reports: 'old.json' },
    'Compare with a baseline': { ...report, baseline: 'old.json' },
    'Thresholds and allowances': {
      ...report,
      'min-pass-rate': '90%',
      'min-suite-pass-rate': '50%',
      'allow-blind': 'auth: live*',
    },
    'Own blind patterns': {
      run: 'cat report; cp report fresh',
      reports: 'fresh',
      'blind-patterns': 'credit: wallet \\w+ is empty',
    },
    'Required suites': { ...report, 'require-suites': 'Ledger*' },
    'A control': { run: 'cp report fresh', control: 'cp report fresh', reports: 'fresh' },
  }
  const cells = new Map(chosen(settings).map(([name]) => [name, []]))
  for (const count of [200, 200_000]) {
    writeReport(join(folder, 'report'), JUNIT, count)
    await cli({ ...report, 'result-file': 'old.json' }, folder)
    for (const [name, own] of cells) {
      for (const entry of [action, cli])
        own.push(shown(await median(3, () => entry(settings[name], folder), measured(count))))
    }
  }
  table('Features', 'Feature', '200 cases, action', '200, command line', '200,000, action', '200,000, command line')
  for (const [name, own] of cells) row(name, ...own)
}

async function volume(folder) {
  const PARSE_ONLY = "for (const line of require('fs').readFileSync('report', 'utf8').split('\\n')) JSON.parse(line)"
  const summary = 'echo; echo "1 passed, 0 failed"'
  const LOG_LINE = "'12:00:01 INFO worker-3 posted entry 4711 to the ledger in 12 ms'"
  const flood = (line, bytes) => `yes ${line} | head -c ${bytes} || true`
  const workloads = {
    '1 GB of output': () => ({
      run: `${flood(LOG_LINE, 1e9)}; ${summary}`,
    }),
    '200 MB amid 4 s of pauses': () => ({
      run: `for part in {1..20}; do ${flood(LOG_LINE, 1e7)}; sleep 0.2; done; ${summary}`,
    }),
    '200 MB in colour': () => ({
      run: `${flood("$'\\e[32mINFO\\e[0m \\e[2m12:00:01\\e[0m posted entry 4711 to the ledger in 12 ms'", 2e8)}; ${summary}`,
    }),
    '200 MB inside a pytest run': () => ({
      run: `echo '=== test session starts ==='; ${flood(LOG_LINE, 2e8)}; echo; echo '=== 1 passed in 9.00s ==='`,
    }),
    'One line of 200 MB': () => ({ run: `head -c 200000000 /dev/zero | tr '\\0' x; ${summary}` }),
    '200,000 JSON Lines rows, 100 MB': () => (
      writeReport(join(folder, 'report'), EVAL_ROWS, 200_000),
      { reports: 'report' }
    ),
    'A million cases with logs, 400 MB': () => (
      writeReport(join(folder, 'report'), withLogs(JUNIT), 1_000_000),
      { reports: 'report' }
    ),
  }
  table('Volume', 'Workload', 'Action', 'Command line')
  for (const [name, prepare] of chosen(workloads)) {
    const inputs = prepare()
    const expected = measured(inputs.run ? 1 : name.includes('JSON') ? 200_000 : 1_000_000)
    row(
      name,
      shown(await median(3, () => action(inputs, folder), expected)),
      shown(await median(3, () => cli(inputs, folder), expected)),
    )
    if (name.includes('JSON')) {
      writeFileSync(join(folder, 'parse.cjs'), PARSE_ONLY)
      row('Only `JSON.parse` of those rows', '', shown(await median(3, () => timeNode(['parse.cjs'], folder))))
    }
  }
}

for (const [name, run] of Object.entries({
  formats,
  features,
  volume,
  searches,
  repository,
  calls,
  histories,
  regressions,
}))
  if (!section || section === name) await inFolder(folder => run(folder, chosen))
