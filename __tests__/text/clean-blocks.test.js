import { LIMITS } from '../../src/model/limits.js'
import { cleanBlocks } from '../../src/text/clean-blocks.js'

function linesOf(text, chunkSize) {
  const bytes = Buffer.from(text)
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  )
  return [...cleanBlocks(chunks)].join('').split('\n').slice(0, -1)
}

describe.each([7, 1000, 1 << 20])('in chunks of %d bytes', size => {
  test.each([500, 1000, 5000])('each of %d redraws of a progress bar is a line, and so is what ends them', times => {
    const redraws = Array.from({ length: times }, (_, step) => `[=====>    ] ${step} downloading`)
    expect(linesOf(`${redraws.join('\r')}\rFAIL c\r\n`, size)).toEqual([...redraws, 'FAIL c'])
  })

  test.each([
    ['FAIL c ', 'x', 'FAIL c'],
    ['FAIL\tc\t', '漢', 'FAIL\tc'],
    ['FAIL:c:', 'x', 'FAIL:c'],
  ])('a long line that starts with %j is cut before its long word', (start, letter, kept) => {
    expect(linesOf(`${start}${letter.repeat(3 * LIMITS.lineLength)}\nnext\n`, size)).toEqual([kept, 'next'])
  })
})
