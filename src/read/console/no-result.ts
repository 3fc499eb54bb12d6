import type { Finding } from '../../model/observation.js'
import type { Script } from './script.js'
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
/** What Python and npm say of a program that is not there. */
const NO_PROGRAM =
  /^\S+: (?:can't open file '(?:.*[/\\])?(.+)': \[Errno 2\] |No module named (\S+)$)|^npm (?:error|ERR!) npx canceled due to missing packages .*\["(\S+)@|^(npm) (?:error|ERR!) enoent Could not read package\.json/
/** How a shell script, Node and Python's argparse give up, after their own name. */
const GAVE_UP =
  /^([\w./-]+): (?:line \d+: (?:syntax error|\w+: unbound variable)|bad option: |error: (?:unrecognized arguments|the following arguments|argument -))/
/** How make and the package managers name a step that failed. */
const FAILED_STEP =
  /^(?:g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?(\S+)\] Error \d+$|npm (?:error|ERR!) Lifecycle script `(\S+)` failed|error: script "(\S+)" exited with code |[>$] echo \W*Error: no (test) specified\W+exit 1$)/
/** A sanitizer reports a leak after the runner's summary. */
const SANITIZER = /^SUMMARY: (?:Address|Leak|Memory|Thread)Sanitizer: /
/** A parser under test complains in the name of the program that runs the tests. */
const PARSER_UNDER_TEST = /^(?:test\w*\.py|\w+_tests?\.py): error: /
const NAMED_FOR_TESTS = /(?<![a-z])(?:tests?|specs?|evals?)(?![a-z])/i
const RUNS_TESTS = /^\S+ (?:run )?(?:test|eval)s?(?::\S+)?(?: |$)/
/** A script may well kill the server that it started for its tests, or fail to clean up after them. */
const SERVICE = /serv|mock|start|fixture|(?<![a-z])(?:clean(?:up)?|stop|(?:tear)?down)(?![a-z])/i
/** These are named for tests and run none. */
const ABOUT_TESTS = /^(?:upload|publish|lint)|(?:test|eval)s?[-_](?:reporter|results)|\.env\b/i

/** Reads the lines that show that a runner gave no result, or failed outside its cases. No other result makes up for it. */
export function noResultReader(tools: Tool[], script?: Script): SyncReader {
  const callsRunner = (command: string): boolean => tools.some(({ calls }) => calls?.program.test(command))
  const isTests = (command: string): boolean =>
    callsRunner(command) || (NAMED_FOR_TESTS.test(command) && !SERVICE.test(command) && !ABOUT_TESTS.test(command))
  // In `bundle exec rspec` or `poetry run pytest`, the program that is missing only starts the runner.
  const startsTests = (program: string): boolean =>
    isTests(program) || !!script?.wordsOf(program).some(words => callsRunner(words) || RUNS_TESTS.test(words))
  const signature = anyOf(
    NOT_FOUND,
    KILLED,
    NO_SCRIPT,
    NO_PROGRAM,
    GAVE_UP,
    FAILED_STEP,
    SANITIZER,
    ...tools.flatMap(({ gaveUp, failsRun }) => [gaveUp ?? [], failsRun ?? []].flat()),
  )

  function findingIn(text: string): Finding | undefined {
    const evidence = text.trim()
    const program = (NOT_FOUND.exec(text) ?? NO_SCRIPT.exec(text) ?? NO_PROGRAM.exec(text))?.slice(1).find(Boolean)
    if (program) return startsTests(program) ? { reason: 'missing-tool', evidence } : undefined
    const [death, command] = KILLED.exec(text) ?? []
    if (death) return command === undefined || isTests(command) ? { reason: 'killed', evidence } : undefined
    if (PARSER_UNDER_TEST.test(text) || callsRunner(/^(\S+): error: /.exec(text)?.[1] ?? '')) return undefined
    const subject = tools.find(({ gaveUp }) => gaveUp?.test(text))?.name
    const quitter = GAVE_UP.exec(text)?.[1]
    return subject || (quitter && startsTests(quitter)) ? { reason: 'empty', evidence, subject } : undefined
  }

  return noticeReader(signature, text => {
    const failed = tools.find(({ failsRun }) => failsRun?.test(text))
    if (failed) return [failed.name, { otherCause: text }]
    const step = FAILED_STEP.exec(text)?.slice(1).find(Boolean)
    if (step ? isTests(step) : SANITIZER.test(text)) return ['shell', { failedStep: text }]
    const finding = findingIn(text)
    return finding && [finding.subject ?? 'shell', { findings: [finding] }]
  })
}
