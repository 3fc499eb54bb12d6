const MOST_LINES_IN_ROW = 100

/** Collects a table drawn with box characters, whose cells wrap over several lines. */
export class BoxTable {
  private readonly wrapped: string[][][] = []
  private betweenRows = true

  /** Takes any line, and passes over those that are no part of a table. */
  add(line: string): void {
    if (/^[┌╔]/.test(line)) this.wrapped.length = 0
    if (/^[┌╔├╟]/.test(line)) this.betweenRows = true
    if (!/^[│║] /.test(line)) return
    if (this.betweenRows) this.wrapped.push([])
    this.betweenRows = false
    const row = this.wrapped.at(-1) ?? []
    if (row.length < MOST_LINES_IN_ROW) row.push(line.split(/[│║]/).slice(1, -1))
  }

  /** The last table drawn, its heading first, with each cell on one line. */
  get rows(): string[][] {
    return this.wrapped.map(lines =>
      (lines[0] ?? []).map((_, column) =>
        lines
          .map(cells => cells[column]?.trim())
          .filter(Boolean)
          .join(' '),
      ),
    )
  }
}
