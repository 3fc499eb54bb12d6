// What the gate needs only once the command has ended, so that loading it does not hold up the start.
export { requestsIn } from './requests.js'
export { tally } from './tally.js'
export { weighCalls } from './weigh.js'
