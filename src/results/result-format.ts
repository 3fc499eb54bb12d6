import type { Finding } from '../model/observation.js'
import { isResultFile, parseResult, type StoredResult } from './result-file.js'
import type { Format } from '../read/format.js'
import { Unreadable } from '../model/unreadable.js'

/** The gate's own result file, as a shard hands it to the roll-up. */
export const resultFormat: Format = {
  container: 'json',
  recognises: isResultFile,
  async read(document) {
    const stored = await parseResult(document)
    const { observations } = stored
    if (observations.some(({ drill }) => drill))
      throw new Unreadable('it is the result of a drill, which measures no code')
    const withFloors = observations.map((own, index) =>
      index ? own : { ...own, findings: [...own.findings, ...ownFloorsMissed(stored)] },
    )
    return { kind: 'result', format: 'result file', observations: withFloors }
  },
}

/** Reasons that came from the shard's own settings, which the roll-up could not work out again. */
function ownFloorsMissed({ causes, changedBy, observations }: StoredResult): Finding[] {
  const carried = [
    'too-few',
    'shrunk',
    'regressed',
    'underpowered',
    'job-failed',
    ...(changedBy.includes('min-measured-fraction') ? ['under-measured'] : []),
  ]
  const known = new Set(observations.flatMap(({ findings }) => findings.map(({ evidence }) => evidence)))
  return causes
    .filter(({ reason, allowed, evidence }) => !allowed && carried.includes(reason) && !known.has(evidence))
    .map(({ reason, evidence, subject }) => ({ reason, evidence, subject }))
}
