import type { Socket } from 'node:net'
import type { Begin, Call } from './call.js'
import { listen, tap } from './observe.js'

/** Names and values in turn. Before version 6, undici kept a request's as one text. */
type RawHeaders = string | (string | Buffer)[]

interface FetchRequest {
  origin: string | URL
  path: string
  method: string
  headers: RawHeaders
  contentLength: number | null
}

interface Message {
  request: FetchRequest
  socket: Socket
  response: { statusCode: number; headers: RawHeaders }
  error: unknown
  chunk: Uint8Array
}

function headerIn(raw: RawHeaders, name: string): string | undefined {
  const list = typeof raw === 'string' ? raw.split(/: |\r\n/) : raw
  for (let index = 0; index < list.length; index += 2)
    if (String(list[index]).toLowerCase() === name) return String(list[index + 1])
  return undefined
}

/** Node's own fetch, and any copy of undici. */
export function watchFetch(begin: Begin): void {
  const calls = new WeakMap<FetchRequest, Call>()
  const on = (event: string, heed: (call: Call, message: Message) => void): void => {
    listen(`undici:${event}`, (message: Message) => {
      const call = calls.get(message.request)
      if (call) heed(call, message)
    })
  }

  listen('undici:request:create', ({ request }: Message) => {
    const { origin, path, method, headers, contentLength } = request
    const call = begin(String(origin), path, method, name =>
      name === 'content-length' ? contentLength?.toString() : headerIn(headers, name),
    )
    if (!call) return
    calls.set(request, call)
    // Older versions have these methods and no channel for the bodies.
    tap(request, 'onBodySent', call.sent.bind(call))
    tap(request, 'onData', call.received.bind(call))
  })
  on('client:sendHeaders', (call, { socket }) => {
    call.uses(socket)
  })
  on('request:bodyChunkSent', (call, { request, chunk }) => {
    if (!('onBodySent' in request)) call.sent(chunk)
  })
  on('request:bodyChunkReceived', (call, { request, chunk }) => {
    if (!('onData' in request)) call.received(chunk)
  })
  on('request:headers', (call, { response }) => {
    call.responded(response.statusCode, name => headerIn(response.headers, name))
  })
  on('request:trailers', call => {
    call.ended()
  })
  on('request:error', (call, { error }) => {
    call.failed(error)
  })
}
