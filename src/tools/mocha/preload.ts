// Where MOCHA_OPTIONS cannot be used, each Node process loads this, and Mocha's own gets the listener as a flag.
export function start(records: string): void {
  // A Mocha that a test starts is that test's business.
  if (!/(?:^|[\\/])_?mocha(?:\.js)?$/.test(process.argv[1] ?? '') || process.env.MEASURED_GATE_IN_MOCHA) return
  Object.assign(process.env, { MEASURED_GATE_RECORDS: records, MEASURED_GATE_IN_MOCHA: '1' })
  process.argv.splice(2, 0, `--require=${__dirname}/listener.cjs`)
}
