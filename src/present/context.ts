import { sep } from 'node:path'
import type { Host } from '../model/host.js'
import type { Result } from '../model/result.js'
import { createRedactor, type Redact } from '../redact/redact.js'
import type { Locate, SourcePlace } from './locate/locator.js'
import { createQuoter, type Quoter } from './quote.js'
import { FOREMOST, surveyOf, type Survey } from './survey.js'
import { quotationsOf, type Quotation } from './quotations.js'

/** What every view of one result needs, worked out once. */
export interface Context extends Quoter {
  redact: Redact
  survey: Survey
  quotations: Quotation[]
  locate: Locate
  /** The address of a place at this commit. Absent outside a workflow. */
  linkTo: (place: SourcePlace) => string | undefined
}

/** Quoted paths lose the repository's root, unless it is as short as `/app/`, which may be part of any path. */
const SHORT_ROOT = 12

/** Brackets would end a Markdown link. */
const encodePath = (path: string): string =>
  Buffer.from(path)
    .toString()
    .replace(/[^\w./-]/gu, mark => Buffer.from(mark).toString('hex').toUpperCase().replace(/../g, '%$&'))

export async function createContext(result: Result, host: Host): Promise<Context> {
  const { observations, judgement, trend } = result
  const redact = createRedactor(host.env, host.masked)
  const survey = surveyOf(observations, trend?.records)
  let find: Locate | undefined
  const quotations = quotationsOf(result, survey)
  const foremost = [...survey.unbuilt, ...quotations, ...survey.failed.slice(0, FOREMOST)]
  if (foremost.length) {
    const { createLocator } = await import('./locate/locator.js')
    find = await createLocator(host, judgement.blocks ? foremost : [])
  }
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: sha } = host.env
  const quoter = createQuoter(redact)
  const root = `${host.root}${sep}`
  const fromRoot = (text: string): string =>
    root.length > SHORT_ROOT ? text.replaceAll(`file://${root}`, '').replaceAll(root, '') : text
  return {
    ...quoter,
    lines: (text, ...rest) => quoter.lines(fromRoot(text), ...rest),
    redact,
    survey,
    quotations,
    locate(failure) {
      const place = find?.(failure)
      // The runner does not mask an annotation's file.
      return place && redact(place.file) === place.file ? place : undefined
    },
    linkTo: ({ file, line }) =>
      server && repository && sha
        ? `${server}/${repository}/blob/${sha}/${encodePath(file)}${line ? `#L${line}` : ''}`
        : undefined,
  }
}
