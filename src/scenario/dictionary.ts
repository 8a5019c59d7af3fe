/** Words that scenarios repeat, known to both ends of a link so that it stays short. Links depend on every byte. */
export const DICTIONARY = '{"version":1,"lab":"tuning","seed":1,';
