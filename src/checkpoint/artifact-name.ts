import type { Artifact } from '../github/download-artifact.js'

const NAME = /^longhaul-checkpoint-([\da-f]{16})(-parked)?(?:-\d+)?$/

/** The name says whether `continue-parked` is to take the task, so that a search need not download them all. */
export const checkpointName = (id: string, isDueAgain: boolean, number = 1): string =>
  `longhaul-checkpoint-${id}${isDueAgain ? '-parked' : ''}${number > 1 ? `-${number}` : ''}`

/** Undefined for an artifact that is no checkpoint. */
export const taskIdOfArtifact = (name: string): string | undefined => NAME.exec(name)?.[1]

export const isForLater = ({ name }: Artifact): boolean => NAME.exec(name)?.[2] !== undefined
