// Stands in for a module of @actions/artifact, in the tests' own process. The client sets 8 MB aside for
// each upload, and a few of those make V8 collect all of a worker's garbage.
export * from '../../node_modules/@actions/artifact/lib/internal/shared/config.js'

export const getUploadChunkSize = () => 256 * 1024
