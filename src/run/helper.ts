/** What a program needs to start and to find its user's own settings. A list, so that no token or input can slip in. */
const INHERITED =
  /^(?:PATH|PATHEXT|HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|SYSTEMROOT|TMPDIR|TEMP|TMP|LD_LIBRARY_PATH|DEVELOPER_DIR|GIT_(?:DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES))$/i

/** The environment of a program that the gate starts for itself, with any further names that it `needs`. */
export const helperEnvironment = (needs?: RegExp, env = process.env): Record<string, string> =>
  Object.fromEntries(
    Object.entries(env).flatMap(([name, value = '']) =>
      INHERITED.test(name) || needs?.test(name) ? [[name, value]] : [],
    ),
  )

export interface HelperResult {
  exitCode: number
  stdout: string
}

/** Runs a program that is on the PATH, never one in `cwd`. Undefined if it cannot be started. */
export async function runHelper(
  program: string,
  args: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<HelperResult | undefined> {
  const { getExecOutput } = await import('@actions/exec')
  return getExecOutput(program, args, {
    cwd,
    env: { ...helperEnvironment(), ...env },
    silent: true,
    ignoreReturnCode: true,
  }).catch(() => undefined)
}
