// The folder may be a stranger's, as when a fork's artifact holds `.git/config`. No setting in it may run a program.
import { runHelper, type HelperResult } from './helper.js'

/** These start no hook, editor, signer or diff driver. Check that before adding one. */
type Subcommand = 'ls-files' | 'rev-parse' | 'diff-index' | 'grep'

const SETTINGS = [
  // A workspace mounted into a container has another owner.
  'safe.directory=*',
  'core.fsmonitor=',
  'submodule.recurse=false',
]
/** A partial clone would fetch what it lacks, through a program that its config names. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }

const start = (cwd: string, settings: string[], args: string[]): Promise<HelperResult | undefined> =>
  runHelper(
    'git',
    [...[...SETTINGS, ...settings].flatMap(setting => ['-c', setting]), '--no-pager', '--no-optional-locks', ...args],
    { cwd, env: NO_FETCH },
  )

const entriesOf = ({ stdout }: HelperResult): string[] => stdout.split('\0').filter(Boolean)

/** Settings that turn off each content filter. Undefined if one has a name that `-c` cannot spell. */
async function withoutFilters(directory: string): Promise<string[] | undefined> {
  const listed = await start(directory, [], ['config', '-z', '--name-only', '--list'])
  if (listed?.exitCode !== 0) return undefined
  const keys = entriesOf(listed).filter(key => key.startsWith('filter.'))
  return keys.every(key => /^[\w.-]+$/.test(key)) ? keys.map(key => `${key}=`) : undefined
}

/** The NUL-separated output of a git command, or undefined where git or a repository is missing. */
export async function git(directory: string, subcommand: Subcommand, ...args: string[]): Promise<string[] | undefined> {
  // Comparing a file with the index passes it through its filter.
  const comparesFiles =
    subcommand === 'diff-index' ? !args.includes('--cached') : args.includes('--modified') || args.includes('-m')
  const settings = comparesFiles ? await withoutFilters(directory) : []
  const result = settings && (await start(directory, settings, [subcommand, ...args]))
  return result?.exitCode === 0 ? entriesOf(result) : undefined
}
