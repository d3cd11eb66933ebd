// What the page uses of Godot's script and of Emscripten's file system, for the type check.

interface EmscriptenStream {
  path: string;
  position: number;
  isWrite: boolean;
}

interface EmscriptenFiles {
  ErrnoError: new (code: number) => Error;
  analyzePath(path: string): { exists: boolean };
  close(stream: EmscriptenStream): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  rename(from: string, to: string): void;
  stat(path: string): { mode: number; size: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  write(
    stream: EmscriptenStream,
    buffer: Uint8Array,
    offset: number,
    length: number,
    ...rest: unknown[]
  ): number;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

interface EmscriptenModule {
  FS: EmscriptenFiles;
  PThread: { unusedWorkers: Worker[] };
}

interface GodotEngine {
  init(name: string): Promise<void>;
  preloadFile(name: string): Promise<void>;
  start(): Promise<void>;
}

interface Window {
  Engine: new (options: object) => GodotEngine;
  Godot: (options: object) => Promise<EmscriptenModule>;
  xiangqiPage: object;
}
