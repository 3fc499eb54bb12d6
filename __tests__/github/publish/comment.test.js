import { BOT, startApi } from '../../support/github-api.js'
import { BLIND, FAIL, gate, HEAD, PASS } from './runs.js'

const COMMENT = { publish: 'comment' }
const NEXT_RUN = { env: { GITHUB_RUN_ID: '2' } }
const PERSON = { login: 'octocat', type: 'User' }
const APP = { login: 'acme-ci[bot]', type: 'Bot' }

test('the comment is found on page 3 and updated, past copies of it by others', async () => {
  const api = await startApi()
  await gate(api, FAIL, COMMENT)
  const [own] = api.comments
  const red = own.body
  api.comments.unshift(
    { id: 1, user: PERSON, body: red },
    { id: 2, user: APP, body: red },
    { id: 3, user: BOT, body: `Quoting: ${red}` },
    { id: 4, user: null, body: red },
    ...Array.from({ length: 230 }, (_, index) => ({ id: 10 + index, user: BOT, body: 'Deployed' })),
  )

  await gate(api, PASS, COMMENT, NEXT_RUN)
  expect(api.requests.slice(-2)).toMatchObject([{ query: { page: '3' } }, { route: 'updateComment' }])
  expect(api.comments.filter(({ body }) => body.includes('Pass:'))).toEqual([own])
  expect(api.comments).toHaveLength(235)
})

test('comment-if-red is silent until a run blocks, and then follows it back to green', async () => {
  const api = await startApi()
  const headings = async cases => {
    await gate(api, cases, { publish: 'comment-if-red' }, cases === PASS ? NEXT_RUN : {})
    return api.comments.map(({ body }) => /Pass|Fail/.exec(body)[0])
  }
  expect([await headings(PASS), await headings(FAIL), await headings(PASS)]).toEqual([[], ['Fail'], ['Pass']])
})

test.each([
  ['an allowed one', { 'allow-blind': 'network' }, 0],
  ['one that would block, but is not enforced', { enforce: 'false' }, 1],
])('comment-if-red on a blind run: %s', async (_, inputs, comments) => {
  const api = await startApi()
  expect(await gate(api, BLIND.slice(1), { publish: 'comment-if-red', ...inputs })).toMatchObject({ exitCode: 0 })
  expect(api.comments).toHaveLength(comments)
})

test("somebody's copy of the marker is left alone", async () => {
  const api = await startApi()
  await gate(api, FAIL, COMMENT)
  api.comments[0].user = PERSON
  await gate(api, PASS, COMMENT, NEXT_RUN)
  expect(api.bodies('updateComment')).toEqual([])
  expect(api.comments).toHaveLength(2)
})

test.each([PERSON, APP])('with the token of $login, the comment is updated too', async user => {
  const api = await startApi({ user })
  await gate(api, FAIL, COMMENT)
  await gate(api, PASS, COMMENT, NEXT_RUN)
  expect(api.comments).toMatchObject([{ body: expect.stringContaining('Pass:') }])
})

test('a comment that was made in spite of a 502 is not made twice', async () => {
  const api = await startApi({
    interfere: (request, { carryOut }) =>
      request.route === 'createComment' ? { ...carryOut(request), status: 502 } : undefined,
  })
  expect(await gate(api, PASS, COMMENT)).toMatchObject({ warnings: [] })
  expect(api.comments).toHaveLength(1)
})

test('a push has nothing to comment on, which is no fault', async () => {
  const api = await startApi()
  expect(await gate(api, PASS, COMMENT, { eventName: 'push', event: {} })).toMatchObject({ exitCode: 0, warnings: [] })
  expect(api.requests).toEqual([])
})

test.each([
  ['a pull request', { pull_request: {} }, ['/repos/acme/app/issues/12/comments']],
  ['a plain issue', {}, []],
])('under issue_comment, only a pull request gets the comment: %s', async (_, kind, paths) => {
  const api = await startApi()
  await gate(api, PASS, COMMENT, { eventName: 'issue_comment', event: { issue: { number: 12, ...kind } } })
  expect(api.requests.filter(({ route }) => route === 'createComment').map(({ path }) => path)).toEqual(paths)
})

describe('under workflow_run', () => {
  const after = run => ({
    eventName: 'workflow_run',
    event: { repository: { id: 1 }, workflow_run: { head_sha: HEAD, head_branch: 'fix', ...run } },
  })

  test("the comment goes to this repository's pull request", async () => {
    const api = await startApi()
    const pull_requests = [2, 1].map(id => ({ number: 10 * id, base: { repo: { id } } }))
    await gate(api, PASS, COMMENT, after({ pull_requests }))
    expect(api.requests.at(-1)).toMatchObject({ route: 'createComment', path: '/repos/acme/app/issues/10/comments' })
  })

  test("a fork's pull request is found by its branch and commit", async () => {
    const api = await startApi({
      pulls: ['c'.repeat(40), HEAD].map((sha, index) => ({ number: 8 + index, head: { sha } })),
    })
    await gate(api, PASS, COMMENT, after({ pull_requests: [], head_repository: { owner: PERSON } }))
    expect(api.requests[0].query).toMatchObject({ head: 'octocat:fix' })
    expect(api.requests.at(-1)).toMatchObject({ route: 'createComment', path: '/repos/acme/app/issues/9/comments' })
  })
})
