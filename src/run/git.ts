/** The NUL-separated output of a git command, or undefined where git or a repository is missing. */
export async function git(directory: string, ...args: string[]): Promise<string[] | undefined> {
  const { execFile } = await import('node:child_process')
  return new Promise(resolve => {
    const options = { cwd: directory, maxBuffer: Infinity }
    // A workspace mounted into a container has another owner, and a read must not rewrite the index.
    execFile('git', ['-c', 'safe.directory=*', '--no-optional-locks', ...args], options, (error, stdout) => {
      resolve(error ? undefined : stdout.split('\0').filter(Boolean))
    })
  })
}
