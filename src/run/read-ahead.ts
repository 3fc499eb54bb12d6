import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import type { BlockSearch } from '../text/preview.js'
import { CHUNK_BYTES, type Spool } from './spool.js'

const REST_MS = 20

/** Searches the output as it arrives, so that the passes after the command can skip the blocks that hold nothing. */
export async function readAhead(
  spools: Spool[],
  load: () => Promise<BlockSearch[]>,
  hasEnded: () => boolean,
): Promise<void> {
  const size = (): number => spools.reduce((sum, spool) => sum + spool.size, 0)
  let searches: BlockSearch[] | undefined
  while (!hasEnded()) {
    const next = spools.find(spool => spool.canPreview)
    if (next) searches ??= await load()
    const before = size()
    if (next) await setImmediate()
    if (hasEnded()) return
    // While the pipes are full the command is waiting for the gate, and must not wait for this too.
    if (next && searches && size() - before < CHUNK_BYTES / 2) next.preview(searches)
    else await sleep(REST_MS, undefined, { ref: false })
  }
}
