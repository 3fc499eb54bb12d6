import { cleanBlocks } from '../../text/clean-blocks.js'
import type { Output } from '../../text/output.js'

/** A report file that is only a runner's saved stdout, for that runner's console reader. */
export const asOutput = (text: string): Output => ({
  stdout: { blocks: () => cleanBlocks([Buffer.from(text)]) },
  stderr: { blocks: () => [] },
})
