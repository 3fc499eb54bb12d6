/** Loads a module when it is first needed, so that a process that calls no provider pays for none. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export const load = <Module>(name: string): Module => module.require(name) as Module
