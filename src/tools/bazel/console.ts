import type { BlindCase } from '../../model/case.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { passagesIn } from '../../read/console/load-error.js'
import { ProgramLog } from '../../read/console/program-log.js'
import { anyOf, endedRun, type ConsoleReader, type ConsoleRun, type SyncReader } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { notBuilt } from '../../read/reading.js'
import { shows, type Output } from '../../text/output.js'
import { EXIT_CODES, resultsOf, type BazelTarget } from './targets.js'

const TARGET =
  /^(@{0,2}[\w.+~-]*\/\/\S*) +(\(cached\) |\(\d+\/\d+ cached\) )?(PASSED|FLAKY|FAILED TO BUILD|FAILED|TIMEOUT|SKIPPED|NO STATUS|INCOMPLETE|REMOTE FAILURE)\b/
const LOG_START = /^={20} Test output for (\S+?)(?: \(.*\))?:$/
const SUMMARY = /^Executed \d+ out of \d+ tests?: (.*)/
const NO_TESTS = /^ERROR: No test targets were found, yet testing was requested/
const NOT_BUILT = /^(?:(?:ERROR|FAILED): Build did NOT complete successfully|ERROR: Couldn't start the build)/

/** The first error of the build, with the compiler's words below it. */
function buildFailure(output: Output): BlindCase {
  const errors = passagesIn(output, /^ERROR: /, /^(?![A-Z]+: |Target |\[[\d,]+ \/ )/)
  const first = errors.find(({ span }) => span.pipe === 'stderr') ?? errors[0]
  return notBuilt('bazel build', { suite: '', message: '', ...first?.error.error })
}

/** Each target is one case. */
function targetsReader(unbuilt: () => BlindCase): SyncReader {
  return lineRunner({
    format: 'Bazel',
    exitCodes: EXIT_CODES,
    signature: SUMMARY,
    own: () => ({ logs: new Map<string, ProgramLog>(), targets: new Array<BazelTarget>() }),
    countsWholes: true,
    rules: [
      { on: /^={80}$/, in: 'log', weak: true, then: run => run.enter('') },
      {
        on: LOG_START,
        in: '',
        starts: true,
        weak: true,
        then(run, [, label = '']) {
          run.enter('log')
          run.own.logs.set(label, (run.body = new ProgramLog()))
        },
      },
      {
        on: TARGET,
        in: '',
        starts: true,
        weak: true,
        then: ({ own }, [, label = '', cached, status = '']) =>
          own.targets.push({ label, status, isCached: cached !== undefined, log: own.logs.get(label) }),
      },
      {
        on: SUMMARY,
        in: '',
        starts: true,
        // `--test_summary=terse` lists no target that passed.
        then: (run, [, counts = '']) =>
          run.finish({ passed: countsBeforeLabels(counts.replaceAll(' and ', ', '))('test passes', 'tests pass') }),
      },
    ],
    close: ({ own }) => resultsOf(own.targets, unbuilt),
  })
}

function read(output: Output): ConsoleRun[] {
  let failure: BlindCase | undefined
  const unbuilt = (): BlindCase => (failure ??= buildFailure(output))
  const runs = targetsReader(unbuilt).read(output)
  // A target that fails before it is built, or one that is no test, is in no list.
  const cases = !failure && shows(output, NOT_BUILT) ? [unbuilt()] : []
  if (cases.length > 0 || (runs.length === 0 && shows(output, NO_TESTS)))
    runs.push(endedRun('Bazel', [], { cases, exitCodes: EXIT_CODES }))
  return runs
}

export const bazel: ConsoleReader = { signature: anyOf(SUMMARY, NO_TESTS, NOT_BUILT), read }
