import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../../renderer/bridge.d.ts';
import { CHANNELS } from './channels.ts';

let flush = (): Promise<void> => Promise.resolve();

ipcRenderer.on(CHANNELS.flush, () => {
  flush().then(
    () => ipcRenderer.send(CHANNELS.flushed, null),
    (error: Error) => ipcRenderer.send(CHANNELS.flushed, String(error.message)),
  );
});

// Listeners get the message alone: the IPC event would hand `ipcRenderer` itself to the page.
const bridge: Bridge = {
  channel: {
    post: (message) => ipcRenderer.send(CHANNELS.workbench, message),
    on: (listener) => void ipcRenderer.on(CHANNELS.workbench, (_event, message) => listener(message)),
  },
  chooseToOpen: (wanted) => ipcRenderer.invoke(CHANNELS.chooseToOpen, wanted),
  chooseToSave: (suggested) => ipcRenderer.invoke(CHANNELS.chooseToSave, suggested),
  reveal: (path) => ipcRenderer.invoke(CHANNELS.reveal, path),
  pathOf: (file) => webUtils.getPathForFile(file),
  setMenus: (menus) => ipcRenderer.send(CHANNELS.setMenus, menus),
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_event, command) => listener(command)),
  beforeClose: (handler) => void (flush = handler),
};

contextBridge.exposeInMainWorld('tulka', bridge);
