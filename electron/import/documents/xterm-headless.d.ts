// The package's `module` field names a file that it lacks, so its script is imported by its path.
declare module '@xterm/headless/lib-headless/xterm-headless.js' {
  import * as xterm from '@xterm/headless';
  export default xterm;
}
