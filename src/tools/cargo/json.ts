import { lineRunner } from '../../read/console/line-runner.js'
import type { ReadCase } from '../../read/reading.js'
import { PanicLog } from '../languages/rust-panic.js'

const START = /^\{ "type": "suite", "event": "started", /

/** The harness under `--format json`, one run a binary. A line may be cut at the limit, so none is parsed whole. */
export const cargoJson = lineRunner({
  format: 'cargo test',
  exitCodes: { failure: [101] },
  signature: START,
  opens: START,
  rules: [
    {
      on: /^\{ "type": "test", "name": "(.*?)", "event": "(ok|failed|ignored)"(.*)/,
      then: (run, [, name = '', event, rest = '']) => run.add(caseOf(name, event, rest)),
    },
    {
      on: /^\{ "type": "suite", "event": "\w+", "passed": (\d+), "failed": (\d+), "ignored": (\d+)/,
      then: (run, [, passed, failed, skipped]) =>
        run.finish({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) }),
    },
  ],
})

function caseOf(name: string, event: string | undefined, rest: string): ReadCase {
  const field = (key: string): string =>
    (new RegExp(`"${key}": "((?:\\\\.|[^\\\\"])*)`).exec(rest)?.[1] ?? '').replace(/\\(["\\n])/g, (_, mark: string) =>
      mark === 'n' ? '\n' : mark,
    )
  if (event === 'ok') return { outcome: 'passed', name, suite: '' }
  if (event === 'ignored') return { outcome: 'skipped', name, suite: '', message: field('message') }
  const log = new PanicLog()
  // The harness's own message is the note that it would print.
  for (const text of `${field('stdout')}\nnote: ${field('message')}`.split('\n')) if (text !== 'note: ') log.add(text)
  return log.caseFor(name, '', field('message'))
}
