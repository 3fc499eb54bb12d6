import { PROVIDERS } from './providers.js'

export const LOOPBACK = '127.0.0.1'

/** Some scripts check that a key starts as OpenAI's and Anthropic's do. */
const DUMMY_KEY = 'sk-ant-drill-not-a-real-key'

/** The command's environment, with every provider's address at the stand-in and no real key of theirs. */
export function drillEnvironment(env: NodeJS.ProcessEnv, port: number): NodeJS.ProcessEnv {
  const drilled = { ...env }
  for (const { addresses, path, key, otherKeys } of PROVIDERS) {
    for (const name of addresses) drilled[name] = `http://${LOOPBACK}:${port}${path}`
    for (const name of otherKeys) if (env[name]) drilled[name] = DUMMY_KEY
    if (key) drilled[key] = DUMMY_KEY
  }
  // Clients differ in which spelling they read, and take `*` only when it stands alone.
  const exempt = [env.no_proxy, env.NO_PROXY].filter(Boolean)
  drilled.no_proxy = drilled.NO_PROXY = exempt.includes('*') ? '*' : [...new Set(exempt), LOOPBACK].join(',')
  return drilled
}
