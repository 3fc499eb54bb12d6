import { existsSync, readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import { readConsole } from '../../src/read/read-console.js'
import { Script } from '../../src/read/console/script.js'
import { logsAmong } from '../../src/reconcile/logs.js'
import { outputOf } from './output.js'
import { OPTIONS } from './options.js'

/** The runs in what a command printed, through every reader. */
export const runsIn = (stdout, stderr) => readConsole(outputOf(stdout, stderr), OPTIONS)

/** The same, without those that are only a test's log. */
export async function realRunsIn(stdout, stderr) {
  const runs = await runsIn(stdout, stderr)
  const logs = logsAmong(runs, [], new Script('', outputOf(stdout, stderr)))
  return runs.filter(run => !logs.has(run))
}

/** A recorded test run's two pipes, without colours. */
export const pipesOf = name =>
  ['stdout.txt', 'stderr.txt']
    .map(file => new URL(`../recordings/tests/${name}/${file}`, import.meta.url))
    .map(url => (existsSync(url) ? stripVTControlCharacters(readFileSync(url, 'utf8')) : ''))

export const recorded = name => realRunsIn(...pipesOf(name))

/** A run in one line, such as `Jest: 1 failed, 3 passed`. */
export function tallied({ format, cases, finished }) {
  const counts = ['failed', 'blind', 'passed', 'skipped'].map(kind => [
    cases.filter(({ outcome }) => outcome === kind).length,
    kind,
  ])
  const words = counts.filter(([times]) => times > 0).map(pair => pair.join(' '))
  return `${format}: ${[...words, ...(finished ? [] : ['unfinished'])].join(', ')}`
}
