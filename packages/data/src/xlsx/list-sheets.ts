import { readXml } from "hucre/xml";
import { joinBytes } from "../bytes/seekable.js";
import { type FileEntry, unzip } from "../bytes/zip.js";

export interface ListedSheet {
  readonly name: string;
  readonly isHidden: boolean;
}

/** The library's own list comes only after all the workbook's texts, which can take most of the time. */
export async function listSheets(entries: readonly FileEntry[]): Promise<ListedSheet[]> {
  async function elements(path: string, rowTag: string): Promise<Record<string, string>[]> {
    const entry = entries.find(({ filename }) => filename === path);
    if (!entry) throw new Error(`it lacks ${path}`);
    const chunks: Uint8Array[] = [];
    await unzip(entry, (chunk) => chunks.push(chunk));
    const options = { rowTag, stripNamespaces: true, attrPrefix: "" };
    return readXml<Record<string, string>>(joinBytes(chunks), options).data;
  }
  const links = await elements("_rels/.rels", "Relationship");
  const target = links.find(({ Type }) => Type.endsWith("/officeDocument"))?.Target;
  const sheets = await elements(target?.replace(/^\//, "") ?? "a workbook", "sheet");
  return sheets.map(({ name, state }) => ({ name, isHidden: /hidden/i.test(state ?? "") }));
}
