import { expect, test } from "vitest";
import { withRelease } from "../scripts/changelog.js";

test("a release lists each change once, after the steps to upgrade and above older releases", () => {
  const change = (id, summary, ...types) => ({
    id,
    summary,
    releases: types.map((type) => ({ type })),
  });
  const changesets = [
    change("c", "A fix.\n\nTo upgrade: Fit again.", "patch"),
    change("b", "Two\nlines.", "patch", "minor"),
    change("a", "First.", "minor", "minor"),
  ];
  expect(withRelease("# Changelog\n\n## 1.0.0\n", "1.1.0", changesets)).toBe(`# Changelog

## 1.1.0

### To upgrade

- Fit again.

### New

- First.
- Two
  lines.

### Fixed and improved

- A fix.

## 1.0.0
`);
});
