import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { DrillReason } from '../model/observation.js'

export interface StandIn {
  env: NodeJS.ProcessEnv
  calls: () => number
  close: () => Promise<void>
}

export async function startStandIn(reason: DrillReason, env: NodeJS.ProcessEnv): Promise<StandIn> {
  let calls = 0
  const server = createServer((_request, response) => {
    calls++
    response.writeHead(503).end(reason)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    env: { ...env, OPENAI_BASE_URL: origin, ANTHROPIC_BASE_URL: origin },
    calls: () => calls,
    close: async () => void (await once(server.close(), 'close')),
  }
}
