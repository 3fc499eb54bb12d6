import { count, meanScore } from '../../src/model/counts.js'
import { createContext } from '../../src/present/context.js'
import { exited, observation } from '../support/observations.js'

export const passed = (name, more) => ({ outcome: 'passed', name, suite: '', ...more })
export const failed = (name, message, more) => ({ outcome: 'failed', name, suite: '', message, ...more })
export const blind = (name, reason, message, more) => ({ outcome: 'blind', name, suite: '', reason, message, ...more })
export const skipped = (name, more) => ({ outcome: 'skipped', name, suite: '', ...more })
export const times = (length, make) => Array.from({ length }, (_, index) => make(index + 1))

export const run = (command, code, seconds = 12.34) => exited(code, { command, seconds })

function observed({ cases = [], ...facts }) {
  const report = { path: 'report.xml', format: 'JUnit', state: 'read', counts: count(cases) }
  return observation(cases, { sources: cases.length ? [report] : [], ...facts })
}

/** A result with the given verdict: the views draw what they are told, and judge nothing. */
export function resultOf(verdict, own, { causes = [], name = 'test', merged = [], comparison, ...judged } = {}) {
  const observations = [own, ...merged].map(observed)
  const cases = observations.flatMap(each => each.cases)
  return {
    name,
    observations,
    comparison,
    judgement: {
      verdict,
      blocks: verdict !== 'pass',
      counts: count(cases),
      score: meanScore(cases),
      causes: causes.map(cause => ({ allowed: false, ...cause })),
      reasons: [...new Set(causes.map(({ reason }) => reason))],
      weakSuites: [],
      changedBy: [],
      exitWaived: false,
      ...judged,
    },
  }
}

export const WORKFLOW = { GITHUB_SERVER_URL: 'https://github.com', GITHUB_REPOSITORY: 'acme/app', GITHUB_SHA: 'c0ffee' }

export const contextOf = (result, { root = '/nowhere', env = WORKFLOW, masked = [] } = {}) =>
  createContext(result, { root, env, masked: new Set(masked) })
