import { marked } from "marked";
import { transformWithOxc } from "vite";

/** The text of a page's code blocks in one language. */
export function codeBlocks(markdown, language) {
  const blocks = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "code" && token.lang?.split(" ")[0] === language) blocks.push(token.text);
  });
  return blocks;
}

/** A TypeScript example as JavaScript. */
export async function stripTypes(source) {
  return (await transformWithOxc(source, "example.ts", { tsconfig: false })).code;
}
