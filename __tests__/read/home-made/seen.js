import { classify } from '../../../src/classify/classify.js'
import { downDependencies } from '../../../src/read/dependencies.js'
import { readConsole } from '../../../src/read/read-console.js'
import { readDocument } from '../../../src/read/reports/read-document.js'
import { outputOf } from '../../support/output.js'
import { OPTIONS } from '../../support/options.js'

/** Reads a report: text as it is, and anything else as JSON. */
export async function readFile(content, settings) {
  const text = typeof content === 'string' ? content : JSON.stringify(content)
  const [reading] = await readDocument(Buffer.from(text), { ...OPTIONS, ...settings })
  return reading
}

export const readPrinted = (stdout, stderr, settings) =>
  readConsole(outputOf(stdout, stderr), { ...OPTIONS, ...settings })

/** Such as `2 passed, 1 credit, incomplete`: outcomes, with blind cases by reason, and then the findings. */
function inWords(readings, output, settings) {
  const { groups } = classify(
    readings.map(({ cases }) => cases),
    output,
    { ...OPTIONS, ...settings },
  )
  const counts = { passed: 0, failed: 0, skipped: 0 }
  for (const { outcome, reason = outcome } of groups.flat()) counts[reason] = (counts[reason] ?? 0) + 1
  const findings = readings.flatMap(({ findings = [], counters = {} }) => [...findings, ...downDependencies(counters)])
  const words = Object.entries(counts).flatMap(([word, count]) => (count ? [`${count} ${word}`] : []))
  return [...words, ...new Set(findings.map(({ reason }) => reason))].join(', ') || 'nothing'
}

export const seenInFile = async (content, settings) => inWords([await readFile(content, settings)], undefined, settings)

export const seenPrinted = async (stdout, stderr, settings) =>
  inWords(await readPrinted(stdout, stderr, settings), outputOf(stdout, stderr), settings)

export const NO_CREDIT = 'Error code: 400 - Your credit balance is too low to access the Anthropic API.'
