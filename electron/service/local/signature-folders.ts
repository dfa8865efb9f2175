import { defaultHomePath } from '../disk/home-path.ts';
import { resourcePath } from '../resource-path.ts';
import { SignatureFiles, type Catalogue } from '../signature-files.ts';
import { SignatureFolders } from '../signatures/folders.ts';

/** These do not open the library. */
interface SignatureFolderApi {
  /** The built-in signatures, with those of these folders or else of the folders in use. */
  readSignatureFiles(folders: string[]): Promise<Catalogue>;
  addSignatureFolder(path: string): void;
  removeSignatureFolder(path: string): void;
}

export function signatureFolderApi(): SignatureFolderApi {
  const inUse = new SignatureFolders(defaultHomePath());
  return {
    readSignatureFiles: (folders) =>
      (folders.length > 0 ? new SignatureFiles(resourcePath('signatures'), folders) : inUse.read()).catalogue(),
    addSignatureFolder: (path) => inUse.add(path),
    removeSignatureFolder: (path) => inUse.remove(path),
  };
}
