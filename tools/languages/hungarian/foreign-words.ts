/** What English sentences to a game are made of, less all that is also Hungarian with or without its accents. */
export const FOREIGN_WORDS: readonly string[] = `
  about again all and answer are around ask attack back climb close come commands could does down drink drop east eat
  enter examine find follow from get give go good hello help here hi hints how i inside instructions inv
  inventory into jump kill knock leave listen look make map morning move my myself no north open out outside pick play
  please pull push put read restart restore run say score search should show sit sleep smell south speak start take
  talk tell thank thanks that the there this throw touch turn understand undo unlock up use wait walk want wear west
  what when where which who why with x yes you your`
  .trim()
  .split(/\s+/);
