import { leaderboardOf, leaderboardText, type Summary } from "@causal/toolkit";
import { paragraph } from "./layout.js";

/** The leaderboard of any fit that has one. Its table is indented, and only the rest is wrapped. */
export function searchText(summary: Summary): string {
  const board = leaderboardOf(summary);
  if (!board) return "";
  return leaderboardText(board, { seconds: summary.timings.candidateSeconds })
    .split("\n")
    .map((line) => (line.startsWith(" ") ? line : paragraph(line)))
    .join("\n");
}
