interface Subtests {
  planned: number
  points: number
}

/** Finds a test that is missing from a TAP document whose own plan is met. */
export class Gaps {
  first?: string
  private readonly numbers = new Set<number>()
  /** Subtests whose parent has yet to follow, by indent. */
  private readonly open = new Map<number, Subtests>()

  addPlan(indent: number, planned: number): void {
    this.at(indent).planned = planned
  }

  addPoint(indent: number, number?: string): void {
    for (const [deeper, { planned, points }] of this.open) {
      if (deeper <= indent) continue
      if (points < planned) this.first ??= `A subtest's plan is ${planned} tests, and ${points} ran`
      this.open.delete(deeper)
    }
    if (indent > 0) this.at(indent).points++
    else if (this.numbers.has(Number(number))) this.first ??= `Test ${number} is listed twice, in place of another`
    else if (number) this.numbers.add(Number(number))
  }

  /** Numbers may start anywhere, but they cannot spread wider than the plan. */
  beyond(planned: number): string | undefined {
    let [lowest, highest] = [Infinity, -Infinity]
    for (const number of this.numbers) [lowest, highest] = [Math.min(lowest, number), Math.max(highest, number)]
    return highest - lowest >= planned ? `The plan is ${planned} tests, and test ${highest} ran` : undefined
  }

  private at(indent: number): Subtests {
    const subtests = this.open.get(indent) ?? { planned: 0, points: 0 }
    this.open.set(indent, subtests)
    return subtests
  }
}
