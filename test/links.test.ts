import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { ROOT, sourceFiles } from "../scripts/workspace.js";

/** GitHub's anchor for a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function readPage(path) {
  const page = { anchors: [], links: [] };
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), ({ type, text, href }) => {
    if (type === "heading") page.anchors.push(anchorOf(text));
    if ((type === "link" || type === "image") && !URL.canParse(href)) page.links.push(href);
  });
  return page;
}

const paths = sourceFiles(ROOT).filter((path) => path.endsWith(".md"));
const pages = new Map(paths.map((path) => [path, readPage(path)]));

function resolves(from, link) {
  const [file, anchor] = link.split("#");
  const target = file ? resolve(dirname(from), file) : from;
  return anchor ? pages.get(target)?.anchors.includes(anchor) : existsSync(target);
}

test("every relative link in the Markdown files leads to a file, and to its heading", () => {
  const links = [...pages].flatMap(([path, { links }]) => links.map((link) => [path, link]));
  const broken = links.filter(([path, link]) => !resolves(path, link));
  expect(links.length).toBeGreaterThan(100);
  expect(broken.map(([path, link]) => `${relative(ROOT, path)}: ${link}`)).toEqual([]);
});
