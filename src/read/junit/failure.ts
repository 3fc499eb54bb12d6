import type { CaseFacts } from '../../model/case.js'
import type { ReadCase, ReadFailure } from '../reading.js'
import { NOT_ITS_OWN_END, ProgramLog } from '../console/program-log.js'
import { STRICT_XPASS } from '../../tools/pytest/failures.js'
import { WRONG_PANIC } from '../../tools/cargo/panic-log.js'
import { attribute, child, numberAttribute, text, type XmlElement } from '../xml/element.js'
import { markOf } from './marks.js'

/** Messages that say only that the case failed. */
const BARE_MESSAGE = /^(?:|failed|failure|error|test failed|test failure|evaluation error)$/i
/** The error is elsewhere, if anywhere: node:test, promptfoo and Bazel. */
const LOST_CAUSE =
  /^(?:test failed|Evaluation error|test did not finish before its parent.*|exited with error code \d+)$/

/** How runners name the case that stands for a hook or a class: Mocha, JUnit 4 and 5, Gradle, unittest, Go. */
const WHOLE_NAME =
  /"(?:before|after) (?:all|each)" hook|^(?:initializationError|classMethod|executionError|TestMain|(?:setUp|tearDown)(?:Class|Module)\b.*)$/

/** How they say that it did not load: pytest, jest-junit, unittest, gotestsum and go-junit-report. */
const NOT_LOADED = /^(?:collection failure$|(?:● )?Test suite failed to run|Failed to import test module)/
const GO_NOT_BUILT = /^FAIL\s+\S+ \[(?:build|setup) failed\]$/m
const GO_BUILD_CASE = /^\[(?:build|setup) failed\]$/
const ERROR_CLASS = /^[\w.$:\\]+(?:Error|Exception|Failure)$/

/** Some writers put the words in elements of their own. */
const bodyOf = (element: XmlElement): string => text(element) || element.children.map(text).join('\n')

export function readFailure(all: XmlElement[], testcase: XmlElement, facts: CaseFacts): ReadCase {
  // A check that did not hold stays a failure, whatever a teardown threw afterwards.
  const checks = all.filter(element => markOf(element) === 'failure')
  const elements = checks.length ? checks : all
  const [first] = elements
  const errorClass = ERROR_CLASS.exec(attribute(first, 'type') ?? '')?.[0]
  const trace = withoutTitle(elements.map(bodyOf).join('\n\n').trim(), facts.name)
  const stated = attribute(first, 'message')?.trim() || (trace ? '' : (errorClass ?? ''))
  const { status, name, classname } = testcase.attributes
  const log = (): string => text(child(testcase, 'system-out'))
  const isCtest = status === 'fail' && name === classname
  if (isCtest && !trace && log()) return { ...facts, outcome: 'failed', ...errorInLog(log(), stated) }
  // nextest gives the panic as the failure, and only the log says that the test was to panic otherwise.
  const wrongPanic = stated.startsWith("thread '") && WRONG_PANIC.exec(log())?.[1]
  if (wrongPanic) return { ...facts, outcome: 'failed', message: wrongPanic, trace, certain: true }
  const message = BARE_MESSAGE.test(stated)
    ? (headOf(trace) ?? (trace ? '' : stated))
    : withType(stated, errorClass, trace)
  const located = {
    ...facts,
    file: attribute(first, 'file') ?? facts.file,
    line: numberAttribute(first, 'line') ?? facts.line,
    message,
    trace,
  }

  if (
    NOT_LOADED.test(stated) ||
    NOT_LOADED.test(message) ||
    NOT_LOADED.test(facts.suite) ||
    GO_BUILD_CASE.test(facts.name) ||
    (facts.name === 'TestMain' && GO_NOT_BUILT.test(trace))
  ) {
    return { ...located, outcome: 'blind', reason: 'not-built', whole: true }
  }
  const whole = facts.whole === true || WHOLE_NAME.test(facts.name) || (!facts.name && !!facts.suite)
  const causeUnknown = LOST_CAUSE.test(stated) || (!stated && !trace)
  return {
    ...located,
    message: causeUnknown ? stated : message,
    outcome: 'failed',
    ...(whole && { whole }),
    ...(causeUnknown && { causeUnknown }),
    ...(message.startsWith(STRICT_XPASS) && { certain: true }),
  }
}

/** ctest keeps only what the test printed. Where its message is empty, only its console tells of a timeout or a crash. */
function errorInLog(log: string, stated: string): Pick<ReadFailure, 'message' | 'trace' | 'causeUnknown'> {
  if (NOT_ITS_OWN_END.test(stated)) return { message: stated, trace: '' }
  const program = new ProgramLog()
  for (const line of log.split('\n')) program.add(line)
  const { error } = program
  return { ...error, ...(!stated && !error.file && { causeUnknown: true }) }
}

/** PHPUnit opens with the test's name, which is no part of the error. */
function withoutTitle(trace: string, name: string): string {
  const title = /^[\w\\]+::(.*)\n/.exec(trace)
  return title?.[1]?.startsWith(name) ? trace.slice(title[0].length) : trace
}

/** The first line that is not the frame of a Go transcript. */
const headOf = (trace: string): string | undefined => /^(?![ \t]*(?:=== [A-Z]+ |--- FAIL|$)).*/m.exec(trace)?.[0].trim()

/** An exception's class tells an assertion from an outage, and some writers give it only as an attribute. */
function withType(message: string, type: string | undefined, trace: string): string {
  return type && !message.includes(type) && !trace.includes(type) ? `${type}: ${message}` : message
}
