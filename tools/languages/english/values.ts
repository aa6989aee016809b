import type { ValueWords } from "../../language/values.ts";

export const VALUE_WORDS: ValueWords = {
  whole: {
    0: "zero oh nought",
    1: "one",
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    11: "eleven",
    12: "twelve",
    13: "thirteen",
    14: "fourteen",
    15: "fifteen",
    16: "sixteen",
    17: "seventeen",
    18: "eighteen",
    19: "nineteen",
  },
  tens: {
    20: "twenty",
    30: "thirty",
    40: "forty",
    50: "fifty",
    60: "sixty",
    70: "seventy",
    80: "eighty",
    90: "ninety",
  },
  others: { hundred: "hundred", thousand: "thousand", huge: "million billion", joiner: "and", minus: "minus" },
  ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    .split(" ")
    .map((word) => `${word} ${word}_one`),
  endings: {},
  prepositions: { to: "to", at: "at", for: "for", with: "with", from: "from", as: "as", about: "about" },
  frames: { article: "the a", label: "number code password word text name position setting degrees" },
  thousandsMark: ",",
};
