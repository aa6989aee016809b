// Says in an author's words why a script is not Lua, and where the mistake is rather than where the parser stopped.

import luaparse from "luaparse";

export interface SyntaxProblem {
  reason: string;
  line: number;
}

interface Token {
  value: string;
  line: number;
  /** Of its line. */
  indent: number;
  startsLine: boolean;
}

export const PARSER_OPTIONS = { luaVersion: "5.3", encodingMode: "pseudo-latin1" } as const;

/** What an author may bring along from TypeScript, from a character before where the parser stops. */
const OTHER_LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [/^.?!=/s, "write ~= for !="],
  [/^.?!/s, "write not for !"],
  [/^.?&&/s, "write and for &&"],
  [/^.?\|\|/s, "write or for ||"],
  [/^.?([-+*]=|\+\+)/s, "write it out, as in n = n + 1"],
  [/^.?\/\//s, "a comment starts with --"],
];

const OPENERS = ["function", "if", "do", "repeat"];
const CLOSERS = ["end", "until"];
/** These may stand under their block's first line without being inside it. */
const CONTINUATIONS = [...CLOSERS, "else", "elseif", "then", "do", "and", "or", ")"];

const decoded = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

/** `bytes` has a character for each byte of the script, as the parser got it. */
export function explainSyntaxError(
  bytes: string,
  error: SyntaxError & { line: unknown; index?: unknown },
): SyntaxProblem {
  const [line, index] = [Number(error.line), Number(error.index ?? 0)];
  const reason = decoded(error.message.replace(/^\[\d+:\d+\] /, ""));
  if (reason.includes("\uFFFD")) return { line, reason: strayCharacter(bytes, index) };
  const remedy = OTHER_LANGUAGES.find(([habit]) => habit.test(bytes.slice(Math.max(0, index - 1))))?.[1];
  return remedy ? { line, reason: `${reason}; ${remedy}` } : (unbalancedBlock(bytes) ?? { line, reason });
}

function strayCharacter(bytes: string, index: number): string {
  const words = [...bytes.matchAll(/[\w\x80-\xff]*[\x80-\xff][\w\x80-\xff]*/g)];
  const word = decoded(words.find((each) => each.index + each[0].length > index)?.[0] ?? "");
  return /^[\p{L}\d_]+$/u.test(word)
    ? `${word} cannot be a name; outside strings and comments, write letters without accents`
    : `${/[^\p{L}\w]/u.exec(word)?.[0]} can stand only in a string or a comment; a string is between plain " marks`;
}

/** The indentation tells which block it is. */
function unbalancedBlock(bytes: string): SyntaxProblem | undefined {
  const open: Token[] = [];
  let unclosed: Token | undefined;
  let early: Token | undefined;
  const tokens = tokensOf(bytes);
  for (const token of tokens) {
    const block = open.at(-1);
    const closes = CLOSERS.includes(token.value);
    if (block && token.startsLine) {
      if (token.indent < block.indent + (CONTINUATIONS.includes(token.value) ? 0 : 1)) unclosed ??= block;
      else if (closes && token.indent > block.indent) early ??= token;
    }
    if (OPENERS.includes(token.value)) open.push(token);
    else if (closes && !open.pop()) {
      return { line: (early ?? token).line, reason: `there is one ${token.value} too many; it seems to be this one` };
    }
  }
  const block = open.length > 0 ? (unclosed ?? open.at(-1)) : undefined;
  if (!block) return undefined;
  const closer = block.value === "repeat" ? "until" : "end";
  const elseIf = tokens.find(
    ({ value, line, indent }, at) =>
      value === "else" &&
      tokens[at + 1]?.value === "if" &&
      tokens[at + 1]?.line === line &&
      line > block.line &&
      indent === block.indent,
  );
  if (elseIf) return { line: elseIf.line, reason: "else if opens a block that has no end; write elseif as one word" };
  return {
    line: block.line,
    reason: `the ${block.value} on this line has no ${closer}; add one where its block stops`,
  };
}

/** None if the script cannot even be cut into tokens. */
function tokensOf(bytes: string): Token[] {
  const indents = bytes.split("\n").map((line) => line.length - line.trimStart().length);
  const lexer = luaparse.parse(bytes, { ...PARSER_OPTIONS, wait: true });
  const tokens: Token[] = [];
  try {
    for (let token = lexer.lex(); token.range[0] < bytes.length; token = lexer.lex()) {
      const { line, range } = token;
      const value = bytes.slice(...range);
      tokens.push({
        value,
        line,
        indent: indents[line - 1] ?? 0,
        startsLine: range[0] - token.lineStart === indents[line - 1],
      });
    }
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
  return tokens;
}
