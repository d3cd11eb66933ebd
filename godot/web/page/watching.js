// Noticing what the app does to its files. Every thread's calls pass through the page's own.

/**
 * Calls `hear` after each change to a file, with the paths that changed in that one step.
 * @param {EmscriptenFiles} files
 * @param {(paths: string[]) => void} hear
 */
export function afterEachChange(files, hear) {
  const { rename, unlink, close } = files;
  files.rename = (from, to) => {
    rename(from, to);
    const [source, target] = [plain(from), plain(to)];
    const moved = filesAt(files, target);
    hear([...moved.map((path) => source + path.slice(target.length)), ...moved]);
  };
  files.unlink = (path) => {
    unlink(path);
    hear([plain(path)]);
  };
  files.close = (stream) => {
    close(stream);
    if (stream.isWrite) {
      hear([stream.path]);
    }
  };
}

/**
 * The file at `path`, or all that are in the folder there, or none.
 * @param {EmscriptenFiles} files
 * @param {string} path
 * @returns {string[]}
 */
export function filesAt(files, path) {
  if (!files.analyzePath(path).exists) {
    return [];
  }
  if (!files.isDir(files.stat(path).mode)) {
    return [path];
  }
  const names = files.readdir(path).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => filesAt(files, `${path}/${name}`));
}

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

/** @param {string} path */
function plain(path) {
  return path.replaceAll(/\/(\.?\/)+/g, "/");
}
