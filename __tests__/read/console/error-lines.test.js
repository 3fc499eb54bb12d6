import { ErrorLines } from '../../../src/read/console/error-lines.js'

function errorOf(texts) {
  const lines = new ErrorLines()
  for (const text of texts) lines.add(text)
  return lines.error
}

test('drops the shared indent and the blank lines around', () => {
  expect(errorOf(['', '    Error: no', '      at f', ''])).toEqual({ message: 'Error: no', trace: 'Error: no\n  at f' })
})

test('a huge error keeps both ends', () => {
  const { trace } = errorOf(['first', ...Array(100_000).fill('a frame'), 'the cause'])
  expect(trace).toMatch(/^first\n[^]*\nthe cause$/)
  expect(trace.length).toBeLessThan(64 * 1024)
})
