import type { Case } from '../../model/case.js'
import type { Observation } from '../../model/observation.js'
import { pairCases } from '../../results/pair-cases.js'

const withoutSkips = (observation: Observation): Observation => ({
  ...observation,
  cases: observation.cases.filter(({ outcome }) => outcome !== 'skipped'),
})

/** The blind cases of the attempt before that this one lacks or skips. Nothing has measured them. */
export function stillBlind(before: Observation, now: Observation): Case[] {
  const [earlier, later] = [withoutSkips(before), withoutSkips(now)]
  const { vanished } = pairCases([earlier], [later], text => text)
  // A file that did not load has no namesake once it does: its tests appear.
  const hasNewTests = pairCases([later], [earlier], text => text).vanished.length > 0
  return vanished.filter(({ outcome, whole }) => outcome === 'blind' && !(whole && hasNewTests))
}
