import type { Fields } from '../../../settings/settings.js'
import type { JsonRecord } from '../../../text/json.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Reading, ReadOptions } from '../../reading.js'
import { roleOf } from '../rows/keys.js'
import { readStream } from '../rows/read-rows.js'
import { numberIn, snakeCase } from '../spelling.js'
import { tallyKey } from '../tally.js'
import { firstLines } from './first-lines.js'
import { looksLikeFooter, recordsOfFooter } from './footer.js'

const DELIMITERS = ['\t', ';', ',', '|']

interface Header {
  delimiter: string
  /** Where its line starts. What comes before is a title. */
  start: number
  headings: string[]
}

/** Whether a heading names a verdict or a score. */
function isResultColumn(heading: string, { pass, score }: Fields): boolean {
  const placed = [pass?.split('=')[0], ...(score?.split(',') ?? [])].map(path => path && snakeCase(path))
  const label = snakeCase(heading)
  return (
    placed.includes(label) ||
    /^(?:pass|fail|status|score|metric)$/.test(roleOf(label.replace(/^\w+\./, '')) ?? '') ||
    tallyKey(label) === 'passed'
  )
}

/** The first line that names a verdict or a score, or else the first of several with as many cells. */
export function headerOf(text: string, fields: Fields): Header | undefined {
  const lines = firstLines(text)
  const splits = lines.flatMap(({ line, start }, index) =>
    DELIMITERS.map(delimiter => ({ delimiter, start, index, cells: line.split(delimiter) })).filter(
      ({ cells }) => cells.filter(cell => cell.trim()).length > 1,
    ),
  )
  const isLabel = (cell: string): boolean => cell.length < 60 && !/:\s/.test(cell) && numberIn(cell) === undefined
  const headers = splits.filter(({ cells }) => cells.every(isLabel))
  const second = lines[1]?.line ?? ''
  const header =
    headers.find(({ cells }) => cells.some(cell => isResultColumn(cell, fields))) ??
    headers.find(
      // A quoted cell may go on over several lines.
      ({ delimiter, index, cells }) =>
        index === 0 && (second.split(delimiter).length >= cells.length || second.split('"').length % 2 === 0),
    )
  return header && { ...header, headings: header.cells.map(cell => cell.trim().replace(/^"(.*)"$/, '$1')) }
}

export async function readTable(text: string, header: Header, options: ReadOptions): Promise<Reading> {
  const format = { '\t': 'TSV', '|': 'Markdown table' }[header.delimiter] ?? 'CSV'
  return readStream(await recordsIn(text, header, options.fields), `home-made ${format}`, options)
}

/** A table's rows, each by its headings. */
export async function recordsIn(text: string, { delimiter, start }: Header, fields: Fields): Promise<JsonRecord[]> {
  const { parse, CsvError } = await import('csv-parse/sync')
  let table: string[][]
  try {
    // Tabs and bars are seldom escaped, so a quote there is only a character.
    const quote = delimiter === '|' || (delimiter === '\t' && !/(?:^|\t)"[^\t]*"(?:\t|$)|""/m.test(text)) ? false : '"'
    const lineEnds = ['\r\n', '\n', '\r']
    table = parse(text.slice(start), {
      delimiter,
      quote,
      record_delimiter: lineEnds,
      skip_empty_lines: true,
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Unreadable(
      `a quoted cell is never closed near line ${String(error.lines)}: the table is cut short or corrupt`,
    )
  }
  const [labels = [], ...body] = table.map(cells => cells.map(cell => cell.trim()))
  if (!/[\r\n]\s*$/.test(text.slice(-100)) && (body.at(-1) ?? labels).length < labels.length)
    throw new Unreadable('its last row is cut short')
  return recordsOf(labels, body, delimiter, fields)
}

function recordsOf(labels: string[], body: string[][], delimiter: string, fields: Fields): JsonRecord[] {
  const repeated = labels.find((label, index) => roleOf(snakeCase(label)) && labels.indexOf(label) < index)
  if (repeated) throw new Unreadable(`two of its columns are called "${repeated}"`)
  // Semicolons part the cells where the comma is the decimal sign, and there a point groups thousands.
  const hasDecimalCommas = delimiter === ';' && body.some(cells => cells.some(cell => /^-?[\d.]+,\d+%?$/.test(cell)))
  const valueOf = (cell = ''): unknown =>
    hasDecimalCommas && /^-?(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?$/.test(cell)
      ? Number(cell.replaceAll('.', '').replace(',', '.'))
      : cell

  const rows: JsonRecord[] = []
  const footers: JsonRecord[] = []
  const lastRow = body.findLastIndex(cells => cells.some(cell => cell && cell !== '```') && !looksLikeFooter(cells))
  for (const [index, cells] of body.entries()) {
    const filled = cells.filter(cell => !/^:?-*:?$/.test(cell))
    const isHeader = cells.every((cell, column) => cell === (labels[column] ?? ''))
    if (filled.length === 0 || isHeader || (filled.length === 1 && /^(?:#|```)/.test(filled[0] ?? ''))) continue
    if (index <= lastRow && cells.slice(labels.length).some(Boolean)) {
      throw new Unreadable(
        `row ${index + 1} has ${cells.length} cells under ${labels.length} headings: quote each cell that holds "${delimiter}"`,
      )
    }
    const record = Object.fromEntries(labels.map((label, column) => [label, valueOf(cells[column])]))
    ;(index <= lastRow ? rows : footers).push(record)
  }
  const resultColumns = labels.filter(label => isResultColumn(label, fields))
  return rows.concat(footers.flatMap(footer => recordsOfFooter(footer, rows, resultColumns)))
}
