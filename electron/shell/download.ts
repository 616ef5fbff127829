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

const PROXY_SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https' };

/** The address of the proxy that the system puts first for `url`, if it is not to be reached directly. */
async function findProxy(url: string): Promise<string | undefined> {
  // One session for each address, so that a download cannot reset the settings under another.
  const resolver = session.fromPartition(`proxy ${url}`);
  await resolver.setProxy({ mode: 'system' });
  // A session that went on following the system would go on fetching its proxy script.
  const routes = await resolver.resolveProxy(url).finally(() => resolver.setProxy({ mode: 'direct' }));
  const [kind, address] = routes.split(/[ ;]/);
  if (kind === 'DIRECT') return undefined;
  if (!PROXY_SCHEMES[kind]) throw new Error(`the system’s ${kind} proxy is not supported`);
  return `${PROXY_SCHEMES[kind]}://${address}`;
}
