/** The IPC channels between the preload and the main process. */
export const CHANNELS = {
  workbench: 'workbench',
  chooseToOpen: 'choose-to-open',
  chooseToSave: 'choose-to-save',
  reveal: 'reveal',
  setMenus: 'set-menus',
  menu: 'menu',
  flush: 'flush',
  flushed: 'flushed',
} as const;
