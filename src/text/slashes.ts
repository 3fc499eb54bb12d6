import { sep } from 'node:path'

/** Paths in settings, results and summaries are written alike on every system. */
export const withSlashes = (path: string): string => path.replaceAll(sep, '/')

/** `a/b/c`, `b/c` and `c`. */
export const endsOf = (path: string): string[] => path.split('/').map((_, first, parts) => parts.slice(first).join('/'))
