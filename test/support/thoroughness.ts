/** How many times the usual number of random cases to try. */
export const THOROUGHNESS = Number(process.env.THOROUGHNESS ?? 1);
