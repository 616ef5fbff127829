import { dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { extname } from 'node:path';
import { z } from 'zod';
import type { Wanted } from '../../renderer/bridge.d.ts';
import type { Api } from '../workbench/api.ts';
import { CHANNELS } from './channels.ts';
import { answer } from './ipc.ts';

type FileTypes = Awaited<ReturnType<Api['listFileTypes']>>;

const only = (name: string, extensions: string[]): OpenDialogOptions['filters'] => [
  { name, extensions },
  { name: 'All files', extensions: ['*'] },
];

const OPEN_DIALOGS: Record<Wanted, (types: FileTypes) => OpenDialogOptions> = {
  job: ({ documents, glossaries }) => ({
    title: 'Choose documents to translate, with any glossaries and memories',
    properties: ['openFile', 'multiSelections'],
    filters: only('Documents, glossaries and memories', [...documents, ...glossaries, 'tmx']),
  }),
  documents: ({ documents }) => ({
    title: 'Choose a document',
    properties: ['openFile'],
    filters: only('Documents', documents),
  }),
  version: ({ documents }) => ({
    title: 'Choose the new version',
    properties: ['openFile'],
    filters: only('Documents', documents),
  }),
  review: () => ({
    title: 'Choose the reviewed file',
    properties: ['openFile'],
    filters: only('Files for review', ['docx', 'xlf', 'xliff']),
  }),
  glossary: ({ glossaries }) => ({
    title: 'Choose a glossary',
    properties: ['openFile'],
    filters: only('Glossaries', glossaries),
  }),
  memory: ({ memories }) => ({
    title: 'Choose translation memories',
    properties: ['openFile', 'multiSelections'],
    filters: only('Translation memories', memories),
  }),
  dictionary: () => ({
    title: 'Choose a spelling dictionary',
    properties: ['openFile'],
    filters: only('Dictionaries', ['oxt', 'xpi', 'zip', 'dic', 'aff']),
  }),
  rules: () => ({
    title: 'Choose segmentation rules',
    properties: ['openFile'],
    filters: only('SRX rules', ['srx']),
  }),
  'model-folder': () => ({ title: 'Choose a model’s folder', properties: ['openDirectory'] }),
  'model-zip': () => ({
    title: 'Choose a model’s zip file',
    properties: ['openFile'],
    filters: only('Zip files', ['zip']),
  }),
};

/** Shows file dialogs for the window. Returns the growing set of paths that the translator chose to save to. */
export function serveDialogs(window: BrowserWindow, api: Api): ReadonlySet<string> {
  const contents = window.webContents;
  const destinations = new Set<string>();

  answer(contents, CHANNELS.chooseToOpen, z.enum(Object.keys(OPEN_DIALOGS) as Wanted[]), async (wanted) => {
    const options = OPEN_DIALOGS[wanted](await api.listFileTypes());
    return (await dialog.showOpenDialog(window, options)).filePaths;
  });

  answer(contents, CHANNELS.chooseToSave, z.string(), async (suggested) => {
    const extension = extname(suggested).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Export',
      defaultPath: suggested,
      filters: extension ? only(extension.toUpperCase(), [extension]) : [],
      properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
    });
    if (canceled) return undefined;
    destinations.add(filePath);
    return filePath;
  });

  const destination = z.string().refine((path) => destinations.has(path));
  answer(contents, CHANNELS.reveal, destination, (path) => shell.showItemInFolder(path));

  return destinations;
}
