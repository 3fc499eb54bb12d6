import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import type { ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { at, numberOf, records, stringOf, strings, type JsonRecord } from '../../text/json.js'
import { OUTSIDE_EXAMPLES, outsideError } from './errors.js'
import { focusIn } from './focus.js'

export const rspecJson: FormatOf<'json'> = {
  container: 'json',
  recognises: report => Array.isArray(at(report, 'examples')) && at(report, 'summary', 'example_count') !== undefined,
  read(report) {
    const count = (name: string): number => numberOf(at(report, 'summary', name)) ?? 0
    // Load errors and failed suite hooks are only told as the console tells them.
    const messages = strings(at(report, 'messages')).map(message => message.trim().split('\n'))
    const outside = messages
      .filter(([heading = '']) => OUTSIDE_EXAMPLES.test(heading))
      .map(([heading = '', ...body]) => outsideError(heading, body.join('\n')))
    const cases = records(at(report, 'examples')).map(caseOf).concat(outside)
    const declared = {
      total: count('example_count') + outside.length,
      failed: count('failure_count') + count('errors_outside_of_examples_count'),
      skipped: count('pending_count'),
    }
    const checked = checkDeclared(cases, declared)
    return { format: 'RSpec JSON', ...checked, findings: [...checked.findings, ...focusIn(messages.flat())] }
  },
}

function caseOf(example: JsonRecord): ReadCase {
  const file = stringOf(example.file_path)
  const facts = {
    name: stringOf(example.full_description) ?? '',
    suite: file ?? '',
    file,
    line: numberOf(example.line_number),
    seconds: secondsIn(example.run_time),
  }
  if (example.status === 'passed') return { outcome: 'passed', ...facts }
  if (example.status === 'pending') return { outcome: 'skipped', ...facts, message: stringOf(example.pending_message) }
  const type = stringOf(at(example.exception, 'class')) ?? 'Error'
  const message = stringOf(at(example.exception, 'message'))?.trim() ?? ''
  const trace = [`${type}: ${message}`].concat(strings(at(example.exception, 'backtrace'))).join('\n')
  return { outcome: 'failed', ...facts, message, trace }
}
