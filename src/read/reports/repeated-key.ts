import { Unreadable } from '../../model/unreadable.js'

const KEY_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*(?=[{[]|true|false|"(?:pass|fail|ok|error)))?|[{}]/gis

/** Parsing keeps only a key's last value, so a script that joins JSON by hand can lose a result. */
export function refuseRepeatedKey(json: string): void {
  const open: Set<string>[] = []
  for (const { 0: token, 1: key, 2: holdsResult, index } of json.matchAll(KEY_OR_BRACE)) {
    if (token === '{') open.push(new Set())
    else if (token === '}') open.pop()
    if (!key || !holdsResult) continue
    if (open.at(-1)?.has(key))
      throw new Unreadable(`the key at position ${index} repeats one before it, whose result would be lost`)
    open.at(-1)?.add(key)
  }
}
