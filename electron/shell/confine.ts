import { app, type Session, type WebContents } from 'electron';
import { isOwn } from './page.ts';

/** Keeps Chromium off the network, and every page to itself. Call before the app is ready. */
export function confineChromium(): void {
  // Following the system's proxy settings means searching the network for a proxy script at every start.
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  // Secure DNS probes its provider unasked.
  app.once('ready', () => app.configureHostResolver({ secureDnsMode: 'off', enableBuiltInResolver: false }));
  app.on('session-created', confineSession);
  app.on('web-contents-created', (_event, contents) => confineContents(contents));
}

function confineSession(session: Session): void {
  // While it has a language, the checker downloads a dictionary even when it is disabled.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwn(url) && !url.startsWith('devtools:') }),
  );
  session.on('will-download', (event) => event.preventDefault());
}

function confineContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The content policy does not govern WebRTC.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  contents.on('will-frame-navigate', (event) => {
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
}
