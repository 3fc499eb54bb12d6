import type { ConsoleReader } from '../../read/console/reader.js'
import { matchingLines } from '../../text/output.js'

const WARNING = /case\.py:\d+: RuntimeWarning: coroutine '(\w+\.test\w*)' was never awaited/

/** A plain `TestCase` passes an `async` test without running its body, under pytest too. Only a warning shows it. */
export const unawaitedTests: ConsoleReader = {
  signature: WARNING,
  read(output) {
    const [line = ''] = matchingLines(output, WARNING)
    const subject = WARNING.exec(line)?.[1]
    const evidence = 'An async test was never awaited, so its body did not run. Use IsolatedAsyncioTestCase'
    const findings = [{ reason: 'no-score' as const, evidence, subject }]
    return subject ? [{ format: 'unittest', cases: [], finished: true, spans: [], findings }] : []
  },
}
