import type { SkippedCase } from '../../model/case.js'
import type { Observation } from '../../model/observation.js'
import type { Result } from '../../model/result.js'
import { testFilesOf } from '../../model/test-files.js'
import type { Context } from '../context.js'
import type { Entry } from '../survey.js'
import { naming } from './notes.js'
import { number, plural } from './numbers.js'

/** `118 of 121 test files measured`, and the others. Absent where the run does not show its files. */
export function fileCountOf({ observations }: Result): { sentence: string; notRun: string[] } | undefined {
  const { measured, notRun, unknown, hidesFiles } = testFilesOf(observations)
  if (hidesFiles || !measured.length || (unknown.length > 0 && !notRun.length)) return undefined
  const all = measured.length + notRun.length + unknown.length
  const doubt = unknown.length ? ` The run does not show whether it ran ${number(unknown.length)} of the rest.` : ''
  return { sentence: `${number(measured.length)} of ${plural(all, 'test file')} measured.${doubt}`, notRun }
}

/** For a terminal, which has no room for the lists. */
export function testFileNotes(result: Result, { code }: Context): string[] {
  const { sentence = '', notRun = [] } = fileCountOf(result) ?? {}
  const skipped = skippedEverywhere(result.observations).map(({ item }) => item.name)
  return [
    notRun.length ? `${sentence} Not run${naming(notRun, path => code(path))}.` : sentence,
    skipped.length ? `Every leg skipped ${plural(skipped.length, 'test')}${naming(skipped, name => code(name))}.` : '',
  ]
}

/** Another leg may have run on Windows. */
const portable = (suite: string): string => suite.replaceAll('\\', '/')

/** The named tests that were skipped wherever they came up, where several results were merged. */
export function skippedEverywhere(observations: Observation[]): Entry<SkippedCase>[] {
  const legs = observations.filter(({ cases }) => cases.length > 0)
  if (legs.length < 2) return []
  const keyOf = (suite: string, name: string): string => `${portable(suite)}\n${name}`
  const skipped = new Map<string, Entry<SkippedCase>>()
  for (const from of legs)
    for (const item of from.cases)
      if (item.outcome === 'skipped' && item.name) skipped.set(keyOf(item.suite, item.name), { item, from, times: 1 })
  if (!skipped.size) return []

  // A leg that only counts its passes may have run any test of that suite that it does not list as skipped.
  for (const { cases } of legs) {
    const [counted, ownSkips] = [new Set<string>(), new Set<string>()]
    for (const { outcome, suite, name } of cases) {
      if (outcome === 'skipped') ownSkips.add(keyOf(suite, name))
      else if (name) skipped.delete(keyOf(suite, name))
      else counted.add(portable(suite))
    }
    for (const [key, { item }] of counted.size ? skipped : [])
      if (!ownSkips.has(key) && (counted.has('') || counted.has(portable(item.suite)))) skipped.delete(key)
  }
  return [...skipped.values()]
}
