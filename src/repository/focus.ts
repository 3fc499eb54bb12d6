// The focus markers that took effect, each with its place.
import { posix } from 'node:path'
import type { Finding } from '../model/observation.js'
import type { Script } from '../read/console/script.js'
import type { Declaration, Focus, MarkerSyntax } from '../read/test-source.js'
import type { Tool } from '../read/tool.js'
import { explains, markedFile, tookEffect, type MarkedFile } from './bear-out.js'
import type { Finder } from './holders.js'
import { isOwn, type Repository } from './repository.js'
import type { ShownRun } from './shown-files.js'

export interface FocusSearch {
  repository: Repository
  finder: Finder
  tools: Tool[]
  /** The tools whose hooks saw their runs. A hook's silence is final. */
  hooked: Set<Tool>
  script?: Script
  /** The working directory from the repository's root. */
  directory: string
}

export async function findFocus(runs: ShownRun[], search: FocusSearch): Promise<Finding[]> {
  const { repository, finder, hooked, directory } = search
  const findings = new Map<string, Finding>()
  function note(path: string, markers: Pick<Declaration, 'marker' | 'line'>[]): void {
    for (const { marker = 'A marker', line } of markers) {
      const where = line ? `${path}:${line}` : path
      const place = { file: posix.join(directory, path), ...(line && { line }) }
      const evidence = `${marker} in ${where} left other tests out`
      findings.set(where, { reason: 'focused', evidence, subject: path, place })
    }
  }
  const outlines = new Map<MarkerSyntax, MarkedFile[]>()
  async function markedFiles(syntax: MarkerSyntax): Promise<MarkedFile[]> {
    const known = outlines.get(syntax) ?? (await readMarked(syntax, repository))
    outlines.set(syntax, known)
    return known
  }

  for (const run of runs) {
    for (const { file, title } of run.record?.focused ?? []) {
      const [path = file] = finder.ofPath(file).sure
      if (!isOwn(path)) continue
      const syntax = [...hooked].find(({ focus }) => focus)?.focus?.syntax
      const own = (syntax ? await markedFiles(syntax) : []).find(marked => marked.path === path)?.markers ?? []
      const titled = own.filter(marker => title.startsWith(marker.title))
      note(path, titled.length ? titled : [{ line: 0 }])
    }
    const tool = run.record ? undefined : toolOf(run, runs, search)
    if (!tool?.focus || hooked.has(tool)) continue
    const marked = await markedFiles(tool.focus.syntax)
    const inEffect = run.saysFocused ? likeliest(marked, run) : borneOut(marked, run, tool, tool.focus, search)
    for (const { path, markers } of inEffect) note(path, markers)
  }
  return [...findings.values()]
}

async function readMarked(syntax: MarkerSyntax, repository: Repository): Promise<MarkedFile[]> {
  const files: MarkedFile[] = []
  for (const path of repository.mayHoldMarker(syntax))
    files.push(markedFile(path, await syntax.outline(repository.text(path))))
  return files.filter(({ markers }) => markers.length > 0)
}

/** A report, or a reporter such as TAP, does not say who wrote it. The console beside it or the script may. */
function toolOf(run: ShownRun, runs: ShownRun[], { tools, script, repository }: FocusSearch): Tool | undefined {
  if (run.tool?.testFiles) return run.tool
  const suspects = tools.filter(({ focus }) => focus && repository.mayHoldMarker(focus.syntax).length > 0)
  const echoed = suspects.filter(tool => run.side === 'report' && runs.some(each => each.side && each.tool === tool))
  const called = echoed.length ? echoed : suspects.filter(({ calls }) => calls && script?.callsOf(calls.program).length)
  return called.length === 1 && !run.homeMade ? called[0] : undefined
}

/** Only the place is in doubt. */
function likeliest(marked: MarkedFile[], run: ShownRun): MarkedFile[] {
  const ran = run.cases.filter(({ outcome }) => outcome !== 'skipped')
  const named = marked.filter(file => run.casesIn.has(file.path) || ran.some(found => explains(file, found)))
  return named.length ? named : marked
}

function borneOut(marked: MarkedFile[], run: ShownRun, tool: Tool, focus: Focus, search: FocusSearch): MarkedFile[] {
  const { repository, script } = search
  const program = tool.calls?.program
  const calls = (): string[] => (program && script?.callsOf(program)) ?? []
  const hasNeighbours = (path: string): boolean =>
    !calls().some(call => call.includes(posix.basename(path))) &&
    repository.testFiles(focus.syntax.kind).some(other => other !== path && other.startsWith(folderOf(path)))
  const wasAskedFor = (path: string): boolean =>
    calls().some(call => focus.asksFor?.(call, path, repository.text(path)))
  return marked.filter(file => tookEffect(file, run, focus, { marked, hasNeighbours, wasAskedFor }))
}

/** The test folder that holds the file, or else its own. */
const folderOf = (path: string): string =>
  /^(?:.*\/)?(?:tests?|specs?|e2e|src)\//.exec(path)?.[0] ?? path.slice(0, path.lastIndexOf('/') + 1)
