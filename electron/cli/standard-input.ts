/** What `-` stands for. */
export function standardInput(): NodeJS.ReadStream {
  // There, Electron puts an empty stream in its place.
  if (process.platform === 'win32' && process.versions.electron)
    throw new Error(
      'The packaged command line cannot read standard input on Windows. Give a file or the text itself, or install Casebook with npm.',
    );
  return process.stdin;
}
