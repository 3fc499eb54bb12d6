import { cleanBlocks } from '../../src/text/clean-blocks.js'

const pipe = text => ({ blocks: () => cleanBlocks([Buffer.from(text)]), raw: () => Buffer.from(text) })

/** A command's output, as console readers receive it. */
export const outputOf = (stdout, stderr = '') => ({ stdout: pipe(stdout), stderr: pipe(stderr) })
