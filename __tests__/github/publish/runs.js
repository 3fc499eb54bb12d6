import { jest } from '@jest/globals'
import { getOctokit } from '@actions/github'
import { runAction, workspace } from '../../support/gate.js'
import { stepInProcess } from '../../support/step-in-process.js'

// The library reads the API's address only when it is loaded, and each test has an API of its own.
jest.unstable_mockModule('@actions/github', () => ({
  getOctokit: token => getOctokit(token, { baseUrl: process.env.GITHUB_API_URL }),
}))

export const HEAD = 'b'.repeat(40)
export const TOKEN = 'a-token-for-the-stand-in-0001'

const escaped = text => text.replace(/[&<>"\n]/g, character => `&#${character.charCodeAt(0)};`)

export const passing = name => `<testcase classname="cart" name="${escaped(name)}"/>`
export const failing = (name, message = 'AssertionError: expected 2', line = 1) =>
  `<testcase classname="cart" name="${escaped(name)}" file="cart.test.js" line="${line}">` +
  `<failure message="${escaped(message)}"/></testcase>`

export const PASS = [passing('adds'), passing('rounds')]
export const FAIL = [passing('adds'), failing('rounds')]
export const BLIND = [passing('adds'), failing('asks', 'Error: connect ECONNREFUSED 127.0.0.1:5432')]

export const pullRequest = (from = 'acme/app') => ({
  pull_request: { number: 7, head: { sha: HEAD, repo: { full_name: from } } },
})

/** Runs the action on a report of `cases`, for a pull request unless told otherwise. */
export async function gate(
  api,
  cases,
  inputs,
  { eventName = 'pull_request', event = pullRequest(), env, isBuilt } = {},
) {
  const cwd = workspace({ 'report.xml': `<testsuite name="cart">${cases.join('')}</testsuite>`, 'cart.test.js': '' })
  const run = await (isBuilt ? runAction : stepInProcess)(
    { reports: 'report.xml', token: TOKEN, ...inputs },
    { cwd, event, env: { GITHUB_API_URL: api.url, GITHUB_EVENT_NAME: eventName, ...env } },
  )
  return { ...run, cwd, warnings: run.log.match(/^::warning.*Could not publish.*/gm) ?? [] }
}
