/** A path as it is typed in a shell. */
export function shellWord(path: string): string {
  return /^[\p{L}\d./_-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
