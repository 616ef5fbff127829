import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { globSync } from 'node:fs';
import { resolve } from 'node:path';

// The oldest Electron that the app runs on is 41.
const NODE = 'node24';
const CHROME = 'chrome146';

export default defineConfig({
  main: {
    build: {
      target: NODE,
      // This package is a JSON file, and the bundler drops the attribute that Node needs to import one.
      externalizeDeps: { exclude: ['stopwords-iso'] },
      rolldownOptions: {
        // The output mirrors the source tree, so that a module finds the child process's script beside it.
        input: ['electron/shell/main.ts', ...globSync('{electron,native-engine}/**/process.ts')],
        checks: { bundlerTimings: false },
        preserveEntrySignatures: 'allow-extension',
        output: {
          preserveModules: true,
          preserveModulesRoot: import.meta.dirname,
          // Neither Node nor a packager treats a folder called node_modules as part of the app.
          entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'bundled')}.js`,
        },
      },
    },
  },
  preload: {
    build: {
      target: NODE,
      rolldownOptions: {
        input: 'electron/shell/preload.ts',
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      target: CHROME,
      minify: true,
      // It is read from the disk, not from a network.
      chunkSizeWarningLimit: 2000,
      // The content policy allows no inlined fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('renderer/index.html'), checks: { bundlerTimings: false } },
    },
  },
});
