/** A reason not to start that the host can put right. The message is one plain line saying how. */
export class StartupError extends Error {}

export class FolderInUseError extends StartupError {
  constructor(folder: string) {
    super(`Another Offcuff is using ${folder}. Stop it, or set DATA_DIR to a different folder.`);
  }
}
