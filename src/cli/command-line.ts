/** Double quotes mean the same to cmd.exe, PowerShell and sh, unless the word holds a sign that one of them expands. */
function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (process.platform === 'win32' || !/["$`\\!]/.test(word)) return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command as a reader could type it: by default, the one that is running. */
export const commandLine = (args = process.argv.slice(2)): string =>
  ['klondike', ...args].map(shellWord).join(' ');
