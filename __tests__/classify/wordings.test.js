import { readFileSync } from 'node:fs'
import { SIGNS } from '../../src/classify/cause.js'
import { labelOfError } from './cases.js'

const WORDINGS = await Promise.all(
  SIGNS.map(async ([reason, signs]) => [reason, signs, (await import(`./wordings/${reason}.js`)).default]),
)

/** Ways in which the words of an outage turn up in a real failure. */
const disguises = text => [
  `AssertionError: ${text}`,
  `Error: expect(received).toBe(expected)\n\nExpected: "ok"\nReceived: "${text}"`,
  `    shop_test.go:24: Explain() = "unknown", want ${JSON.stringify(text)}`,
  `SyntaxError: Unexpected token, ${text} is not valid JSON`,
  `def test_a():\n    # ${text.replaceAll('\n', ' ')}\n>   total()\nE   ValueError: no total`,
]

describe.each(WORDINGS)('%s', (reason, signs, wordings) => {
  const patterns = Object.assign({}, ...Object.values(signs))

  test('every pattern has its texts', () => expect(Object.keys(wordings)).toEqual(Object.keys(patterns)))

  describe.each(Object.entries(wordings))('%s', (source, { blind, failed }) => {
    test.each(blind)('blind: %s', text => expect(labelOfError(text)).toBe(reason))

    test.each([failed].flat())('failed: %s', text => expect(labelOfError(text)).toBe('failed'))

    test('its pattern is what finds one of them', () => {
      expect(blind.flatMap(text => text.split('\n'))).toContainEqual(expect.stringMatching(patterns[source]))
    })

    test('stays failed inside a real failure', () => {
      expect(blind.flatMap(disguises).filter(text => labelOfError(text) !== 'failed')).toEqual([])
    })
  })
})

const RECORDED = readFileSync(new URL('../recordings/errors.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')

// Each line is a label and a text, model-labelled. The published wordings are those that public issues and repositories
// quote from a tool, shortened and with made-up ids. The written ones stand for a project's own errors.
describe.each(['published', 'written'])('%s', name => {
  const lines = readFileSync(new URL(`./wordings/${name}.txt`, import.meta.url), 'utf8').matchAll(/^(\S+) (.*)/gm)

  test.each([...lines].map(found => found.slice(1)))('%s: %s', (label, text) => expect(labelOfError(text)).toBe(label))
})

test.each(RECORDED.map(line => JSON.parse(line)))('recorded, $expect: $text', ({ text, expect: label }) => {
  expect(labelOfError(text)).toBe(label)
})
