import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { cycleRule } from './scripts/lint/cycle-rule.js';
import { layerRule } from './scripts/lint/layer-rule.js';

const nodeModules = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'This folder also runs in the window.',
};
const electron = { regex: '^electron(/|$)', message: 'Only electron/app imports Electron.' };
const sqlite = { regex: '^better-sqlite3$', message: 'Every SQL statement lives in db/.' };
const network = { regex: '^(node:)?(dgram|dns|http|http2|https|net|tls)(/|$)', message: 'Casebook is offline.' };
const listeningOnly = { ...network, allowImportNames: ['createServer'], allowTypeImports: true };
const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

export default defineConfig(
  { ignores: ['out/', 'dist/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['*.{js,ts}', '{db,electron,scripts,test}/**'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{analyzer,db,electron,renderer}/**/*.{ts,svelte}'],
    plugins: { casebook: { rules: { layers: layerRule, 'no-cycles': cycleRule } } },
    rules: {
      'casebook/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['{analyzer,db,electron}/**/*.ts'],
    ignores: ['electron/app/preload.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  forbid(['db/**'], electron, network),
  forbid(['electron/**'], electron, sqlite, network),
  forbid(['electron/serve/listen.ts'], electron, sqlite, listeningOnly),
  forbid(['electron/app/**'], sqlite, network),
  forbid(['analyzer/**', 'renderer/**'], nodeModules, electron, sqlite),
  {
    files: ['{db,electron,renderer}/**'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'EventSource', 'XMLHttpRequest'] },
  },
  {
    files: ['analyzer/**/*.ts'],
    rules: {
      'casebook/no-cycles': 'error',
      'no-restricted-globals': ['error', 'Buffer', 'process', 'require', 'window', 'document', 'fetch'],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the property proves nothing.',
        },
      ],
    },
  },
);
