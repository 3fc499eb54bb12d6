// Runs in each Node process and worker of the command. It finds its files by its own path, since Turborepo passes
// NODE_OPTIONS on and drops other variables.
import fs from 'node:fs'
import type { Setup, Write } from '../hook.js'
import { keepInChildren } from './children.js'

// Taken now, before a test can put its spies there.
const { closeSync, constants, openSync, readFileSync, writeSync } = fs
const { stringify } = JSON

// Bun and Deno may obey NODE_OPTIONS, but their HTTP clients are not Node's.
if (!process.versions.bun && !process.versions.deno) {
  const { options, records } = JSON.parse(readFileSync(`${__dirname}/setup.json`, 'utf8')) as Setup
  const write: Write = record => {
    try {
      const file = openSync(records, constants.O_WRONLY | constants.O_APPEND)
      try {
        writeSync(file, `${stringify(record)}\n`)
      } finally {
        closeSync(file)
      }
    } catch {
      // The step has ended, or the disk is full.
    }
  }
  const hook = module.require('./node.cjs') as { start: (options: unknown, write: Write) => void }
  hook.start(options, write)
  const mark = (name: string): void => closeSync(openSync(`${records}.${name}`, 'w'))
  keepInChildren(() => mark('kept'))
  mark('Node')
}
