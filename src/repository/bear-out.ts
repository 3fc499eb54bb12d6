// Whether what ran bears out a marker in the source. `focused` blocks, so each doubt counts against it.
import type { Declaration, Focus } from '../read/test-source.js'
import type { RunCase } from './holders.js'
import type { ShownRun } from './shown-files.js'

export interface MarkedFile {
  path: string
  markers: Declaration[]
  /** The tests that the markers keep, and those that they would leave out. */
  kept: Declaration[]
  dropped: Declaration[]
}

const lineage = (declared: Declaration | undefined): Declaration[] =>
  declared ? [declared, ...lineage(declared.group)] : []

export function markedFile(path: string, outline: Declaration[]): MarkedFile {
  const markers = outline.filter(({ marker }) => marker)
  // A marker inside a marked group narrows it.
  const narrowed = new Set(markers.flatMap(({ group }) => lineage(group)))
  const isKept = (test: Declaration): boolean => lineage(test).some(each => each.marker && !narrowed.has(each))
  const tests = outline.filter(({ isGroup }) => !isGroup)
  return { path, markers, kept: tests.filter(isKept), dropped: tests.filter(test => !isKept(test)) }
}

const fullName = ({ suite, name }: RunCase): string => `${suite} ${name}`

/** Some reporters put the groups' titles before the test's own. */
function isCaseOf({ title, isWholeTitle, isGroup, group }: Declaration, found: RunCase): boolean {
  if (isGroup) return !!title && fullName(found).includes(title)
  const hasTitle = isWholeTitle ? ` ${found.name}`.endsWith(` ${title}`) : found.name.includes(title)
  return hasTitle && !!(title || group?.title) && fullName(found).includes(group?.title ?? '')
}

export const explains = ({ markers, kept }: MarkedFile, found: RunCase): boolean =>
  markers.some(marker => isCaseOf(marker, found)) || kept.some(test => isCaseOf(test, found))

export interface Surroundings {
  /** Every file of this syntax that holds a marker. */
  marked: MarkedFile[]
  /** Whether the command would have run other files beside this one. */
  hasNeighbours: (path: string) => boolean
  /** Whether the command runs all of the tool's files, and this is one. */
  wasAskedFor: (path: string) => boolean
}

export function tookEffect(file: MarkedFile, run: ShownRun, focus: Focus, around: Surroundings): boolean {
  const isShown = run.measured.has(file.path) || run.casesIn.has(file.path)
  if (!focus.reach || (!isShown && !run.hidesFiles)) return false
  const ownCases = run.casesIn.get(file.path)
  const cases = ownCases?.some(({ outcome }) => outcome === 'passed' || !run.hidesFiles) ? ownCases : run.cases
  const ran = cases.filter(({ outcome }) => outcome !== 'skipped')
  const skips = cases.length - ran.length
  const dropped = file.dropped.filter(({ isUnconditional }) => isUnconditional)
  const leavesOut = file.dropped.length > 0 || (focus.reach === 'run' && around.hasNeighbours(file.path))
  if (!leavesOut || !ran.length || (focus.countsSkips && !skips)) return false

  if (ran.some(({ name }) => !name)) {
    if (!file.markers.some(({ isUnconditional }) => isUnconditional)) return false
    if (isShown && focus.countsSkips) return dropped.length > 0 && skips >= dropped.length
    // With only totals, they must be just the tests that the markers keep.
    const allKept = around.marked.reduce((sum, { kept }) => sum + kept.length, 0)
    const mayHaveRun = isShown || !!focus.countsSkips || around.wasAskedFor(file.path)
    return focus.reach === 'run' && mayHaveRun && (ran.length === file.kept.length || ran.length === allKept)
  }

  const unexplained = ran.filter(found => !explains(file, found))
  if (unexplained.length === ran.length) return false
  const others = ran.filter(found => !file.kept.some(test => test.title && isCaseOf(test, found)))
  if (file.dropped.some(test => test.isWholeTitle && others.some(found => isCaseOf(test, found)))) return false
  if (focus.reach === 'run') return unexplained.every(found => around.marked.some(each => explains(each, found)))
  return cases === ownCases ? !unexplained.length : dropped.some(({ isWholeTitle }) => isWholeTitle)
}
