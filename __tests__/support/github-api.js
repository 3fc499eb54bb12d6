import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { text } from 'node:stream/consumers'
import Ajv from 'ajv'

const openApi = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8'),
)
const ajv = new Ajv({ strict: false, validateFormats: false })

const ROUTES = {
  status: 'POST /repos/{owner}/{repo}/statuses/{sha}',
  listStatuses: 'GET /repos/{owner}/{repo}/commits/{ref}/statuses',
  listChecks: 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
  createCheck: 'POST /repos/{owner}/{repo}/check-runs',
  updateCheck: 'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}',
  listComments: 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
  createComment: 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
  updateComment: 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}',
  listPulls: 'GET /repos/{owner}/{repo}/pulls',
}

function routeOf(method, path) {
  if (path.endsWith('/graphql')) return 'viewer'
  const matches = route => new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`).test(`${method} ${path}`)
  return Object.keys(ROUTES).find(name => matches(ROUTES[name]))
}

function schemaFaults({ route, query, body }) {
  if (route === 'viewer') return []
  const [method, path] = ROUTES[route].split(' ')
  const { parameters, requestBody } = openApi.paths[path][method.toLowerCase()]
  const known = parameters.map(one => one.name ?? openApi.components.parameters[one.$ref.split('/').pop()].name)
  const faults = Object.keys(query).flatMap(name => (known.includes(name) ? [] : `unknown parameter ${name}`))
  if (!requestBody) return faults
  const { schema } = requestBody.content['application/json']
  return ajv.validate({ ...schema, additionalProperties: false }, body) ? faults : [...faults, ajv.errorsText()]
}

/** What GitHub enforces beyond its schemas. */
function limitFaults({ body: { output = {}, body = '', description = '', context = '' } = {} }) {
  const { summary = '', annotations = [] } = output
  const broken = {
    'summary over 65,535 bytes': Buffer.byteLength(summary) > 65_535,
    'comment over 65,536 bytes': Buffer.byteLength(body) > 65_536,
    'description over 140 characters': description.length > 140,
    'context over 255 characters': context.length > 255,
    'four-byte character in a status': /[\u{10000}-\u{10ffff}]/u.test(description + context),
    'annotation title over 255 characters': annotations.some(({ title = '' }) => title.length > 255),
    'annotation message over 64 KB': annotations.some(({ message }) => Buffer.byteLength(message) > 64_000),
    'annotation before line 1': annotations.some(({ start_line }) => start_line < 1),
  }
  return Object.keys(broken).filter(limit => broken[limit])
}

export const BOT = { login: 'github-actions[bot]', type: 'Bot' }

const running = []
afterEach(() => {
  const apis = running.splice(0)
  for (const { server } of apis) server.close().closeAllConnections()
  expect(apis.flatMap(({ faults }) => faults)).toEqual([])
})

/**
 * A stand-in for GitHub's API on loopback. A request that GitHub would refuse fails the test.
 * `interfere(request, api)` may answer in its place with `{ status, message, headers }`, 'hang' or 'stall'.
 */
export async function startApi({ interfere, comments = [], pulls = [], user = BOT, base = '' } = {}) {
  const api = { requests: [], faults: [], comments }
  api.bodies = route => api.requests.filter(request => request.route === route).map(({ body }) => body)

  const answers = {
    status: () => ({ status: 201 }),
    listStatuses: () => ({ json: api.bodies('status').toReversed() }),
    listChecks: ({ query }) => ({
      json: { check_runs: api.bodies('createCheck').filter(({ name }) => name === query.check_name) },
    }),
    createCheck: () => ({ status: 201, json: { id: 44 } }),
    updateCheck: () => ({}),
    listPulls: () => ({ json: pulls }),
    viewer: () => ({ json: { data: { viewer: { login: user.login } } } }),
    createComment: ({ body }) => {
      comments.push({ id: 1000 + comments.length, user, ...body })
      return { status: 201 }
    },
    updateComment: ({ path, body }) => {
      Object.assign(
        comments.find(({ id }) => path.endsWith(`/${id}`)),
        body,
      )
      return {}
    },
    listComments: ({ path, query }) => {
      const [page, size] = [Number(query.page ?? 1), Math.min(100, query.per_page ?? 30)]
      const link = `<${api.url}${path}?per_page=${size}&page=${page + 1}>; rel="next"`
      return {
        json: comments.slice((page - 1) * size, page * size),
        headers: page * size < comments.length && { link },
      }
    },
  }
  api.carryOut = request => answers[request.route](request)

  api.server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, api.url)
    const path = url.pathname.slice(url.pathname.startsWith(base) ? base.length : 0)
    const sent = await text(incoming)
    const request = {
      route: routeOf(incoming.method, path),
      url: url.pathname,
      path,
      query: Object.fromEntries(url.searchParams),
      body: sent ? JSON.parse(sent) : undefined,
      authorization: incoming.headers.authorization,
      at: Date.now(),
    }
    api.requests.push(request)
    const faults = request.route ? [...schemaFaults(request), ...limitFaults(request)] : [`unknown route ${path}`]
    api.faults.push(...faults)

    const answer = faults.length > 0 ? { status: 422 } : (interfere?.(request, api) ?? api.carryOut(request))
    if (answer === 'hang') return
    const { status = 200, headers, message, json = { message } } = answer
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    if (answer === 'stall') response.write('[')
    else response.end(JSON.stringify(json))
  })
  await new Promise(resolve => api.server.listen(0, '127.0.0.1', resolve))
  api.url = `http://127.0.0.1:${api.server.address().port}${base}`
  running.push(api)
  return api
}
