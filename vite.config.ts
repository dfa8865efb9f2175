import { svelte } from '@sveltejs/vite-plugin-svelte';
import { randomUUID } from 'node:crypto';
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { apiChecks } from './scripts/bundle/api-checks.js';
import { signaturesPlugin } from './scripts/bundle/signatures.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
// The only dependencies that are installed with the product are native modules; all others are bundled.
const external = ['electron', ...Object.keys(manifest.dependencies)];
// The licences of what is bundled ship with it.
const license = { fileName: 'third-party-licenses.md' };
const workers = globSync('electron/workers/**/*-worker.ts', { cwd: fromRoot('.') });

export default defineConfig({
  root: fromRoot('renderer'),
  base: './',
  logLevel: 'warn',
  // Under Node, this part of fontkit looks for a file beside its source, which a bundle does not have.
  resolve: { alias: { '#binary-trie': fromRoot('node_modules/unicode-properties/binaryTrie.browser.js') } },
  plugins: [svelte({ configFile: false }), apiChecks(), signaturesPlugin()],
  builder: {
    async buildApp(builder) {
      // Vite adds an `ssr` environment by itself, which has nothing to build.
      for (const environment of Object.values(builder.environments))
        if (environment.name !== 'ssr') await builder.build(environment);
    },
  },
  environments: {
    client: {
      // Nothing is inlined, so that the content security policy can forbid data: URLs.
      build: {
        license,
        outDir: fromRoot('out/renderer'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
      },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, external },
      define: { 'globalThis.CASEBOOK_BUILD_ID': JSON.stringify(randomUUID()) },
      build: {
        license,
        outDir: fromRoot('out/node'),
        emptyOutDir: true,
        rolldownOptions: {
          input: {
            start: fromRoot('electron/app/start.ts'),
            main: fromRoot('electron/app/main.ts'),
            service: fromRoot('electron/app/service-process.ts'),
            cli: fromRoot('electron/cli/main.ts'),
            ...Object.fromEntries(workers.map((path) => [basename(path, '.ts'), fromRoot(path)])),
          },
          // Chunks stay two folders deep like their sources, so paths relative to import.meta.url hold in both.
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    preload: {
      consumer: 'server',
      resolve: { noExternal: true, external },
      build: {
        outDir: fromRoot('out/preload'),
        emptyOutDir: true,
        // A sandboxed preload script cannot be an ES module.
        rolldownOptions: {
          input: fromRoot('electron/app/preload.ts'),
          output: { format: 'cjs', entryFileNames: 'preload.cjs' },
        },
      },
    },
  },
});
