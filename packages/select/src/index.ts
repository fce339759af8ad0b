export type { Candidate, FailedCandidate, FittedCandidate } from "./candidates/fit-candidates.js";
export { fitCandidates, mapCandidates } from "./candidates/fit-candidates.js";
export type { EnsembleMember, EnsembleState } from "./ensemble/state.js";
export type { Leaderboard, LeaderboardEntry, Standing } from "./leaderboard/leaderboard.js";
export { leaderboardOf } from "./leaderboard/leaderboard.js";
export { leaderboardText } from "./leaderboard/text.js";
