import { session } from 'electron';

/**
 * `fetch` for downloads that the translator asked for, with the system's proxy and certificates.
 * It runs on Node rather than Chromium, which ignores NODE_EXTRA_CA_CERTS and Linux's certificate folder.
 */
export const download: typeof fetch = async (input, init) => {
  const [tls, { Agent, ProxyAgent }] = await Promise.all([import('node:tls'), import('undici')]);
  const trust = { ca: [...tls.getCACertificates('default'), ...tls.getCACertificates('system')] };
  const proxy = await findProxy(input instanceof Request ? input.url : String(input));
  const dispatcher = proxy
    ? new ProxyAgent({ uri: proxy, requestTls: trust, proxyTls: trust })
    : new Agent({ connect: trust });
  try {
    return await fetch(input, { ...init, dispatcher } as RequestInit);
  } finally {
    // Closes the connection as soon as the body has been read.
    void dispatcher.close();
  }
};

/** Asks the system's settings in a session of its own, which stops following them again at once. */
async function findProxy(url: string): Promise<string | undefined> {
  const resolver = session.fromPartition('proxy');
  await resolver.setProxy({ mode: 'system' });
  try {
    const [, kind, address] = /\b(PROXY|HTTPS) ([^;]+)/.exec(await resolver.resolveProxy(url)) ?? [];
    return address && `${kind === 'HTTPS' ? 'https' : 'http'}://${address}`;
  } finally {
    await resolver.setProxy({ mode: 'direct' });
  }
}
