/** An archive ends with its directory's last record, so one without that has broken off. */
export const isWholeZip = (zip: Buffer): boolean => zip.subarray(-1024).includes('PK\x05\x06')

/** One file of an archive, read in memory. Undefined if it is missing, too large or damaged. */
export async function fileInZip(
  zip: Buffer,
  file: string,
  limitBytes: number,
): Promise<Buffer | undefined> {
  const { unzipSync } = await import('fflate')
  try {
    const content = unzipSync(zip, {
      filter: ({ name, originalSize }) => name === file && originalSize <= limitBytes,
    })[file]
    return content && Buffer.from(content.buffer, content.byteOffset, content.length)
  } catch {
    return undefined
  }
}
