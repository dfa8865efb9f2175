/** How a file's text is read: searched for objects, scanned line by line, or only kept. */
export type FileRole = 'manifest' | 'log' | 'binary';

export function isNamedAsManifest(path: string): boolean {
  return /\.(?:ya?ml|json|ign)(?:\.(?:gz|xz|zst|bz2))?$/i.test(path);
}

/** It shows again what the collector has saved beside it. */
export function isCollectorsPage(path: string): boolean {
  return /(?:^|\/)(?:event-filter|camgi)\.html$/.test(path);
}

/** A collector's own page, or a copy of what a program or a node holds: never a ticket, whatever it looks like. */
export function isCollectedAsIs(path: string): boolean {
  return isMachineWritten(path) || isCollectorsPage(path) || /(?:^|\/)(?:sos_reports|etc|usr)\//.test(path);
}

/** `oc adm inspect` wrote it, so its YAML has Go's regular layout. */
export function isMachineWritten(path: string): boolean {
  return /(?:^|\/)(?:namespaces|cluster-scoped-resources)\//.test(path);
}
