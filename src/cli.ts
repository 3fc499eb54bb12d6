#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { workflowOf } from './github/origin.js'
import { conclude, resultText } from './pipeline/conclude.js'
import { finalExitCode } from './model/result.js'
import { createRedactor } from './redact/redact.js'
import { processHost } from './run/process-host.js'
import { parseSettings } from './settings/parse.js'
import { SettingError, WRONG_SETTING_EXIT_CODE } from './settings/setting-error.js'
import { flagValues, readArguments } from './terminal/arguments.js'
import { help } from './terminal/help.js'

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder))
}

function wantsColour({ NO_COLOR, FORCE_COLOR }: NodeJS.ProcessEnv): boolean {
  return FORCE_COLOR ? FORCE_COLOR !== '0' : !NO_COLOR && process.stdout.isTTY
}

const args = process.argv.slice(2)

async function main(): Promise<void> {
  const { raw, command, switches } = readArguments(args)
  const json = switches.has('json')
  const host = processHost(repositoryRoot(process.cwd()) ?? process.cwd(), '', {
    stdout: json ? process.stderr : process.stdout,
    stderr: process.stderr,
  })
  if (switches.has('help') || switches.has('version')) {
    process.stdout.write(switches.has('help') ? help() : `${manifest.version}\n`)
    return
  }
  if (raw.baseline === 'cache')
    throw new SettingError('baseline: got "cache", which only the action can use. Name a result file.')

  const settings = await parseSettings(raw, process.cwd(), command)
  const { result } = await conclude(settings, { ...host, ...workflowOf(settings, host) }, async conclusion => {
    const { renderTerminal } = await import('./pipeline/after-the-command.js')
    const text = json
      ? await resultText(conclusion)
      : `\n${renderTerminal(conclusion.result, conclusion.context, wantsColour(process.env))}`
    process.stdout.write(`${text.trimEnd()}\n`)
  })
  process.exitCode = finalExitCode(result)
}

main().catch(async (error: unknown) => {
  process.stderr.write(
    `measured-gate: ${createRedactor(process.env, [])(error instanceof Error ? error.message : String(error))}\n`,
  )
  process.exitCode = error instanceof SettingError ? WRONG_SETTING_EXIT_CODE : 2
  if (error instanceof SettingError)
    (await import('./pipeline/result-destination.js')).discardEarlierResult(flagValues(args), args, process.cwd())
})
