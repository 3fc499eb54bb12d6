import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { failedFile, errorFrom, placeIn, type ReadCase } from '../../read/reading.js'

export const HOOK = /\((?:setUp|tearDown)All\)$/
const PROGRESS = /^\d{2,}:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: (.*?) *$/
const LAST_WORDS = /^(?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.|No tests ran\.)$/

/** The `expanded` and `compact` reporters. */
export const dartProgress = lineRunner({
  format: 'dart test',
  exitCodes: { empty: [79] },
  signature: PROGRESS,
  countsWholes: true,
  own: () => ({ test: '' }),
  body: /^ {2}|^$/,
  rules: [
    {
      on: PROGRESS,
      starts: true,
      then(run, [, passed, skipped = 0, failed = 0, words = '']) {
        run.own.test = words
        run.body = undefined
        if (words.endsWith(' [E]')) run.entry(({ text }) => failure(words.slice(0, -4), text))
        if (LAST_WORDS.test(words))
          run.finish({ passed: Number(passed), skipped: Number(skipped), failed: Number(failed) })
      },
    },
    {
      on: /^ {2}Skip: (.*)/,
      then: (run, [, message]) => run.add({ outcome: 'skipped', ...named(run.own.test), message }),
    },
  ],
})

const GROUP = /^::group::(?:❌ (.*) \(failed(?: after test completion)?\)|\S{1,2} (.*) \(skipped\)|✅ Passing tests)$/
const TOTALS = /^(?:🎉 |::error::)(\d+) tests? passed(?:, (\d+) failed)?(?:, (\d+) skipped)?\.$/

/** The default reporter on GitHub Actions. */
export const dartGithub = lineRunner({
  format: 'dart test',
  exitCodes: { empty: [79] },
  signature: anyOf(GROUP, TOTALS),
  countsWholes: true,
  rules: [
    { on: GROUP, starts: true, then: openGroup },
    { on: /^::endgroup::$/, weak: true, then: run => run.enter('') },
    {
      on: TOTALS,
      starts: true,
      then: (run, [, passed, failed = 0, skipped = 0]) =>
        run.finish({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) }),
    },
  ],
})

function openGroup(run: OpenRun, [, failed, skipped]: string[]): void {
  if (failed) run.entry(({ text }) => failure(failed, text))
  if (skipped)
    run.entry(({ text }) => ({ outcome: 'skipped', ...named(skipped), message: text.replace(/^Skip: /, '') }))
}

function named(title: string): { name: string; suite: string; file?: string } {
  const [, file, name = title] = /^(\S+\.dart): (.*)/.exec(title) ?? []
  return { name, suite: file ?? '', file }
}

function failure(title: string, trace: string): ReadCase {
  const unloaded = /^loading (\S+)$/.exec(title)?.[1]
  if (unloaded) return failedFile(unloaded, errorFrom(trace))
  const facts = { ...named(title), ...errorFrom(trace), ...placeIn(trace, /^(\S+_test\.dart) (\d+):\d+ /m) }
  return { outcome: 'failed', ...facts, ...(HOOK.test(title) && { whole: true }) }
}
