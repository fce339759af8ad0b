const UPGRADE = "To upgrade: ";
const TITLE = "# Changelog\n";

/**
 * The changelog with a release on top. All packages share a version, so they share one changelog,
 * where Changesets would repeat each change in that of every package that it names.
 */
export function withRelease(changelog, version, changesets) {
  const sections = { "To upgrade": [], New: [], "Fixed and improved": [] };
  for (const { summary, releases } of changesets.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const isPatch = releases.every(({ type }) => type === "patch");
    for (const paragraph of summary.split(/\n{2,}/).filter(Boolean)) {
      const isUpgrade = paragraph.startsWith(UPGRADE);
      const text = isUpgrade ? paragraph.slice(UPGRADE.length) : paragraph;
      const section = isUpgrade ? "To upgrade" : isPatch ? "Fixed and improved" : "New";
      sections[section].push(`- ${text.replaceAll("\n", "\n  ")}\n`);
    }
  }
  const parts = Object.entries(sections)
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => `### ${heading}\n\n${items.join("")}`);
  return [TITLE, `## ${version}\n`, ...parts].join("\n") + changelog.slice(TITLE.length);
}
