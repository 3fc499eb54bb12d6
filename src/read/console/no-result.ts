import type { Finding } from '../../model/observation.js'
import type { Tool } from '../tool.js'
import { anyOf, noticeReader, type SyncReader } from './reader.js'

/** As bash, dash, env, timeout, PowerShell and cmd say it. */
const NOT_FOUND =
  /^\S+(?:: (?:line )?\d+: (?:exec: |cd: )?|(?<=sh|env|xargs): |: failed to run command )[‘']?(\S+?)[’']?: (?:(?:command )?not found|No such file or directory|Permission denied|cannot execute.*)$|^(?:\S+ ?: The term | +\| The term |)'(\S+)' is not recognized as /
const SIGNAL = 'Killed|Aborted|Segmentation fault|Bus error|Illegal instruction'
/** bash names the command that died, and dash does not. */
const KILLED = new RegExp(
  `^\\S+: line \\d+: +\\d+ (?:${SIGNAL})\\b(.*)|^(?:Killed|(?:${SIGNAL}) \\(core dumped\\)|Segmentation fault)$`,
)
const NO_SCRIPT =
  /^(?:npm (?:error|ERR!) Missing script:| ?ERR_PNPM_NO_SCRIPT .*:|error Command) "?(\S+?)"?(?: not found\.)?$|^g?make(?:\[\d+\])?: \*\*\* No rule to make target '(\S+)'\. +Stop/
/** What Python and npx say of a program that is not there. */
const NO_PROGRAM =
  /^\S+: (?:can't open file '(?:.*[/\\])?(.+)': \[Errno 2\] |No module named (\S+)$)|^npm (?:error|ERR!) npx canceled due to missing packages .*\["(\S+)@/
/** How a shell script and Python's argparse give up, after their own name. */
const GAVE_UP =
  /^([\w./-]+): (?:line \d+: (?:syntax error|\w+: unbound variable)|error: (?:unrecognized arguments|the following arguments|argument -))/
const NAMED_FOR_TESTS = /(?<![a-z])(?:tests?|specs?|evals?)(?![a-z])/i
/** A script may well kill the server that it started for its tests. */
const SERVICE = /serv|mock|start|fixture/i

/** Reads the lines that show that a runner gave no result, or failed outside its cases. No other result makes up for it. */
export function noResultReader(tools: Tool[]): SyncReader {
  const isTests = (command: string): boolean =>
    tools.some(({ calls }) => calls?.program.test(command)) || (NAMED_FOR_TESTS.test(command) && !SERVICE.test(command))
  const signature = anyOf(
    NOT_FOUND,
    KILLED,
    NO_SCRIPT,
    NO_PROGRAM,
    GAVE_UP,
    ...tools.flatMap(({ gaveUp, failsRun }) => [gaveUp ?? [], failsRun ?? []].flat()),
  )

  function findingIn(text: string): Finding | undefined {
    const evidence = text.trim()
    const program = (NOT_FOUND.exec(text) ?? NO_SCRIPT.exec(text) ?? NO_PROGRAM.exec(text))?.slice(1).find(Boolean)
    if (program) return isTests(program) ? { reason: 'missing-tool', evidence } : undefined
    const [death, command] = KILLED.exec(text) ?? []
    if (death) return command === undefined || isTests(command) ? { reason: 'killed', evidence } : undefined
    const subject = tools.find(({ gaveUp }) => gaveUp?.test(text))?.name
    return subject || isTests(GAVE_UP.exec(text)?.[1] ?? '') ? { reason: 'empty', evidence, subject } : undefined
  }

  return noticeReader(signature, text => {
    const failed = tools.find(({ failsRun }) => failsRun?.test(text))
    if (failed) return [failed.name, { otherCause: text }]
    const finding = findingIn(text)
    return finding && [finding.subject ?? 'shell', { findings: [finding] }]
  })
}
