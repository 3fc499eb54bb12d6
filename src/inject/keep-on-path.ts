// `PYTHONPATH=src pytest` would drop the hook. A folder more on that path is harmless, even in a container that lacks it.

/** An assignment where a command starts, whose value cannot be empty and does not use the earlier one. */
const ASSIGNMENT =
  /((?:^|[;&|(])[ \t]*(?:(?:export|env)[ \t]+)?(?:\w+=[^\s"'`;&|()]*[ \t]+){0,9}?)PYTHONPATH=(?=["']?(?:[\w./~]|\$[({]?(?:PWD|pwd|GITHUB_WORKSPACE)\b))(?!\S{0,300}\$\{?PYTHONPATH)/
/** Quotes, escapes, comments and here-documents, in which such words are only text. */
const TEXT = /'[^']*'?|"(?:\\[^]|[^"\\])*"?|\\[^][ \t]*\w?|(?<!\S)#.*|<<[^]*/

const EITHER = RegExp(`${ASSIGNMENT.source}|${TEXT.source}`, 'gm')

/** A script for bash or sh, with `start` in place of each `PYTHONPATH=` that replaces the path. */
export const withPathAssignments = (script: string, start: string): string =>
  script.replace(EITHER, (text, before?: string) => (before === undefined ? text : before + start))
