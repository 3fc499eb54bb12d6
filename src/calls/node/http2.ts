import type { ClientHttp2Stream, IncomingHttpHeaders } from 'node:http2'
import type { Begin } from './call.js'
import { listen, tap } from './observe.js'

/** AWS's SDK speaks HTTP/2 to Bedrock. Node publishes this channel from version 22. */
export function watchHttp2(begin: Begin): void {
  listen('http2.client.stream.created', ({ stream }: { stream: ClientHttp2Stream }) => {
    const header = (name: string): string | undefined => stream.sentHeaders[name]?.toString()
    const origin = `${header(':scheme') ?? 'https'}://${header(':authority') ?? header('host') ?? ''}`
    const call = begin(origin, header(':path') ?? '/', header(':method') ?? 'GET', header)
    if (!call) return
    const useSocket = (): void => {
      if (stream.session) call.uses(stream.session.socket)
    }
    for (const method of ['write', 'end']) tap(stream, method, call.sent.bind(call))
    tap(stream, 'close', call.abandoned.bind(call))
    tap(stream, 'push', call.received.bind(call))
    tap(stream, 'emit', (event: string, value: unknown) => {
      if (event === 'error' || event === 'close') call.failed(value)
      if (event === 'ready' || event === 'finish' || event === 'response') useSocket()
      const headers = value as IncomingHttpHeaders
      if (event === 'response') call.responded(Number(headers[':status']), name => headers[name]?.toString())
    })
  })
}
