import type { Finding } from '../../model/observation.js'
import type { ReadCase } from '../reading.js'
import type { XmlElement } from '../xml/element.js'

/** How one tool bends JUnit XML, a format with no owner. */
export interface JunitHabits {
  /** For the suites that it is known to have written. */
  signed?: SignedHabits

  // The rest is known by its own marks, in any report, since merging reports loses their signatures.

  /** Names of a case that stands for a hook or a class. */
  wholeName?: RegExp
  /** What it calls a suite that has no name. */
  placeholder?: RegExp
  /** The message of a failure that stands for a file that did not load. */
  notLoaded?: RegExp
  /** The message of a failure whose error is elsewhere, if anywhere. */
  lostCause?: RegExp
  /** An error element that fails no test. */
  isWarning?: (element: XmlElement) => boolean
  /** A better reading of a failed or skipped case. The first tool that has one is heard. */
  amend?: (found: ReadCase, testcase: XmlElement) => ReadCase | undefined
  /** How many tests an element declares, where its `tests` attribute counts other things. */
  total?: (suite: XmlElement) => number | undefined
  /** How many of the declared tests that are not listed were left out by a filter. */
  deselected?: (root: XmlElement, cases: ReadCase[], unskipped: number) => number
  /** What it means that a header counts failures, and no case shows one. */
  unlisted?: (suite: XmlElement, failures: number) => Finding | undefined
  /** What it means that an element of this name stands where a suite should. */
  oddGroup?: (element: XmlElement, parent: XmlElement) => Finding | undefined
}

export interface SignedHabits {
  wrote: (suite: XmlElement, root: XmlElement) => boolean
  /** Gives undefined for an element that stands for no test, or a finding for one that marks a broken run. */
  testcase?: (found: ReadCase, element: XmlElement) => ReadCase | Finding | undefined
  /** Undoes what it does to the cases of one suite. `surplus` is the number beyond the suite's own count. */
  cases?: (cases: ReadCase[], surplus: number, suite: XmlElement) => ReadCase[]
  /** It never lists a test's attempts, so cases of one name are different tests. */
  listsEachOnce?: true
  /** Shown when a case failed. */
  hint?: string
}

export const named =
  (...names: string[]): SignedHabits['wrote'] =>
  (suite, root) =>
    names.includes(root.attributes.name ?? '') || names.includes(suite.attributes.name ?? '')

/** The habits of all tools, by kind. */
export type KnownHabits = { [Kind in keyof JunitHabits]-?: NonNullable<JunitHabits[Kind]>[] }

const knownByTools = new WeakMap<object, KnownHabits>()

/** Sorted once, since they are asked about each of thousands of files and failures. */
export function habitsOf(tools: readonly { junit?: JunitHabits }[]): KnownHabits {
  const all = <Kind extends keyof JunitHabits>(kind: Kind): NonNullable<JunitHabits[Kind]>[] =>
    tools.map(({ junit }) => junit?.[kind]).filter(habit => habit !== undefined)
  const known = knownByTools.get(tools) ?? {
    signed: all('signed'),
    wholeName: all('wholeName'),
    placeholder: all('placeholder'),
    notLoaded: all('notLoaded'),
    lostCause: all('lostCause'),
    isWarning: all('isWarning'),
    amend: all('amend'),
    total: all('total'),
    deselected: all('deselected'),
    unlisted: all('unlisted'),
    oddGroup: all('oddGroup'),
  }
  knownByTools.set(tools, known)
  return known
}

/** The answer of the first tool that has one. */
export function firstAnswer<Given extends unknown[], Answer>(
  habits: ((...given: Given) => Answer | undefined)[],
  ...given: Given
): Answer | undefined {
  for (const habit of habits) {
    const answer = habit(...given)
    if (answer !== undefined) return answer
  }
  return undefined
}

export const withoutAssertions = (cases: ReadCase[]): ReadCase[] =>
  cases.map(found => ({ ...found, assertions: undefined }))

/** `a` and `a > b` for a test named `a > b > c`. */
export function groupsIn(cases: ReadCase[]): Set<string> {
  const groups = new Set<string>()
  for (const { name } of cases) {
    for (let end = name.indexOf(' > '); end >= 0; end = name.indexOf(' > ', end + 1)) groups.add(name.slice(0, end))
  }
  return groups
}
