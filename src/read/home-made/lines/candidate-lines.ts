import { LIMITS } from '../../../model/limits.js'
import { detached } from '../../../text/detached.js'
import type { Pipe } from '../../../text/output.js'
import { endsBlank, type BlockSearch, type Preview } from '../../../text/preview.js'
import type { Span } from '../../console/reader.js'
import { blocksOutside } from '../../console/span.js'
import type { ReadOptions } from '../../reading.js'
import { expressionsIn } from '../counters.js'
import { FAIL_MARKS, PASS_MARKS, SKIP_MARKS } from '../verdict-words.js'

// A search for characters outside Latin-1 costs nothing in plain text, so × has a sign of its own.
const MARKS = [...(PASS_MARKS + FAIL_MARKS + SKIP_MARKS).matchAll(/[^×]/gu)].map(([mark]) => mark.slice(-1)).join('')

/** Some part of every line that can be a result. V8 runs these quicker one by one than joined. */
const RESULT_SIGNS = [
  /PASS|FAIL|SKIP|TIME[OD]|MIS[MS]|WRONG|CRASH|CORRECT|REGRESS|PARTIAL|INCO[NM]|EXCEPTION|RUN[ \]]|ERRO?[ \]:]|FAL[LH][OÓA]|CHEC[ \]:\n]|FEHLE|NSCOR|NGRAD|ERDIC|SPONS|ANSWE|KNOWN\]|DRY R/,
  /[\s[](?:[×xX]|BAD|NG|KO|NOK|XX)[\s\]]/,
  // In small letters these are common in logs, so they must stand by a figure, a separator or the end of the line.
  /(?:[Pp]ass|[Ff]ail|[Ss]kip)(?:[a-z]{0,4}(?:[\n\t:=,.!()\]"']|(?<=\n....) | [\d (|│-]| \.\.| rate| in \d| (?:test|case|check|file)s\b)|(?<=\d (?:\w{1,12} ){0,2}....))/,
  /[\n \t[(][oO][kK](?:[\n\t:,.!)\]]| [ (|│\]-]|(?<=\n {0,12}(?:not |[-*] )?..) )/,
  /ERROR(?<=(?:[\n[\t]|\.\.|[ .:|│] ).....)|ERROR\n|\. ?[Ee]rror|error {2}|::error|[.:] failed /,
  // Logs are full of digits, so these start at what stands between two numbers.
  /\/(?:(?<=[\s([=:][\d,]{0,8}\d ?\/) ?\d{1,9}(?![\d/])|A \()/,
  / of \d(?<=\d (?:out )?of \d)/,
  // A table's heading, and a closing claim.
  ...['tatus|esult|isses|[Mm]atch', 'orrect|olved|uccess|erdict|utcome'].map(
    words => new RegExp(String.raw`(?:${words})(?:\n| [ |│]|[\t"']|:\n|[=:] ?[TFtf][ra][ul])`),
  ),
  /(?:lean|reen|lear)[.!\n]|lean \W/,
  /good(?:[.!\n]| \W)/,
  /(?:alls?|rrors?|[Tt]otal|ests|ases|hecks|orrect|olved|cceeded|cesses)(?:[ _][a-z]{1,11})?['"*]{0,2} {0,40}[:=│|][ \t*]{0,40}\d/,
  /[Tt]otal(?: [a-z]{1,10})?(?: {2,40}| ?\.{3,40} {0,9})\d+\n/,
  /\.\. ?(?:mism|wrong|incor|time[od]|crash)/,
  // A missed threshold, cases that got no verdict, and a run that was given up.
  /below [tb\d]|\d wrong|(?:ion|tor) expected/,
  /errored|not run/,
  /bort(?:ed|in)|topp(?:ed|in)|rrupte/,
  // The start of a document, and a plan.
  /\n(?:[{[] ?\r?\n|\.*\{"(?!level": ?(?:\d0|"(?:info|debug|warn|error|trace))|time)|\[[{\]]|\[=+\] Running \d|Ran \d|\d+ (?:test|scenario|example|spec|step)|Error [a-z]|Exception in |Task exc|Evaluating |(?:Loaded|Found) \d|Running |Using |[Ff]ilter|[Ss](?:elect|ampl|hard)|[Ll]imit|Resum| *Test: |Testing |Checking )/,
  new RegExp(`[${MARKS}⚠⏱⏰⌛❗⛔]`),
].map(sign => new RegExp(sign, 'g'))
const ANY_COUNTER = /[:=](?<=\n[^\n:=]{1,70}.|\w=)[ \t]{0,40}[-$]?\d/g

interface LineSigns extends BlockSearch {
  patterns: RegExp[]
}

/** What `candidateLines` looks for. It runs over all of the output, so counters of any name are sought only on demand. */
export function signsOf(options: ReadOptions): LineSigns {
  const patterns = expressionsIn(options).length > 0 ? [...RESULT_SIGNS, ANY_COUNTER] : RESULT_SIGNS
  return { patterns, name: patterns.join(), isIn: block => searchIn(`\n${block}`, patterns)(0) < Infinity }
}

/**
 * Hands over each line outside `spans` that shows a sign, and the lines after it for as long as `take` asks for them.
 * Gives back the end of the text.
 */
export function candidateLines(
  pipe: Pipe,
  spans: Span[],
  signs: LineSigns,
  take: (line: string, isAfterBlank: boolean, isAfterSpans: boolean, followsLast: boolean) => boolean,
): string {
  let [earlier, last] = ['', '']
  let wantsNext = false
  let endedBlank = true
  function skips(preview: Preview): boolean {
    if (wantsNext || !preview.lacks(signs)) return false
    endedBlank = preview.endsBlank
    return true
  }
  for (const [block, isAfterSpans] of blocksOutside(pipe, spans, skips)) {
    const text = `\n${block}`
    const nextSign = searchIn(text, signs.patterns)
    // `end` is the newline before the lines that are still to be read.
    for (let end = 0; end < text.length - 1;) {
      let start = end + 1
      if (!wantsNext) {
        const index = nextSign(end)
        if (index === Infinity) break
        start = text.lastIndexOf('\n', index) + 1
      }
      const followsLast = end > 0 && !/\w/.test(text.slice(end, start))
      end = text.indexOf('\n', start)
      wantsNext = take(
        detached(text.slice(start, end)),
        start > 1 ? text[start - 2] === '\n' : endedBlank,
        isAfterSpans,
        followsLast,
      )
    }
    endedBlank = endsBlank(block)
    ;[earlier, last] = [last, block]
  }
  const end = earlier + last
  return detached(
    end.length > LIMITS.lineLength ? end.slice(end.indexOf('\n', end.length - LIMITS.lineLength) + 1) : end,
  )
}

/** Finds the first sign from a place on. Each sign passes over the text once. */
function searchIn(text: string, signs: RegExp[]): (from: number) => number {
  const searches = signs.map(sign => ({ sign, index: -1 }))
  return from => {
    for (const search of searches) {
      if (search.index >= from) continue
      search.sign.lastIndex = from
      search.index = search.sign.exec(text)?.index ?? Infinity
    }
    return Math.min(...searches.map(({ index }) => index))
  }
}
