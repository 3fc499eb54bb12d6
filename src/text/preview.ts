/** Something to look for in a whole block of lines. Two with one name find the same. */
export interface BlockSearch {
  name: string
  isIn: (block: string) => boolean
}

/** What was learnt of one block of a pipe while the command still ran. */
export interface Preview {
  lineCount: number
  endsBlank: boolean
  /** False too where that search was not made. */
  lacks: (search: BlockSearch) => boolean
}

export const multiline = ({ source, flags }: RegExp, more = ''): RegExp =>
  new RegExp(source, `m${more}${flags.replace(/[gmy]/g, '')}`)

export function blockSearchFor(pattern: RegExp): BlockSearch {
  const search = multiline(pattern)
  return { name: String(search), isIn: block => search.test(block) }
}

export function linesIn(block: string): number {
  let lines = 0
  for (let end = block.indexOf('\n'); end >= 0; end = block.indexOf('\n', end + 1)) lines++
  return lines
}

export const endsBlank = (block: string): boolean => block === '\n' || block.endsWith('\n\n')

export function previewOf(blocks: Iterable<string>, searches: BlockSearch[]): Preview {
  const absent = new Set(searches.map(({ name }) => name))
  const preview = { lineCount: 0, endsBlank: false, lacks: ({ name }: BlockSearch): boolean => absent.has(name) }
  for (const block of blocks) {
    for (const { name, isIn } of searches) if (isIn(block)) absent.delete(name)
    preview.lineCount += linesIn(block)
    preview.endsBlank = endsBlank(block)
  }
  return preview
}
