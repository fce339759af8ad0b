import { linkSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { STAGED } from "./hidden-folders.js";

/** A change to one path that is ready to be made. */
export interface Staged {
  readonly path: string;
  /** Its hidden folder. */
  readonly folder: string;
  /** The finished file. Absent for a path that is to be removed. */
  readonly fresh?: string;
}

/**
 * Old and new files never stand together, wherever the process is killed. The old ones leave from
 * the last to the second, one rename replaces the first, and the new ones arrive in order. So the
 * first is never absent, and no file stands without those before it.
 *
 * Synchronous, so that no signal's handler can run between one rename and the next.
 */
export function replaceAll(staged: readonly Staged[]): void {
  const undo: (() => void)[] = [];
  try {
    for (const { path, folder, fresh } of staged.toReversed()) {
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
      mkdirSync(join(folder, STAGED.backup));
      const backup = join(folder, STAGED.backup, basename(path));
      // Some file systems have no hard links.
      const stays = fresh && path === staged[0].path && attempt(() => linkSync(path, backup));
      if (!stays) renameSync(path, backup);
      undo.push(() => renameSync(backup, path));
    }
    for (const { path, fresh } of staged) {
      if (!fresh) continue;
      const replaces = statSync(path, { throwIfNoEntry: false });
      renameSync(fresh, path);
      if (!replaces) undo.push(() => rmSync(path));
    }
  } catch (error) {
    for (const step of undo.reverse()) attempt(step);
    throw error;
  }
}

/** For a precaution or a clean-up, whose failure must neither stop the work nor hide its error. */
export function attempt(step: () => void): boolean {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}
