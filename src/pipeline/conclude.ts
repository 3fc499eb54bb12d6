import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { gate, gateError } from './gate.js'
import type { Host } from '../model/host.js'
import type { Result } from '../model/result.js'
import { createContext, type Context } from '../present/context.js'
import type { Settings } from '../settings/settings.js'

export interface Conclusion {
  result: Result
  context: Context
}

export async function resultText({ result, context }: Conclusion): Promise<string> {
  return (await import('../results/result-file.js')).serialiseResult(result, context.redact)
}

/** Runs the gate, writes the result file and shows the result. If any of that breaks, the gate's own error is shown. */
export async function conclude(
  settings: Settings,
  host: Host,
  show: (conclusion: Conclusion) => void | Promise<void>,
): Promise<Conclusion> {
  async function deliver(result: Result, resultFile?: string): Promise<Conclusion> {
    const conclusion = { result, context: await createContext(result, host) }
    if (resultFile) {
      mkdirSync(dirname(resultFile), { recursive: true })
      writeFileSync(resultFile, await resultText(conclusion))
    }
    await show(conclusion)
    return conclusion
  }
  try {
    return await deliver(await gate(settings, host), settings.resultFile)
  } catch (error) {
    const result = gateError(error, settings, host)
    // A result file must not keep a verdict that the step did not give, unless it is the file that cannot be written.
    return deliver(result, settings.resultFile).catch(() => deliver(result))
  }
}
