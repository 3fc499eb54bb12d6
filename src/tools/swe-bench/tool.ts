import type { CaseReason } from '../../model/reasons.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { rejected, endedBy, type ReadCase } from '../../read/reading.js'
import type { Tool } from '../../read/tool.js'
import { at, numberOf, stringOf, strings } from '../../text/json.js'

/** The harness's names for a broken environment. */
const ENVIRONMENT = new Map<string | undefined, CaseReason>([
  ['browser_launch_failed', 'missing-tool'],
  ['display_unavailable', 'missing-tool'],
  ['container_unavailable', 'missing-tool'],
  ['out_of_memory', 'resources'],
  ['network_unreachable', 'network'],
])

const sweBenchJson: FormatOf<'json'> = {
  container: 'json',
  recognises: report => at(report, 'total_instances') !== undefined && Array.isArray(at(report, 'resolved_ids')),
  read(report) {
    const ids = (list: string): string[] => strings(at(report, `${list}_ids`))
    const cases = new Map<string, ReadCase>()
    const add = (list: string, caseOf: (facts: { name: string; suite: string }, why?: string) => ReadCase): void => {
      for (const name of ids(list)) {
        const repository = name.replace(/-\d+$/, '').replace('__', '/')
        cases.set(name, caseOf({ name, suite: repository }, stringOf(at(report, 'failure_reasons', name))))
      }
    }
    const noted = (text: string, why?: string): string => (why ? `${text} (${why})` : text)

    add('resolved', facts => ({ ...facts, outcome: 'passed' }))
    add('unresolved', (facts, why) => rejected(facts, noted('The patch did not resolve the issue', why)))
    // The report cannot tell a model that gave up from one that was never reached, nor a bad patch from a bad container.
    add('empty_patch', facts => ({ ...facts, outcome: 'failed', message: 'The patch is empty', causeUnknown: true }))
    add('error', (facts, why) => ({ ...endedBy(facts, undefined), message: noted('The instance left no report', why) }))
    // These are in the lists above as well.
    add('infra_failure', (facts, why) => {
      const message = noted('The environment failed', why)
      return { ...facts, outcome: 'blind', reason: ENVIRONMENT.get(why) ?? 'unavailable', message }
    })
    return {
      format: 'SWE-bench',
      ...checkDeclared([...cases.values()], { total: numberOf(at(report, 'total_instances')) }),
    }
  },
}

export const sweBenchTool: Tool = { name: 'SWE-bench', formats: [sweBenchJson] }
