import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { getElectron } from '../../.ci/electron.ts';
import { ModelLibrary } from '../../electron/workbench/models/library.ts';
import { docx, paragraph } from '../support/docx.ts';
import type { HubServer } from '../support/hub-server.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from './support/programs.ts';
import { dictionaryModel, eventually, fileWith, serveModel, sitDown } from './support/translator.ts';

/** Chromium puts off its look at the proxy settings for two seconds. */
const IDLE_MS = 3000;
/** With no desktop's settings to read, Chromium takes the system's proxy from the environment. */
const NO_DESKTOP = { XDG_CURRENT_DESKTOP: '', DESKTOP_SESSION: '' };
/** Chromium's way to say that even this computer is reached through the proxy. */
const NO_BYPASS = { no_proxy: '<-loopback>' };

/** An Electron that runs under strace, which follows every thread of every process that it starts. */
async function tracedElectron() {
  const log = join(scratch(), 'trace');
  const executablePath = fileWith(
    'electron',
    '#!/bin/sh\nexec strace -f --seccomp-bpf -qq -e trace=connect,sendto,sendmsg,sendmmsg,openat -o "$TRACE" "$TRACED" "$@"',
  );
  chmodSync(executablePath, 0o755);
  const calls = () => readFileSync(log, 'utf8').split('\n');
  return {
    executablePath,
    env: { TRACE: log, TRACED: await getElectron() },
    calls,
    /** Whatever was addressed to the network, this computer included, or to the system's name resolver. */
    contacts: () => calls().filter((call) => /sa_family=AF_INET|io\.systemd\.Resolve/.test(call)),
  };
}

describe.skipIf(process.platform !== 'linux' || lacks('strace'))('seen from outside', () => {
  let hub: HubServer;
  beforeAll(async () => {
    hub = await serveModel();
  });
  afterAll(() => hub.close());

  async function sitTraced(home: string, settings: Record<string, string>) {
    const { executablePath, env, ...trace } = await tracedElectron();
    const options = { executablePath, env: { ...env, ...NO_DESKTOP, ...settings, HF_ENDPOINT: hub.url } };
    return { app: await sitDown(home, options), ...trace };
  }

  test('with a model installed, no process connects or looks up a name', async () => {
    const home = scratch();
    await new ModelLibrary({ home }).import(dictionaryModel());
    const { app, calls, contacts } = await sitTraced(home, { auto_proxy: `${hub.url}/proxy.pac` });

    await app.startProject(fileWith('Notice.docx', docx(paragraph(`We wait. See ${hub.url}/page`))));
    await eventually(() => app.targetText(1)).toBe('Wir warten.');
    await app.retype(1, 'Mispeld wurds');
    await app.confirm(1);
    await app.exportAs('Hinweis.docx', 'Use the suggestions');
    await app.menu('show-models');
    await sleep(IDLE_MS);
    expect(contacts()).toEqual([]);

    // The controls: the observer follows the engine, and it does see a DNS query and a connection.
    const engine = (await app.processes())['Tulka interactive'];
    expect(calls().some((call) => call.startsWith(`${engine} `) && call.includes('onnxruntime'))).toBe(true);

    const nameServer = createSocket('udp4').bind(0, '127.0.0.1');
    onTestFinished(() => void nameServer.close());
    await once(nameServer, 'listening');
    const { port } = nameServer.address();
    await app.electron.evaluate((_electron, port) => {
      const resolver = new (process.getBuiltinModule('dns').Resolver)({ tries: 1 });
      resolver.setServers([`127.0.0.1:${port}`]);
      resolver.resolve4('control.test', () => {});
    }, port);
    await eventually(() => contacts().join()).toContain(`htons(${port})`);

    await app.electron.evaluate(async (_electron, url) => (await fetch(url)).status, hub.url);
    await eventually(() => contacts().join()).toContain(`htons(${new URL(hub.url).port})`);
  });

  test('a download goes through the system’s proxy, and nowhere else', async () => {
    const tunnels: string[] = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      const server = connect(Number(new URL(hub.url).port), '127.0.0.1');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client
        .pipe(server)
        .on('error', () => client.destroy())
        .pipe(client)
        .on('error', () => server.destroy());
    });
    onTestFinished(() => void proxy.close());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const { port } = proxy.address() as AddressInfo;

    const { app, contacts } = await sitTraced(scratch(), { ...NO_BYPASS, all_proxy: `127.0.0.1:${port}` });
    await app.downloadModel();
    await app.page.getByText('is installed').waitFor();
    expect(new Set(tunnels)).toEqual(new Set([new URL(hub.url).host]));
    const addressed = contacts().map((call) => /htons\((\d+)\).*?"(.*?)"/.exec(call)?.slice(1).join());
    expect(new Set(addressed)).toEqual(new Set([`${port},127.0.0.1`]));
  });

  test('a download does not go round a proxy of a kind that it cannot use', async () => {
    const { app } = await sitTraced(scratch(), { ...NO_BYPASS, SOCKS_SERVER: new URL(hub.url).host });
    hub.requests.length = 0;
    await app.downloadModel();
    expect(await app.page.getByRole('alert').textContent()).toContain('SOCKS5 proxy is not supported');
    expect(hub.requests).toEqual([]);
  });
});
