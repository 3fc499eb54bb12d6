// All that every run needs once its command has ended. It is loaded in one piece, while the command runs.
export { createContext } from '../present/context.js'
export { renderTerminal } from '../present/terminal.js'
export { measure } from '../repository/measure.js'
export { listRepository } from '../repository/repository.js'
export { interpret } from './observe/interpret.js'
export { stillBlind } from './observe/still-blind.js'
export { withTools } from './observe/with-tools.js'
export { warmUp, warmUpForMany } from './warm-up.js'
