import { hosts } from '../../src/options/values.js'
import { isLocalAddress } from '../../src/sandbox/proxy/addresses.js'
import { userProxyFor } from '../../src/sandbox/proxy/proxy-variables.js'
import { canonicalHost, isAllowed, lineToAllow, localPorts } from '../../src/task/allowed-hosts.js'

const CLEAN = ['example.com', '*.example.org', 'localhost:5432']

test.each([
  'example.com, *.example.org,localhost:5432,',
  'example.com *.example.org; localhost:5432',
  '\uFEFFExample.COM.\r\n\r\n  *.EXAMPLE.org\u00A0\r\nLocalhost:05432\r\nexample.com',
  '# Packages, mostly\nexample.com # the registry, and more\n*.example.org\n127.0.0.1:5432',
  '- example.com\n- "*.example.org"\n- [::1]:5432',
  '```yaml\n* `example.com`\n* “*.example.org”\n* localhost:5432\n```',
  '["example.com", "*.example.org", "localhost:5432"]',
  '[example.com, *.example.org, localhost:5432]',
  'https://example.com/a@b?c#d\nhttps://*.example.org/*\npostgres://me:p@ss@localhost:5432/db',
  'git@example.com:org/repo.git, *.example.org/path, http://127.0.0.1:5432',
])('a list as people type it reads as the clean one: %j', (text) => {
  expect(hosts(text)).toEqual(CLEAN)
})

test.each([
  ['Bücher.example', ['xn--bcher-kva.example']],
  ['*.bücher.example:8443', ['*.xn--bcher-kva.example:8443']],
  ['.example.com', ['example.com', '*.example.com']],
  ['192.0.2.1, 192.0.2.2:22', ['192.0.2.1', '192.0.2.2:22']],
  ['2001:DB8:0::1', ['[2001:db8::1]']],
  ['[2001:db8::1]', ['[2001:db8::1]']],
  ['[2001:db8::1]:443, [2001:db8::2]', ['[2001:db8::1]:443', '[2001:db8::2]']],
  ['http://localhost/', ['localhost:80']],
  ['# none yet', []],
])('%j is read as %j, and that again as itself', (text, entries) => {
  expect(hosts(text)).toEqual(entries)
  expect(hosts(entries.join('\n'))).toEqual(entries)
})

test.each([
  ['*', /would allow every host/],
  ['api.*.com', /"api\.\*\.com" has a \* that is not the whole first part/],
  ['*example.com', /has a \*/],
  ['localhost', /"localhost" needs a port/],
  ['example.com:https', /no valid port/],
  ['example.com:70000', /no valid port/],
  ['example.com: 443', /no valid port/],
  ['example.com 443', /"443" is not a host/],
  ['10.0.0.0/8', /is a range of addresses/],
  ['a..b', /is not a host/],
  ['*.192.0.2.1', /is not a host/],
  ['https://', /is not a host/],
  ['https://me:made-up-password@exa!mple.com/made-up-token', /^"exa!mple\.com" is not a host/],
])('%j is refused with its cause', (text, message) => {
  expect(() => hosts(text)).toThrow(message)
})

test.each([
  ['EXAMPLE.com.', 22, true],
  ['www.example.com', 443, false],
  ['a.b.example.org', 443, true],
  ['example.org', 443, false],
  ['notexample.org', 443, false],
  ['example.com.other.test', 443, false],
  ['127.1', 5432, true],
  ['::1', 5432, true],
  ['localhost', 5433, false],
  ['192.0.2.1', 443, false],
])('%s:%d is allowed: %j, and always with the line that is offered', (name, port, expected) => {
  const destination = { host: canonicalHost(name), port }
  expect(isAllowed(CLEAN, destination)).toBe(expected)
  expect(isAllowed(hosts(lineToAllow(destination)), destination)).toBe(true)
})

test('the ports of localhost are picked out', () => {
  expect(localPorts([...CLEAN, 'example.net:22'])).toEqual([5432])
})

test('local addresses are known in every notation', () => {
  const local = ['127.9.9.9', '0.0.0.0', '::', '::1', '::ffff:127.0.0.1', '169.254.7.7', 'fe80::7']
  const others = ['10.0.0.1', '192.0.2.1', '2001:db8::1', '::ffff:192.0.2.1', 'example.com']
  expect([...local, ...others].filter((one) => isLocalAddress(canonicalHost(one)))).toEqual(local)
})

test.each([
  [{ HTTPS_PROXY: 'http://a.test:1' }, 'a.test:1'],
  [{ HTTPS_PROXY: 'http://a.test:1', https_proxy: 'b.test:2' }, 'b.test:2'],
  [{ https_proxy: '', HTTP_PROXY: 'http://a.test:1' }, 'a.test:1'],
  [{ HTTPS_PROXY: 'a.test:1', NO_PROXY: 'ample.com, example.com:80' }, 'a.test:1'],
  [{ HTTPS_PROXY: 'a.test:1', NO_PROXY: 'other.test .Example.com' }, undefined],
  [{ HTTPS_PROXY: 'a.test:1', no_proxy: 'example.com:443' }, undefined],
  [{ HTTPS_PROXY: 'a.test:1', no_proxy: '*' }, undefined],
])("with %j the user's proxy is %s", (environment, proxy) => {
  const destination = { host: 'api.example.com', port: 443 }
  expect(userProxyFor(environment, destination, 'https')?.host).toBe(proxy)
})

test('NO_PROXY takes ranges, and a proxy that cannot be used is named without its password', () => {
  const destination = { host: '192.0.2.1', port: 443 }
  const environment = { HTTPS_PROXY: 'socks5://me:made-up@a.test' }
  expect(
    userProxyFor({ ...environment, NO_PROXY: '192.0.2.0/24' }, destination, 'https'),
  ).toBeUndefined()
  expect(() => userProxyFor(environment, destination, 'https')).toThrow(
    /^HTTPS_PROXY is not an http or https URL\.[^@]*$/,
  )
})
