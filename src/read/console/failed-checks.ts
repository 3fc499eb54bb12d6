import type { ReadFailure } from '../reading.js'
import { ProgramLog } from './program-log.js'

const TERMINATED = /\bSIG(?:TERM|INT) - /

/** The tests of a C++ framework that prints a heading for each section in which a check failed. */
export class FailedChecks {
  private readonly tests = new Map<string, { name: string; suite: string; log: ProgramLog }>()

  /** The sections of one test share its log. */
  logOf(name: string, suite = ''): ProgramLog {
    const test = this.tests.get(`${suite}\n${name}`) ?? { name, suite, log: new ProgramLog() }
    this.tests.set(`${suite}\n${name}`, test)
    return test.log
  }

  forget(name: string, suite = ''): void {
    this.tests.delete(`${suite}\n${name}`)
  }

  /** How many were stopped from outside. The framework counts them as failed. */
  get terminated(): number {
    return [...this.tests.values()].filter(({ log }) => TERMINATED.test(log.error.message)).length
  }

  /** Sure failures come first, since totals that leave out expected failures keep the first. */
  get cases(): ReadFailure[] {
    return [...this.tests.values()]
      .filter(({ log }) => log.hasFailedCheck)
      .map(({ log, ...facts }): ReadFailure => ({ outcome: 'failed', ...facts, ...log.error }))
      .filter(({ message }) => !TERMINATED.test(message))
      .sort((one, other) => Number(other.certain ?? false) - Number(one.certain ?? false))
  }
}
