/** The headings of an indented tree that stand above the line being read. */
export class Outline {
  private readonly headings: { indent: number; title: string }[] = []

  open(indent: number, title: string): void {
    this.above(indent)
    this.headings.push({ indent, title })
  }

  /** Closes the headings that a line with this indent has left. */
  above(indent: number): string[] {
    while ((this.headings.at(-1)?.indent ?? -1) >= indent) this.headings.pop()
    return this.headings.map(({ title }) => title)
  }
}
