import type { ClientRequest, IncomingMessage } from 'node:http'
import type { Begin, Call } from './call.js'
import { listen, tap } from './observe.js'

interface HttpMessage {
  request: ClientRequest
  response: IncomingMessage
  error: unknown
}

/** The modules http and https, and so axios, node-fetch and got. */
export function watchHttp(begin: Begin): void {
  const calls = new WeakMap<ClientRequest, Call | undefined>()

  function follow(request: ClientRequest): Call | undefined {
    const host = String(request.getHeader('host') ?? request.host)
    // A request to a proxy has the whole address as its path.
    const [, origin = `${request.protocol}//${host}`, path = ''] = /^(https?:\/\/[^/]+)?(.*)/.exec(request.path) ?? []
    const call = begin(origin, path, request.method, name => request.getHeader(name)?.toString())
    calls.set(request, call)
    if (call) tap(request, 'destroy', call.abandoned.bind(call))
    return call
  }

  listen('http.client.request.created', ({ request }: HttpMessage) => {
    const call = follow(request)
    if (call) for (const method of ['write', 'end']) tap(request, method, call.sent.bind(call))
  })
  // Before Node 22 this is the first that is heard of a request, and its body has gone by.
  listen('http.client.request.start', ({ request }: HttpMessage) => {
    const call = calls.has(request) ? calls.get(request) : follow(request)
    if (request.socket) call?.uses(request.socket)
  })
  listen('http.client.request.error', ({ request, error }: HttpMessage) => {
    const call = calls.get(request)
    call?.uses(request.socket ?? undefined)
    call?.failed(error)
  })
  listen('http.client.response.finish', ({ request, response }: HttpMessage) => {
    const call = calls.get(request)
    if (!call) return
    call.uses(response.socket)
    call.responded(response.statusCode ?? 0, name => response.headers[name]?.toString())
    tap(response, 'push', call.received.bind(call))
    tap(response, 'destroy', (error: unknown) => {
      if (!response.socket.destroyed) call.abandoned()
      call.failed(error)
    })
  })
}
