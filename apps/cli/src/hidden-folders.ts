// New files are made in a hidden folder beside their destination, and so on the same disk.
import { lstatSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The new file, and while it is put in place, a folder with the one that it replaces. */
export const STAGED = { fresh: "fresh", backup: "backup" } as const;

const NAME = /^\.causal-(\d+)-\w{6}$/;
/** A process on another machine may share the disk, and only silence tells that it has gone. */
const ABANDONED_MILLISECONDS = 24 * 60 * 60 * 1000;

export function makeHiddenFolder(parent: string): string {
  return mkdtempSync(join(parent, `.causal-${process.pid}-`));
}

/** The hidden folders that a killed process left, except any that holds an earlier result. */
export function abandonedFolders(parent: string): string[] {
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) => {
    const owner = NAME.exec(entry.name)?.[1];
    const folder = join(parent, entry.name);
    return owner && entry.isDirectory() && !isRunning(Number(owner)) && isIdle(folder)
      ? folder
      : [];
  });
}

function isIdle(folder: string): boolean {
  const names = readdirSync(folder);
  const isOld = (name: string): boolean =>
    Date.now() - lstatSync(join(folder, name)).mtimeMs > ABANDONED_MILLISECONDS;
  return names.every((name) => name === STAGED.fresh) && [".", ...names].every(isOld);
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
