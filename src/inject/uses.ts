// A hook's path in a variable is harmless to Node and Python, and to nothing else that is given the value.

/** `env > file` and `--env-file <(env)`, but not a choice of names by grep. */
export const SAVES_ENVIRONMENT =
  /(?:^|[;&])[ \t@]*(?:print)?env *(?:\|(?! *grep [^-]).{0,200})?>(?!&)|<\((?:print)?env\)/m

const HERE_DOCUMENT = /<<-? *(\w+)[^]*?(?:\n\t*\1\b|$)/g
/** On such a line, even `NAME=$NAME` takes the value into a file or to another machine. */
const CARRIES = /\b(?:ssh|docker|podman|kubectl|GITHUB_ENV)\b|\b(?:echo|printf)\b[^;&\n]{0,999}[>|]/
const ONLY_SHOWN = /(?:^|[;&])[ \t@]*(?:echo\b[^;&]*|#.*)/g

/** Whether a script does more with a variable's value than add to it or print it, as `--cov=$PYTHONPATH` does. */
export function usesValue(script: string, name: string): boolean {
  const value = RegExp(String.raw`\$(?:env:|[{(])?${name}\b`)
  const harmless = RegExp(String.raw`${name}(?: +[:+]?=.*|[:+]?=(?:"[^"]*"|\S)*)|-z \S+`, 'g')
  const isUse = (line: string): boolean =>
    value.test(line) && (CARRIES.test(line) || value.test(line.replace(ONLY_SHOWN, '').replace(harmless, '')))
  return (
    script.replaceAll('\\\n', '').split('\n').some(isUse) ||
    (script.match(HERE_DOCUMENT) ?? []).some(text => value.test(text))
  )
}
