import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { DrillReason } from '../model/observation.js'
import { drillEnvironment, LOOPBACK } from './environment.js'
import type { Outages } from './outages.js'
import { outagesAt } from './providers.js'

export interface StandIn {
  /** The environment in which to run the command. */
  env: NodeJS.ProcessEnv
  port: number
  calls: () => number
  close: () => Promise<void>
}

/** OpenAI's and Anthropic's SDKs obey the first. The AI SDK and others retry, but wait only as long as they are told. */
const NO_WAITING = { 'x-should-retry': 'false', 'retry-after-ms': '1', 'retry-after': '0' }

/** Starts a provider on loopback that meets every call with one outage. It forwards nothing. */
export async function startStandIn(reason: DrillReason, env: NodeJS.ProcessEnv, script = ''): Promise<StandIn> {
  let calls = 0
  const count = (): number => calls++
  const accept = reason === 'network' ? resetting(count) : answering(reason, count)
  const sockets = new Set<Socket>()
  const server = createServer(socket => {
    sockets.add(socket)
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy())
    socket.once('data', head => {
      accept(socket, head)
    })
  })
  await once(server.listen(0, LOOPBACK), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    env: drillEnvironment(env, port, script),
    port,
    calls: () => calls,
    close: async () => {
      for (const socket of sockets) socket.destroy()
      await once(server.close(), 'close')
    },
  }
}

/** Takes a connection, with the first bytes that came over it. */
type Accept = (socket: Socket, head: Buffer) => void

const resetting =
  (count: () => void): Accept =>
  socket => {
    count()
    socket.resetAndDestroy()
  }

/** What HTTP/1 and HTTP/2 responses have in common. */
interface Reply {
  writeHead: (status: number, headers: http.OutgoingHttpHeaders) => unknown
  end: (body: string) => unknown
}

function answering(reason: keyof Outages, count: () => void): Accept {
  function answer(request: http.IncomingMessage | http2.Http2ServerRequest, response: Reply): void {
    count()
    const host = String(request.headers[':authority'] ?? request.headers.host)
    const { status, body, headers } = outagesAt(host, request.url as string)[reason]
    // An answer that comes while a long prompt is still being sent reads as a broken connection.
    request.resume().on('end', () => {
      response.writeHead(status, { 'content-type': 'application/json', ...NO_WAITING, ...headers })
      response.end(JSON.stringify(body))
    })
  }
  const plain = http.createServer(answer)
  // AWS's SDK for Node speaks HTTP/2 to Bedrock without asking first.
  const multiplexed = http2.createServer(answer)
  return (socket, head) => {
    socket.pause().unshift(head)
    if (head.toString('latin1', 0, 4) === 'PRI ') {
      multiplexed.emit('connection', socket)
    } else {
      plain.emit('connection', socket)
      socket.resume()
    }
  }
}
