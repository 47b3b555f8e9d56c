/** A token, or where to get the one that is valid now. */
export type Token = string | (() => Promise<string>)

export const currentToken = (token: Token): Promise<string> =>
  typeof token === 'string' ? Promise.resolve(token) : token()
