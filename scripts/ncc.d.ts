// ncc ships no types. These cover what bundle.ts uses.
declare module '@vercel/ncc' {
  interface Options {
    cache?: string | false
    esm?: boolean
    quiet?: boolean
    transpileOnly?: boolean
    target?: string
    license?: string
  }

  interface Bundle {
    code: string
    assets: Record<string, { source: string | Buffer }>
  }

  export default function ncc(entry: string, options?: Options): Promise<Bundle>
}
