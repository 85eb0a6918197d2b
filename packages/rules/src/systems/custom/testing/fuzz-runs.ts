/** RANDOM_PLAY_RUNS multiplies a fuzz test's runs, and RANDOM_PLAY_SEED asks for other ones. */
export function fuzzRuns(usual: number) {
  const { RANDOM_PLAY_SEED = 1, RANDOM_PLAY_RUNS = 1 } = process.env;
  return { seed: Number(RANDOM_PLAY_SEED), numRuns: usual * Number(RANDOM_PLAY_RUNS) };
}
