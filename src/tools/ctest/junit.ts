import { NOT_ITS_OWN_END, ProgramLog } from '../../read/console/program-log.js'
import { statedFailure } from '../../read/junit/failure.js'
import type { JunitHabits } from '../../read/junit/habits.js'
import type { ReadFailure } from '../../read/reading.js'
import { child, text, type XmlElement } from '../../read/xml/element.js'

/** ctest files these under "skipped", and fails the run for them. */
const NOT_RUN = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration)/

const isOwn = ({ status, name, classname }: XmlElement['attributes']): boolean => !!status && name === classname

export const ctestJunit: JunitHabits = {
  signed: {
    wrote: suite => isOwn(child(suite, 'testcase')?.attributes ?? {}),
    // A test whose fixture failed ends in the fixture's error.
    cases(cases) {
      const failures = new Map(cases.filter(({ outcome }) => outcome === 'failed').map(found => [found.name, found]))
      return cases.map(found => {
        const needed = found.outcome === 'failed' && /^Failed test dependencies: (\S+)/.exec(found.trace ?? '')?.[1]
        const fixture = needed && failures.get(needed)
        return fixture ? { ...fixture, name: found.name } : found
      })
    },
  },
  // It keeps only what the test printed.
  amend(found, testcase) {
    const log = (): string => text(child(testcase, 'system-out'))
    const { name, suite, file } = found
    if (found.outcome === 'failed') {
      const isLogged = testcase.attributes.status === 'fail' && isOwn(testcase.attributes) && !found.trace && log()
      return isLogged ? { name, suite, file, outcome: 'failed', ...errorIn(log(), statedFailure(testcase)) } : undefined
    }
    if (found.outcome !== 'skipped') return undefined
    const { message = '' } = found
    if (message.startsWith('SKIP_')) return { ...found, message: log() || message }
    if (!NOT_RUN.test(message)) return undefined
    return message.startsWith('Unable')
      ? { ...found, outcome: 'blind', reason: 'missing-tool', message: log() || message }
      : { ...found, outcome: 'failed', message, trace: log() }
  },
}

/** Where the stated message is empty, only the console tells of a timeout or a crash. */
function errorIn(log: string, stated: string): Pick<ReadFailure, 'message' | 'trace' | 'causeUnknown'> {
  if (NOT_ITS_OWN_END.test(stated)) return { message: stated, trace: '' }
  const { error } = ProgramLog.of(log)
  return { ...error, ...(!stated && !error.file && { causeUnknown: true }) }
}
