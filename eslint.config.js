import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = { regex: '^electron(/|$)', message: 'Only electron/shell may import Electron.' };
const SQLITE = { regex: '^better-sqlite3$', message: 'Only the workbench may open the database.' };

/** Refuses relative imports that reach into any of `folders`. */
const above = (...folders) => ({
  regex: `^\\..*/(${folders.join('|')})/`,
  message: 'Imports point one way: shell, cli → workbench → formats, native-engine.',
});

const layer = (folder, ...patterns) => ({
  files: [`${folder}/**`],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['renderer/**', 'tests/e2e/**'],
    languageOptions: { globals: { ...globals.browser, tulka: 'readonly' } },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['electron/**/*.ts', 'native-engine/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['electron/**', 'native-engine/**', 'renderer/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('electron/shell', SQLITE, above('cli', 'tests'), { ...above('renderer'), allowTypeImports: true }),
  layer('electron/cli', ELECTRON, SQLITE, above('shell', 'renderer', 'tests')),
  layer('electron/workbench', ELECTRON, above('shell', 'cli', 'renderer', 'tests')),
  layer(
    'electron/formats',
    ELECTRON,
    SQLITE,
    above('shell', 'cli', 'workbench', 'native-engine', 'renderer', 'tests'),
  ),
  layer('native-engine', ELECTRON, SQLITE, above('electron', 'renderer', 'tests')),
  layer(
    'renderer',
    ELECTRON,
    { regex: '^node:', message: 'The window is sandboxed.' },
    {
      regex: '/(electron/(?!workbench/api\\.ts$)|native-engine/)',
      message: 'The window knows only the API.',
    },
    {
      regex: '/workbench/api\\.ts$',
      allowTypeImports: true,
      message: 'The window knows only the API’s types.',
    },
  ),
);
