import type { Host } from '../model/host.js'
import { meanwhile } from '../model/meanwhile.js'
import type { Observation } from '../model/observation.js'
import type { Result } from '../model/result.js'
import type { Context } from '../present/context.js'
import { safeScript, secretsIn } from '../redact/script.js'
import { expectBytes } from '../run/heap.js'
import { commandText } from '../run/shell.js'
import type { Settings } from '../settings/settings.js'
import { gate, gateError } from './gate.js'
import type { Destination } from './result-destination.js'
import { withEnforcement } from './unenforced.js'

const HOLDS_REPORT = 'The result was not written: `result-file` names a file that holds a report. Name another file.'
const KEPT_AS_BASELINE = 'The result was not written: `result-file` is also the baseline, which only a pass replaces.'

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
  async function deliver(result: Result, destination?: Destination): Promise<Conclusion> {
    if (destination?.isKeptAsBaseline(result)) return deliver(withHint(result, KEPT_AS_BASELINE))
    const safe = withEnforcement(withSafeScripts(result), settings)
    const { createContext } = await import('./after-the-command.js')
    const conclusion = { result: safe, context: await createContext(safe, host) }
    destination?.write(await resultText(conclusion))
    await show(conclusion)
    return conclusion
  }
  for (const script of [settings.run, settings.control])
    for (const secret of secretsIn(commandText(script ?? ''))) host.masked.add(secret)

  if (settings.run)
    void meanwhile(async () => {
      await expectBytes()
      await (await import('./after-the-command.js')).warmUp(settings, host)
    })

  let destination: Destination | undefined
  try {
    if (settings.resultFile)
      destination = (await import('./result-destination.js')).openDestination(settings.resultFile, settings, host)
    const result = await gate(settings, host)
    if (!destination?.holdsReport()) return await deliver(result, destination)
    destination = undefined
    return await deliver(
      result.judgement.blocks ? withHint(result, HOLDS_REPORT) : gateError(HOLDS_REPORT, settings, host),
    )
  } catch (error) {
    const result = gateError(error, settings, host)
    // A result file must not keep a verdict that the step did not give, unless it is the file that cannot be written.
    return deliver(result, destination).catch(() => deliver(result))
  }
}

function withHint(result: Result, hint: string): Result {
  const [own, ...joined] = result.observations
  return { ...result, observations: [{ ...own, hints: [hint, ...own.hints] }, ...joined] }
}

/** Merged results too, since an earlier release stored scripts whole. */
function withSafeScripts(result: Result): Result {
  const safe = (observation: Observation): Observation => ({
    ...observation,
    run: observation.run && { ...observation.run, command: safeScript(observation.run.command) },
    proofs: observation.proofs.map(proof =>
      proof.setting === 'control' ? { ...proof, line: safeScript(proof.line) } : proof,
    ),
  })
  const [own, ...joined] = result.observations
  return { ...result, observations: [safe(own), ...joined.map(safe)] }
}
