// What isolated code finds in place of a file with credentials. Tools stop at a broken file, and need
// the registries that such a file names, so it stays valid and keeps what it safely can.

const USER_INFO = /(?<=\bhttps?:\/\/)[^\s/@"']+@/gi
const SECRET_SETTING =
  /(?:^|[^a-z])(?:auth|token|passw(?:or)?d|secret|extraheader|otp|api_?key)(?![a-z])|(?:^|:)(?:key|cert)$/i
/** A switch, or a reference to a variable, which `pass-env` can fill. */
const HARMLESS_VALUE = /^["']?(?:true|false|\$\{[\w:?-]+\})["']?$/

/** For files of `name = value` or `name: value` lines. `blank` gives what takes a secret line's place. */
const inLines =
  (setting: RegExp, blank: (start: string) => string) =>
  (text: string): string =>
    text.replace(USER_INFO, '').replace(/^.*$/gm, (line) => {
      const [, start = '', name = '', value = ''] = setting.exec(line) ?? []
      const isSecret =
        SECRET_SETTING.test(name.trim().replace(/([a-z])([A-Z])/g, '$1_$2')) ||
        /\b(?:password|token) *=/.test(value)
      return isSecret && !HARMLESS_VALUE.test(value.trim()) ? blank(start) : line
    })

const inIni = inLines(/^((?!\s*\[)([^=]*)=)(.*)/, () => '')
const inYaml = inLines(
  /^((.*?)(?::| ") *)(?<=[ "])(\S.*)/,
  (start) => `${start.replace(/"$/, '')}""`,
)

/** The declaration goes too, as it may name another encoding than the copy's. */
const inXml =
  (root: string, elements: string) =>
  (text: string): string => {
    const safe = text
      .replace(/<\?xml[^>]*>|<!--[^]*?-->/g, '')
      .replace(new RegExp(`<(${elements})(?:\\s[^>]*)?(?<!/)>[^]*?</\\1\\s*>`, 'gi'), '')
      .replace(USER_INFO, '')
    return safe.includes(`<${root}`) && !/password|passphrase/i.test(safe)
      ? safe.trimStart()
      : `<${root}/>\n`
  }

const RULES: readonly (readonly [name: RegExp, safeCopy: (text: string) => string])[] = [
  [
    /(?:npmrc|\/\.gitconfig|\/git\/config|\/pip\.conf|\/(?:uv|\.bunfig|\.cargo\/config)\.toml)$/,
    inIni,
  ],
  [/\/(?:\.yarnrc(?:\.yml)?|\.condarc)$/, inYaml],
  [/\/settings\.xml$/, inXml('settings', 'servers|proxies|properties')],
  [/\/settings-security\.xml$/, () => '<settingsSecurity/>\n'],
  [
    /\/NuGet\.Config$/i,
    inXml('configuration', 'packageSourceCredentials|apikeys|config|clientCertificates'),
  ],
  // Its credentials have names of the user's own choosing.
  [
    /\/gradle\.properties$/,
    (text) =>
      inIni(
        text.match(/^(?:org\.gradle|kotlin|android)\.(?!project\.).*(?<!\\)\n/gm)?.join('') ?? '',
      ),
  ],
  [/(?:\.json|\/\.gem\/credentials|\/hca\/\.settings)$/, () => '{}\n'],
]

/** A file of any other kind is valid when it is empty. */
export const withoutCredentials = (path: string, text: string): string =>
  RULES.find(([name]) => name.test(path))?.[1](text) ?? ''

export const gitConfigWithoutCredentials = inIni
