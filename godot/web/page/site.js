/** The site's address. Several sites may share a host, so all that is stored is named after it. */
export const SITE = new URL("..", import.meta.url).href;

/** The name of this site's lock, database and caches. */
export const NAME = `xiangqi ${new URL(SITE).pathname}`;

/** The most that the saved files may take. They are all held in memory, and so is their index. */
export const MOST_SAVED_BYTES = 16 * 1024 * 1024;
