// A player who knows nothing of the game but what `tipp` tells him.

const MORE = "(Ha ez kevés";
const FIRST = "Előbb az alábbiakat írd be";

/** Asks until the hint says what to type, and gives those commands. */
export function askForCommands(player) {
  player.game.dropUnread();
  let lines = [];
  do lines = player.say("tipp").split("\n");
  while (lines.some((line) => line.startsWith(MORE)));
  const first = lines.findIndex((line) => line.includes(FIRST));
  if (first >= 0) return lines.slice(first + 1);
  const answer = lines.find((line) => line.includes(": ")) ?? "";
  return answer.split(/(?<=\.) /).flatMap((sentence) => sentence.slice(sentence.indexOf(": ") + 2).split("; "));
}
