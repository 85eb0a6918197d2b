import { posix } from 'node:path';

/** Well within the 255 bytes that a name can have, with room for a number and an ending. */
const LONGEST_NAME_BYTES = 120;
/** Deeper folders are left out of a path, so that it stays one that an import takes. */
const LONGEST_FOLDER = 600;

/** A name that Windows, macOS and Linux all take, and that no import leaves out as hidden. */
export function safeName(name: string): string {
  const allowed = name.normalize().replaceAll(/[<>:"/\\|?*\p{Cc}]/gu, '-');
  const { read } = new TextEncoder().encodeInto(allowed, new Uint8Array(LONGEST_NAME_BYTES));
  const trimmed = allowed
    .slice(0, read)
    .replace(/^[. ]+/, '')
    .replace(/[. ]+$/, '');
  return (trimmed || 'Untitled').replace(
    /^(?:con|prn|aux|nul|com\d|lpt\d|node_modules|__macosx)(?=\.|$)/i,
    '$&-',
  );
}

/** Hands out safe paths, no two of which are the same on a disk that ignores case. */
export class FileNames {
  /** How often each path has been asked for. */
  private readonly asked = new Map<string, number>();
  private readonly folders = new Map<string, string>();

  /** `ending` starts with its dot. */
  take(folder: string, name: string, ending: string): string {
    return this.unique(posix.join(this.folder(folder), safeName(name)), ending);
  }

  private folder(folder: string): string {
    if (folder === '' || folder === '.') return '';
    const known = this.folders.get(folder);
    if (known !== undefined) return known;
    const at = folder.lastIndexOf('/');
    const parent = this.folder(folder.slice(0, Math.max(0, at)));
    const path =
      parent.length > LONGEST_FOLDER
        ? parent
        : this.unique(posix.join(parent, safeName(folder.slice(at + 1))), '');
    this.folders.set(folder, path);
    return path;
  }

  private unique(stem: string, ending: string): string {
    const key = `${stem}${ending}`.toLowerCase();
    const count = (this.asked.get(key) ?? 0) + 1;
    this.asked.set(key, count);
    return count === 1 ? `${stem}${ending}` : this.unique(`${stem} ${count}`, ending);
  }
}
