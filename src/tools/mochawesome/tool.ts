import { incomplete } from '../../model/observation.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import type { Tool } from '../../read/tool.js'
import { at, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

const report: FormatOf<'json'> = {
  container: 'json',
  recognises: document =>
    numberOf(at(document, 'stats', 'testsRegistered')) !== undefined && Array.isArray(at(document, 'results')),
  read(document) {
    const count = (name: string): number | undefined => numberOf(at(document, 'stats', name))
    const all = records(at(document, 'results')).flatMap(suite => casesOf(suite, []))
    const { cases, findings } = checkDeclared(all, { total: count('passes'), failed: count('failures') })
    // Such tests are left by a failed hook, whose case stands for them, or by `--bail`.
    const notRun = count('skipped') ?? 0
    if (notRun > 0 && !cases.some(({ whole }) => whole) && cases.some(({ outcome }) => outcome === 'failed'))
      findings.push(incomplete(`${notRun} tests did not run after a failure`))
    return { format: 'mochawesome', cases, findings }
  },
}

function casesOf(suite: JsonRecord, parents: string[], outerFile?: string): ReadCase[] {
  const path = [...parents, stringOf(suite.title) ?? '']
  const file = stringOf(suite.fullFile) || outerFile
  const caseOf = (test: JsonRecord): ReadCase => {
    const facts = {
      name: stringOf(test.title) ?? '',
      suite: path.join(' ').trim(),
      file,
      seconds: secondsIn(test.duration, 1000),
    }
    if (test.fail !== true) return { ...facts, outcome: test.pass === true ? 'passed' : 'skipped' }
    const error = errorFromParts(stringOf(at(test.err, 'message')), stringOf(at(test.err, 'estack')))
    return { ...facts, outcome: 'failed', ...error, ...(test.isHook === true && { whole: true }) }
  }
  const failedHooks = [...records(suite.beforeHooks), ...records(suite.afterHooks)].filter(({ fail }) => fail === true)
  return [...failedHooks, ...records(suite.tests)]
    .map(caseOf)
    .concat(records(suite.suites).flatMap(inner => casesOf(inner, path, file)))
}

export const mochawesomeTool: Tool = { name: 'mochawesome', formats: [report] }
