import { isResultFile, parseResult } from '../../results/result-file.js'
import type { Format } from '../format.js'
import { Unreadable } from '../reading.js'

/** The gate's own result file, as a shard hands it to the roll-up. */
export const resultFormat: Format = {
  container: 'json',
  recognises: isResultFile,
  async read(document) {
    const { observations } = await parseResult(document)
    if (observations.some(({ drill }) => drill))
      throw new Unreadable('it is the result of a drill, which measures no code')
    return { format: 'result file', cases: [], observations }
  },
}
