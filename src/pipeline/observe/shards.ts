import { count } from '../../model/counts.js'
import type { Host } from '../../model/host.js'
import type { Finding, Source } from '../../model/observation.js'
import type { ReadFile } from '../../read/contents.js'
import { onceEachShard, otherCommits } from '../../results/roll-up.js'
import type { Settings } from '../../settings/settings.js'
import type { Gathered } from './gather-reports.js'

/** Leaves out the result files that are about another commit, and those that repeat a shard. */
export function withCurrentShards(gathered: Gathered, { countsOldReports }: Settings, { isCurrent }: Host): Gathered {
  const shards = gathered.files.flatMap(({ path, reading }) =>
    reading.kind === 'result' ? [{ path, observations: reading.observations }] : [],
  )
  const commits = otherCommits(shards, isCurrent)
  const findings = [...commits].map(([path, commit]): Finding => ({
    reason: 'stale-report',
    evidence: `${path} is the result of another commit, ${commit.slice(0, 7)}`,
    subject: path,
  }))
  const stale = new Set([...commits.keys()].filter(path => !countsOldReports(path)))
  const added = onceEachShard(shards.filter(({ path }) => !stale.has(path)))

  const leftOut: Source[] = []
  const files = gathered.files.flatMap((file): ReadFile[] => {
    const { path, reading } = file
    if (reading.kind !== 'result') return [file]
    const observations = added.get(path)
    if (Array.isArray(observations)) return [{ path, reading: { ...reading, observations } }]
    const state = stale.has(path) ? 'stale' : 'confirms'
    leftOut.push({ path, format: reading.format, state, counts: count([]), detail: observations })
    return []
  })
  return { ...gathered, files, leftOut: gathered.leftOut.concat(leftOut), findings: gathered.findings.concat(findings) }
}
