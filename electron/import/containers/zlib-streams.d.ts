declare module '*/zlib-streams.min.js' {
  export class DecompressionStream {
    constructor(format: 'deflate64-raw');
    readonly readable: import('node:stream/web').ReadableStream<Uint8Array>;
    readonly writable: import('node:stream/web').WritableStream<Uint8Array>;
  }
}
