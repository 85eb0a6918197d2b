import { Refused, refuse } from '@offcuff/rules';
import { NOTE_ENDING, type ImportedNotes } from '@offcuff/table';
import { Uploader } from '../../browser/uploader.svelte';
import type { Table } from '../../state/table.svelte';
import { gather, pack, type Chosen } from './pack';

/** A table's import of notes. It outlives its dialog, so that the GM can play on meanwhile. */
class NotesImport {
  readonly uploader = new Uploader();
  busy = $state(false);
  /** From 0 to 1, while loose files are being packed. */
  packed = $state<number>();
  report = $state.raw<ImportedNotes>();
  problem = $state('');

  constructor(private readonly table: Table) {}

  async start(chosen: Chosen): Promise<void> {
    if (this.busy) {
      this.problem = 'One import is still under way. Wait for it, then try again.';
      return;
    }
    this.clear();
    this.busy = true;
    try {
      this.report = await this.send(chosen);
    } catch (error) {
      this.problem =
        error instanceof Refused
          ? error.refusal.message
          : 'The notes could not be packed. Check the connection, and try again.';
    }
    [this.busy, this.packed] = [false, undefined];
    const { ui } = this.table;
    if (this.problem && !(ui.dialog && 'notes' in ui.dialog.props)) ui.problem = this.problem;
  }

  clear(): void {
    [this.report, this.problem] = [undefined, ''];
  }

  private async send(chosen: Chosen): Promise<ImportedNotes | undefined> {
    const [first, ...others] = chosen.files;
    const isZip = others.length === 0 && !chosen.entries?.[0]?.isDirectory;
    if (first && isZip && /\.zip$/i.test(first.name)) return this.upload(first);

    this.packed = 0;
    const gathered = await gather(chosen);
    const paths = [...gathered.files.keys()];
    if (!paths.some((path) => NOTE_ENDING.test(path))) {
      if (paths.length === 0 || !chosen.entries)
        refuse('There are no Markdown files there. Their names end in .md.');
      void this.table.ui.open(import('../pictures/PicturesDialog.svelte'), {
        files: [...gathered.files.values()],
      });
      return undefined;
    }
    const zip = await pack(gathered, 'these files', (packed) => (this.packed = packed));
    this.packed = undefined;
    const report = await this.upload(zip);
    const leftOut = [...gathered.skipped].map(([file, reason]) => ({ file, reason }));
    return { ...report, skipped: [...report.skipped, ...leftOut] };
  }

  private async upload(file: File): Promise<ImportedNotes> {
    const { value, refusal } = await this.uploader.send(
      { kind: 'notes', token: this.table.credentials.token },
      file,
    );
    if (refusal) throw new Refused(refusal);
    return value;
  }
}

const imports = new WeakMap<Table, NotesImport>();

export function notesImportOf(table: Table): NotesImport {
  const found = imports.get(table) ?? new NotesImport(table);
  imports.set(table, found);
  return found;
}
