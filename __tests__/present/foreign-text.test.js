import fc from 'fast-check'
import { count } from '../../src/model/counts.js'
import { annotationsOf } from '../../src/present/annotations.js'
import { createQuoter } from '../../src/present/quote.js'
import { renderSummary } from '../../src/present/summary/summary.js'
import { renderTerminal } from '../../src/present/terminal.js'
import { blind, contextOf, failed, passed, resultOf, run, skipped, times } from './results.js'

/** A result with `text` in every field that a run, a report or a result file can fill. */
function resultHolding(text, more = {}) {
  const facts = { suite: text, file: text, line: 1 }
  const cases = [
    passed(text, { ...facts, flaky: true, assertions: 0 }),
    ...times(11, n => failed(`${n}${text}`, text, { ...facts, trace: `${text}\n${text}` })),
    blind(text, 'auth', text, { suite: `${text}.` }),
    skipped(text, { ...facts, message: text }),
  ]
  const own = {
    job: text,
    leg: text,
    cases,
    run: { ...run(text, 1), ending: { kind: 'signal', signal: text } },
    sources: ['read', 'stale'].map(state => ({ path: text, format: text, detail: text, state, counts: count(cases) })),
    warnings: [{ reason: 'network', evidence: text, times: 1 }],
    hints: [text],
    proofs: [{ setting: 'require', line: text, holds: true, detail: text }],
    needs: { [text]: 'skipped' },
    calls: {
      watched: [text],
      unwatched: [{ runtime: text, why: text }],
      endpoints: [
        { address: text, model: text, requests: 1, answered: 1, lost: [], soft: 0, empty: 0, cutOff: 0, tokens: 0 },
      ],
      stayedGreen: [text],
    },
    ...more,
  }
  return resultOf('fail', own, {
    name: text,
    merged: [own],
    causes: [
      { reason: 'contradiction', evidence: text },
      { reason: 'auth', evidence: '', subject: text, allowLine: `auth: ${text}` },
    ],
    weakSuites: [{ suite: text, verdict: 'fail', counts: count(cases) }],
    comparison: more.drill
      ? { compared: false, why: text }
      : {
          compared: true,
          before: count(cases),
          newlyFailing: [],
          newlyBlind: [],
          newlySkipped: [],
          vanished: cases,
          movedCounters: [{ name: text, before: text }],
        },
  })
}

async function viewsOf(text, host) {
  const results = [resultHolding(text), resultHolding(text, { drill: { reason: 'credit', calls: 1 } })]
  const views = { summary: '', terminal: '', annotations: '' }
  for (const result of results) {
    const context = await contextOf(result, host)
    views.summary += `${renderSummary(result, context, 2 ** 20)}\n`
    views.terminal += renderTerminal(result, context, false)
    for (const { title, message } of annotationsOf(result, context, 10)) views.annotations += `${title}\n${message}\n`
  }
  return views
}

const PIECES = [
  '@octocat',
  '![x](https://a.test/x.png)',
  '<img src=x>',
  '</details>',
  '#12',
  '|',
  '\\|',
  '\\',
  '`',
  '``',
  '```',
]
const BREAKS = ['\n', '\r', '\n\n', '\u2028', '\u0085', ' ', '\t', '::error::', '##[error]', '\x1b[31m', '**', '~~~']
const hostile = fc
  .array(fc.constantFrom(...PIECES, ...BREAKS), { minLength: 1, maxLength: 12 })
  .map(parts => parts.join(''))
const forHostileText = check =>
  fc.assert(
    fc.asyncProperty(hostile, async text => check(await viewsOf(text))),
    { seed: 1, numRuns: 40 },
  )

const outsideBlocks = markdown => markdown.replace(/^(`{3,})text\n[^]*?\n\1`*$/gm, '')
const outsideCode = markdown => outsideBlocks(markdown).replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '')

test('it cannot mention people, load images or close a fold', () =>
  forHostileText(({ summary }) => {
    const markup = outsideCode(summary)
    expect(markup).not.toMatch(/@|!\[|<img|#12|`/)
    expect(markup.match(/<\/details>/g)).toHaveLength(markup.match(/<details/g).length)
  }))

test('it cannot break a table', () =>
  forHostileText(({ summary }) => {
    const tables = outsideBlocks(summary)
      .split('\n\n')
      .filter(block => block.startsWith('|'))
    expect(tables.length).toBeGreaterThan(5)
    for (const table of tables) {
      const widths = table
        .trim()
        .split(/[\r\n]/)
        .map(row => row.split(/(?<!\\)\|/).length)
      expect(new Set(widths).size).toBe(1)
    }
  }))

test('it cannot run a workflow command or drive the terminal', () =>
  forHostileText(({ terminal, annotations }) => {
    // eslint-disable-next-line no-control-regex
    expect(terminal + annotations).not.toMatch(/^\s*::|##\[|[\r\x1b\u0085]/m)
  }))

const SECRET = 'QZJXQ-77_QZJ|QZJX`QZ'

test.each([0, 55, 75, 150, 195, 290, 390])('no part of a secret shows when it starts at character %d', async start => {
  const views = await viewsOf(`${'.'.repeat(start)}${SECRET} and so on`, { env: { API_KEY: SECRET } })
  expect(Object.values(views).join()).toContain('***')
  expect(Object.values(views).join()).not.toContain('QZ')
})

test('colour in the middle of a secret does not hide it from the redactor', async () => {
  const views = await viewsOf(SECRET.replace('-', '\x1b[7m-\x1b[27m'), { masked: [SECRET] })
  expect(Object.values(views).join()).not.toContain('QZ')
})

describe('quoting', () => {
  const { line, lines, prose } = createQuoter(text => text)

  test('a cut is marked, and never splits a character', () => expect(line('ab😀cd', 4)).toBe('ab…'))

  test('a run of backticks is kept short enough to fence', () => expect(line('`'.repeat(90), 99)).toHaveLength(21))

  test('lines lose their common indent, and those left out are counted', () => {
    expect(lines('  a\n\n    b\n  c\n  d', 2)).toEqual(['a', '  b', '… 2 more lines'])
  })

  test("the gate's own sentences stay as they are", () => {
    expect(prose('Plain `go test` hides skips: add `-v`.')).toBe('Plain `go test` hides skips: add `-v`.')
    expect(prose('see https://a.test')).toBe('`see https://a.test`')
  })
})
