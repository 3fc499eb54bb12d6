import { jest } from '@jest/globals'
import * as timers from 'node:timers/promises'
import { startApi } from '../../support/github-api.js'
import { BLIND, FAIL, failing, gate, PASS, pullRequest } from './runs.js'

const sleep = jest.fn()
jest.unstable_mockModule('node:timers/promises', () => ({ ...timers, setTimeout: sleep }))
afterEach(() => {
  sleep.mockClear()
  jest.restoreAllMocks()
})

const ALL = { publish: 'check, status, comment' }
const STATUS = { publish: 'status' }
const REFUSED = { status: 403, message: 'Resource not accessible by integration' }

const always = answer => startApi({ interfere: () => answer })
const once = answer => startApi({ interfere: (_, { requests }) => (requests.length === 1 ? answer : undefined) })

function expectPassWithWarning(run, cause) {
  expect(run).toMatchObject({ exitCode: 0, outputs: { verdict: 'pass' }, warnings: [expect.stringMatching(cause)] })
  expect(run.summary).toContain('Pass')
}

test("a fork's read-only token gives one warning that says so, and no retry", async () => {
  const api = await always(REFUSED)
  const run = await gate(api, PASS, ALL, { event: pullRequest('octocat/app') })
  expectPassWithWarning(run, /fork gets a read-only token/)
  expect(api.requests.map(({ route }) => route).sort()).toEqual([
    'createCheck',
    'listChecks',
    'listComments',
    'listStatuses',
    'status',
  ])
})

test('a missing permission is named, and the other displays are posted', async () => {
  const api = await startApi({ interfere: ({ route }) => (route === 'createCheck' ? REFUSED : undefined) })
  const run = await gate(api, PASS, ALL)
  expectPassWithWarning(run, /publish the check: .*403.* checks: write/)
  expect(run.warnings[0]).not.toMatch(/fork|statuses|pull-requests/)
  expect([api.bodies('status').length, api.comments.length]).toEqual([1, 1])
})

test.each([403, 429])('a %i with retry-after is sent again, and no sooner', async status => {
  const api = await once({ status, message: 'Slow down', headers: { 'retry-after': '1' } })
  expect(await gate(api, PASS, STATUS, { isBuilt: true })).toMatchObject({ exitCode: 0, warnings: [] })
  expect(api.requests.map(({ route }) => route)).toEqual(['listStatuses', 'listStatuses', 'status'])
  expect(api.requests[1].at - api.requests[0].at).toBeGreaterThan(900)
})

test('a spent quota is tried again once it has been reset', async () => {
  const api = await once({ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } })
  expect(await gate(api, PASS, STATUS)).toMatchObject({ warnings: [] })
  expect(api.bodies('listStatuses')).toHaveLength(2)
})

test.each([
  ['lasts an hour', { status: 429, headers: { 'retry-after': '3600' } }, 1],
  ['gives no time', { status: 403, message: 'You have exceeded a secondary rate limit' }, 1],
  ['never lifts', { status: 429, headers: { 'retry-after': '0' } }, 3],
])('a rate limit that %s is given up, and not called a missing permission', async (_, answer, tries) => {
  const api = await always(answer)
  const run = await gate(api, PASS, STATUS)
  expectPassWithWarning(run, /rate limit/)
  expect(run.warnings[0]).not.toContain('statuses: write')
  expect(api.requests).toHaveLength(tries)
})

test('where action_required is refused, blind is a failure', async () => {
  const api = await once({ status: 422, message: 'Validation Failed' })
  expect(await gate(api, BLIND, { publish: 'check' })).toMatchObject({ exitCode: 2, warnings: [] })
  expect(api.bodies('createCheck').map(({ conclusion }) => conclusion)).toEqual(['action_required', 'failure'])
})

test('any other 422 is a warning, and a fail stays a fail', async () => {
  const api = await always({ status: 422, message: 'No commit found for SHA' })
  expect(await gate(api, FAIL, { publish: 'check' })).toMatchObject({
    exitCode: 1,
    warnings: [expect.stringContaining('422 (No commit found for SHA)')],
  })
  expect(api.requests).toHaveLength(1)
})

test('a 500 is tried three times', async () => {
  const api = await always({ status: 500, message: 'Server Error' })
  expectPassWithWarning(await gate(api, PASS, ALL), /check, status, comment: GitHub answered 500/)
  expect(api.bodies('listStatuses')).toHaveLength(3)
  expect(new Set(sleep.mock.calls.flat())).toEqual(new Set([1000, 2000]))
})

test('a batch of annotations is not sent again after a 500, since it may have been appended', async () => {
  const api = await startApi({ interfere: ({ route }) => (route === 'updateCheck' ? { status: 500 } : undefined) })
  const cases = Array.from({ length: 60 }, (_, index) => failing(`case ${index}`, 'expected 2', index + 1))
  expect(await gate(api, cases, { publish: 'check' })).toMatchObject({ warnings: [expect.stringContaining('500')] })
  expect(api.bodies('updateCheck')).toHaveLength(1)
})

test('a hang, before or within the answer, is given up', async () => {
  const limit = new AbortController()
  const timeout = jest.spyOn(AbortSignal, 'timeout').mockReturnValue(limit.signal)
  const api = await startApi({
    interfere({ route }, { requests }) {
      if (requests.length === 3) setTimeout(() => limit.abort(), 100)
      return route === 'listComments' ? 'stall' : 'hang'
    },
  })
  expectPassWithWarning(await gate(api, PASS, ALL), /check, status, comment: GitHub gave no answer/)
  expect(timeout.mock.calls).toEqual(Array(3).fill([10_000]))
  expect(api.requests).toHaveLength(3)
})

test('an API that cannot be reached is named as that', async () => {
  const api = await startApi()
  await new Promise(resolve => api.server.close(resolve))
  expectPassWithWarning(await gate(api, PASS, STATUS, { isBuilt: true }), /could not be reached.*ECONNREFUSED/)
})

test('an empty token is a warning', async () => {
  expectPassWithWarning(await gate(await startApi(), PASS, { ...ALL, token: '' }), /token input is empty/)
})
