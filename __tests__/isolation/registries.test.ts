// Real package managers under the default `allowed-hosts`, with registries on loopback. Go and the JVM
// send nothing for a loopback address to a proxy. So each registry has an address that is kept for
// examples, and the user's own proxy, on loopback, answers for it.

import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { whyNoNamespaces } from '../../testkit/guard/machine.js'
import { serve } from '../../testkit/loopback.js'
import { say } from '../../testkit/model.js'
import { putOnPath, realProgram, wheel, zip } from '../../testkit/toolchains.js'
import { commandWithAgent } from '../in-process/steps.js'

function tarball(host, folder, files) {
  for (const [name, text] of Object.entries(files)) host.write(`../${folder}/${name}`, text)
  return execFileSync('tar', ['-cz', folder], { cwd: host.root, env: host.env })
}

const REGISTRY = 'http://192.0.2.1:8081'
const POM = (body) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`
const PARENT = '<groupId>example</groupId><artifactId>greet</artifactId><version>1</version>'

const PROJECTS = {
  npm: {
    programs: ['npm'],
    setup: 'npm install --no-audit --no-update-notifier',
    verify: `node -e "require('greet')"`,
    prepare: (host, url) => {
      host.commit({ 'package.json': '{ "dependencies": { "greet": "1.0.0" } }' })
      host.write('../global-npmrc', `registry=${url}\n`)
      const details = { name: 'greet', version: '1.0.0' }
      return {
        // Only npm itself knows of this file.
        env: { npm_config_globalconfig: host.path('../global-npmrc') },
        routes: {
          '/greet': JSON.stringify({
            name: 'greet',
            versions: { '1.0.0': { ...details, dist: { tarball: `${url}/greet.tgz` } } },
          }),
          '/greet.tgz': tarball(host, 'package', {
            'package.json': JSON.stringify(details),
            'index.js': '',
          }),
        },
      }
    },
  },
  uv: {
    programs: ['uv'],
    setup: 'uv sync --python /usr/bin/python3',
    verify: '.venv/bin/python -c "import greet"',
    prepare: (host, url) => {
      const index = `[[tool.uv.index]]\nurl = "${url}/simple"\ndefault = true\n`
      host.commit({
        'pyproject.toml': `[project]\nname = "app"\nversion = "1"\ndependencies = ["greet"]\n${index}`,
      })

      const name = 'greet-1.0-py3-none-any.whl'
      return {
        routes: {
          '/simple/greet/': `<a href="/${name}">${name}</a>`,
          [`/${name}`]: wheel('greet', ''),
        },
      }
    },
  },
  cargo: {
    programs: ['cargo', 'rustc'],
    setup: 'cargo fetch',
    verify: 'cargo check --offline',
    prepare: (host, url) => {
      const manifest = (name) =>
        `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`
      host.commit({
        'Cargo.toml': `${manifest('app')}[dependencies]\ngreet = "1"\n`,
        'src/lib.rs': 'pub use greet;\n',
        '.gitignore': 'target\n',
      })
      host.write(
        '../home/.cargo/config.toml',
        `[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+${url}/"\n`,
      )
      const crate = tarball(host, 'greet-1.0.0', {
        'Cargo.toml': manifest('greet'),
        'src/lib.rs': '',
      })
      const cksum = createHash('sha256').update(crate).digest('hex')
      return {
        routes: {
          '/config.json': JSON.stringify({ dl: url }),
          '/gr/ee/greet': JSON.stringify({
            name: 'greet',
            vers: '1.0.0',
            deps: [],
            features: {},
            cksum,
          }),
          '/greet/1.0.0/download': crate,
        },
      }
    },
  },
  go: {
    programs: ['go'],

    setup: 'go mod tidy',
    verify: 'go list -deps ./... | grep example.invalid/greet',
    prepare: (host, url) => {
      const module = 'module example.invalid/greet\n'
      host.commit({
        'go.mod': 'module app\ngo 1.20\nrequire example.invalid/greet v1.0.0\n',
        'app.go': 'package app\nimport _ "example.invalid/greet"\n',
      })
      const source = {
        'example.invalid/greet@v1.0.0/go.mod': module,
        'example.invalid/greet@v1.0.0/greet.go': 'package greet\n',
      }
      return {
        env: { GOPROXY: url, GOSUMDB: 'off', GOFLAGS: '-modcacherw' },
        routes: {
          '/example.invalid/greet/@v/v1.0.0.mod': module,
          '/example.invalid/greet/@v/v1.0.0.zip': zip(source),
        },
      }
    },
  },
  Maven: {
    programs: ['mvn', 'java'],
    setup:
      'mvn -q -B -Duser.home="$HOME" -s ~/.m2/settings.xml -Dmaven.repo.local="$HOME/.m2/repository" validate',
    verify: 'test -s ~/.m2/repository/example/greet/1/greet-1.pom',
    prepare: (host, url) => {
      host.commit({
        'pom.xml': POM(`<parent>${PARENT}<relativePath/></parent><artifactId>app</artifactId>`),
      })
      const servers =
        '<servers><server><id>other</id><password>made-up</password></server></servers>'
      host.write(
        '../home/.m2/settings.xml',
        `<settings>${servers}<mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>${url}</url></mirror></mirrors></settings>`,
      )
      return {
        routes: { '/example/greet/1/greet-1.pom': POM(`${PARENT}<packaging>pom</packaging>`) },
      }
    },
  },
}

for (const [name, { programs, setup, verify, prepare }] of Object.entries(PROJECTS)) {
  const lack = whyNoNamespaces() ?? programs.find((program) => !realProgram(program))
  const testOrSkip = lack ? test.skip : test
  testOrSkip(
    `${name} installs from the registry that it is set up for${lack ? ` (skipped: ${lack})` : ''}`,
    async () => {
      const { host, run } = await commandWithAgent([say('Done.')])
      const proxy = await serve((request, response) => {
        const url = request.url.replace(REGISTRY, '')
        response.writeHead(url in routes ? 200 : 404, {
          'content-type': url.endsWith('/') ? 'text/html' : 'application/json',
        })
        response.end(routes[url])
      })
      const { routes, env } = prepare(host, REGISTRY)
      putOnPath(host, programs)
      const { manifest, log } = await run(
        { isolation: '', setup, verify },
        { ...env, http_proxy: proxy.url },
      ).finally(proxy.close)
      expect(log()).toContain('completed:')
      expect(manifest).toMatchObject({ isolation: 'full', warnings: [] })
    },
  )
}
