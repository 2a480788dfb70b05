/** A file as it was picked, dropped or unpacked. Its path has forward slashes. */
export interface SourceFile {
  path: string;
  bytes: Uint8Array;
}

const DATA_EXTENSION = /\.(ya?ml|json)$/i;

/** Whether a file is YAML or JSON, by its name. */
export const isDataFile = (path: string) => DATA_EXTENSION.test(path);

/** A path without its `.yaml`, `.yml` or `.json`. */
export const withoutExtension = (path: string) => path.replace(DATA_EXTENSION, '');

/** Whether a file or folder is one that systems, editors and package managers leave behind. */
export const isClutter = (name: string) =>
  /^(\.[^.]|~\$)/.test(name) || name === '__MACOSX' || name === 'node_modules';
