import { execFileSync } from 'node:child_process';

/** Archives made by another implementation than the one that reads them: Python's standard library. */
const python = (program: string, args: string[], input?: Uint8Array) =>
  execFileSync('python3', ['-c', program, ...args], { input, maxBuffer: 1 << 30 });

export const xz = (bytes: Uint8Array) =>
  python('import sys, lzma; sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), preset=0))', [], bytes);
export const bzip2 = (bytes: Uint8Array) =>
  python('import sys, bz2; sys.stdout.buffer.write(bz2.compress(sys.stdin.buffer.read(), 1))', [], bytes);

const ZIP = `
import io, pathlib, sys, zipfile
folder, method, piped, zip64 = pathlib.Path(sys.argv[1]), sys.argv[2], sys.argv[3] == 'true', sys.argv[4] == 'true'
out = sys.stdout.buffer if piped else io.BytesIO()
class Pipe:
    write, flush = out.write, out.flush
with zipfile.ZipFile(Pipe if piped else out, 'w', getattr(zipfile, 'ZIP_' + method)) as archive:
    for path in sorted(p for p in folder.rglob('*') if p.is_file()):
        with archive.open(str(path.relative_to(folder.parent)), 'w', force_zip64=zip64) as member:
            member.write(path.read_bytes())
if not piped:
    sys.stdout.buffer.write(out.getvalue())
`;

/** A piped zip states each member's size only after its data. */
export const zipWithPython = (folder: string, { method = 'DEFLATED', piped = false, zip64 = false } = {}) =>
  python(ZIP, [folder, method, String(piped), String(zip64)]);
