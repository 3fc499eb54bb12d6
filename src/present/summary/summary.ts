import type { Judgement, Result, Verdict } from '../../model/result.js'
import { bar, tallies, isWorthDrawing } from '../bar.js'
import type { Context } from '../context.js'
import { headline } from '../headline.js'
import { FOREMOST } from '../survey.js'
import { answeredOf } from '../wording/calls.js'
import { failuresLead } from '../wording/cases.js'
import { blindMeaning, enforcementOf } from '../wording/causes.js'
import { notesOf } from '../wording/notes.js'
import { ratesOf } from '../wording/rates.js'
import { drillOf } from '../wording/runs.js'
import { jobs, legs, suites, weakSuites, slowest } from './breakdowns.js'
import { providerCalls } from './calls.js'
import { caseLists } from './case-lists.js'
import { blindCauses, failingCauses } from './causes.js'
import { baseline, greenUnderDrill, proofs } from './evidence.js'
import { failures, quotations, buildErrors } from './failures.js'
import { history, regression } from './history.js'
import { blocks, bullets, SQUARES, folded } from './markdown.js'
import type { Page, Room } from './page.js'
import { testFiles, skippedInEveryLeg, filesNotRun } from './test-files.js'
import { whatWasRead } from './what-was-read.js'

const ICONS: Record<Verdict, string> = { pass: '✅', fail: '❌', blind: '⚠️' }
const BAR_WIDTH = 20

/** Tried in turn until the summary fits, so detail goes first. A matrix has at most 256 legs. */
const ROOMS: Room[] = [
  { failures: FOREMOST, rows: 256, detail: 50 },
  { failures: FOREMOST, rows: 256, detail: 20 },
  { failures: FOREMOST, rows: 256, detail: 0 },
  { failures: 3, rows: 20, detail: 0 },
  { failures: 1, rows: 1, detail: 0 },
]

function glance(judgement: Judgement): string {
  const { counts } = judgement
  const parts = tallies(counts, outcome => SQUARES[outcome])
  if (!isWorthDrawing(judgement))
    return judgement.blocks && counts.measured ? `Cases: ${tallies(counts).join(', ')}.` : ''
  if (parts.length < 2) return ''
  return `${bar(counts, BAR_WIDTH, (outcome, cells) => SQUARES[outcome].repeat(cells))}${judgement.blocks ? '<br>' : '&emsp;'}${parts.join(' · ')}`
}

function body(page: Page): string {
  const { result, context } = page
  const failed = failures(page)
  const leads = failuresLead(result)
  const folds = [filesNotRun(page), suites(page), caseLists(page), slowest(page), whatWasRead(page)].flat()
  return blocks(
    legs(page),
    jobs(page),
    blindMeaning(result),
    answeredOf(result),
    drillOf(result.observations[0], context),
    enforcementOf(result),
    result.observations.length > 1 ? '' : glance(result.judgement),
    ...ratesOf(result),
    failingCauses(page),
    quotations(page, true),
    buildErrors(page),
    regression(page),
    leads ? failed : '',
    blindCauses(page),
    quotations(page, false),
    providerCalls(page),
    weakSuites(page),
    greenUnderDrill(page),
    proofs(page),
    testFiles(page),
    skippedInEveryLeg(page),
    bullets(notesOf(result, context)),
    baseline(page),
    history(page),
    leads ? '' : failed,
    folded(folds),
  )
}

/** Markdown of at most `maxBytes` bytes. Empty if not even the heading fits. */
export function renderSummary(result: Result, context: Context, maxBytes: number): string {
  const name = context.code(result.name)
  const heading = `## ${ICONS[result.judgement.verdict]} ${headline(result)}${name && ` · ${name}`}`
  const fits = (text: string): boolean => Buffer.byteLength(text) <= maxBytes
  for (const room of ROOMS) {
    const summary = `${blocks(heading, body({ result, context, room }))}\n`
    if (fits(summary)) return summary
  }
  return [`${heading}\n\n_No room for the rest: see the log._\n`, `${heading}\n`].find(fits) ?? ''
}
