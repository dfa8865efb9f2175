import { expect, test, vi } from 'vitest';
import { standardInput } from '#electron/cli/standard-input.ts';

function runOn(platform, versions) {
  vi.stubGlobal('process', { platform, versions, stdin: 'the stream' });
  try {
    return standardInput();
  } finally {
    vi.unstubAllGlobals();
  }
}

test('standard input is refused only where Electron has emptied it', () => {
  expect(() => runOn('win32', { electron: '45.0.0' })).toThrow('cannot read standard input on Windows. Give a file');
  expect([runOn('win32', {}), runOn('darwin', { electron: '45.0.0' })]).toEqual(['the stream', 'the stream']);
});
