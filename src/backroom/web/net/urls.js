/** Where this page's server is. It may be under a path, such as `/games`. */

const [, prefix = "", version = ""] =
  /^(.*)\/static(?:\/@(\w+))?\/net\/urls\.js$/.exec(new URL(import.meta.url).pathname) ?? [];

export const PREFIX = prefix;
/** That of the files that this page runs. It changes with their contents. */
export const VERSION = version;

/** The URL of one of the server's paths, such as `/t/ID` or `/api/games`. @param {string} path */
export function serverUrl(path) {
  return path.startsWith("/") ? PREFIX + path : path;
}

/** The URL, cached for good, of a file such as `/games/NAME/cover.svg`. @param {string} path */
export function fileUrl(path) {
  const folder = /^\/(static|games\/[^/]+)\//;
  return serverUrl(VERSION ? path.replace(folder, `$&@${VERSION}/`) : path);
}
