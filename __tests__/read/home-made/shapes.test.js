// Recorded where the heading says so, and otherwise written in the manner of runners that have no reader here, and of eval scripts in public repositories.
import { readFileSync } from 'node:fs'
import { readPrinted, seenPrinted } from './seen.js'

/** Each output stands under a line that starts with `###`. */
function shapesIn(file) {
  const blocks = readFileSync(new URL(`./shapes/${file}`, import.meta.url), 'utf8').split(/^### /m)
  return blocks.slice(1).map(block => [block.slice(0, block.indexOf('\n')), block.slice(block.indexOf('\n') + 1)])
}

const GREEN = /^\d+ passed(?:, \d+ skipped)?$/
const PYTEST =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'
const runnersThat = what => shapesIn('runners.txt').filter(([heading]) => heading.endsWith(`: ${what}`))

describe('a runner with no reader', () => {
  test.each(runnersThat('passes'))('%s', async (_, text) => expect(await seenPrinted(text)).toMatch(GREEN))

  test.each(runnersThat('is not green'))('%s', async (_, text) => expect(await seenPrinted(text)).not.toMatch(GREEN))

  test.each(runnersThat('fails'))('%s, alone and beside a green run', async (_, text) => {
    for (const pipes of [[text], [text + PYTEST], [PYTEST + text], [PYTEST, text]])
      expect(await seenPrinted(...pipes)).toMatch(/\d failed/)
  })

  test('a place between the verdict and the name is no share', async () => {
    const [, text] = shapesIn('runners.txt').find(([heading]) => heading === 'ERT, recorded: fails')
    expect(await seenPrinted(text)).toBe('2 passed, 1 failed')
    expect(await seenPrinted('passed  2/3  tests\n')).toBe('2 passed, 1 failed')
  })

  test.each(runnersThat('is no result'))('%s', async (_, text) => {
    expect(await seenPrinted(text)).toBe('nothing')
    expect(await seenPrinted(PYTEST + text)).toBe('2 passed')
  })
})

test.each(shapesIn('scripts.txt'))('a script gives %s: %j', async (expected, text) => {
  expect(await seenPrinted(text)).toBe(expected)
})

describe('a printed figure', () => {
  test.each([
    ['Accuracy: 83.3%\n', { accuracy: 83.3 }, ['accuracy']],
    ['  recall@10:  90%\n  mean judge: 0.8\n', { recall_10: 90, mean_judge: 0.8 }, ['recall_10']],
    ["{'contains/mean': np.float64(0.5), 'faithfulness': 1.0000}\n", { contains_mean: 0.5, faithfulness: 1 }, []],
    ['{\n  "accuracy": "50%",\n  "f1": 0.5\n}\n', { accuracy: 50, f1: 0.5 }, ['accuracy']],
  ])('%j is a counter, and no case', async (text, counters, percentages) => {
    expect(await readPrinted(text)).toMatchObject([{ cases: [], counters, percentages }])
  })
})

describe('an error that a script caught and logged', () => {
  const PASSES = 'PASS refund\nPASS returns\n'
  const TRACE = "TypeError: Cannot read properties of null (reading 'x')\n    at main (/app/eval.js:3:9)\n"

  test.each([
    ['ends it where nothing sums the run up', PASSES, TRACE, '2 passed, incomplete'],
    ['was got over where a total follows', `${PASSES}2/2 passed\n`, TRACE, '2 passed'],
    ['was got over where the log goes on', PASSES, `${TRACE}reconnected\n`, '2 passed'],
    ['loses a case where its thread died', `${PASSES}2/2 passed\n`, 'Exception in thread T-3:\n', '2 passed, no-score'],
  ])('%s', async (_, out, err, expected) => expect(await seenPrinted(out, err)).toBe(expected))
})
