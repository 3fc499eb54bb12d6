import type { Redact } from '../redact/redact.js'

/**
 * Fields that hold our own ids, or the workflow's. A command may mask a word such as `failed`, and the file must still
 * open. A variable such as `CACHE_KEY` may hold the commit, and a roll-up must still know whose result it is.
 */
const IDS = new Set([
  'commit',
  'cause',
  'verdict',
  'outcome',
  'reason',
  'reasons',
  'explainedBy',
  'changedBy',
  'kind',
  'state',
  'setting',
])

/** What a reader tells the classifier about a failure. It is no part of the result. */
const READERS_NOTES = new Set(['certain', 'causeUnknown'])

/** One failure can carry megabytes, and a run thousands of failures. */
const LONGEST_ERROR = 16 * 1024

type Scrub = (value: unknown, field?: string) => unknown

/** Copies data for writing. Every string is redacted unless it is one of our ids, so a new field is safe by default. */
export function scrubber(redact: Redact): Scrub {
  const seen = new Map<string, string>()

  function scrubText(text: string, field: string): string {
    if (field === 'suite' || field === 'file') {
      const clean = seen.get(text) ?? redact(text)
      seen.set(text, clean)
      return clean
    }
    const clean = redact(text)
    const tooLong = (field === 'message' || field === 'trace') && clean.length > LONGEST_ERROR
    // jq refuses half a surrogate pair.
    return tooLong ? `${clean.slice(0, LONGEST_ERROR).replace(/[\ud800-\udbff]$/, '')}…` : clean
  }

  /** The keys of these maps are foreign too. Two that redact alike must not overwrite each other. */
  function scrubMap(map: object, scrubValue: (value: unknown) => unknown): object {
    const entries = new Map<string, unknown>()
    for (const [key, value] of Object.entries(map)) {
      const clean = redact(key)
      entries.set(entries.has(clean) ? `${clean} (${entries.size})` : clean, scrubValue(value))
    }
    return Object.fromEntries(entries)
  }

  const scrub: Scrub = (value, field = '') => {
    if (IDS.has(field)) return value
    if (typeof value === 'string') return scrubText(value, field)
    // JSON would turn NaN into null, which no optional number accepts.
    if (typeof value === 'number') return Number.isFinite(value) ? value : undefined
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map(item => scrub(item))
    if (field === 'counters' || field === 'scores') return scrubMap(value, scrub)
    if (field === 'needs') return scrubMap(value, jobResult => jobResult)
    const copy: Record<string, unknown> = { ...value }
    for (const key in copy) copy[key] = READERS_NOTES.has(key) ? undefined : scrub(copy[key], key)
    return copy
  }
  return scrub
}
