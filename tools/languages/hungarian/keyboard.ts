import type { KeyboardLayout } from "../../language/catalogues.ts";

export const HUNGARIAN_KEYBOARD: KeyboardLayout = {
  rows: [
    ["123456789öüó", "'\"+!%/=()ÖÜÓ"],
    ["qwertzuiopőú", "QWERTZUIOPŐÚ"],
    // A keyboard of 101 keys has no í key, so Shift with the 0 key, which would be §, gives it.
    ["asdfghjkléá0", "ASDFGHJKLÉÁí"],
    ["űyxcvbnm,.-", "ŰYXCVBNM?:_"],
  ],
  extraKey: "íÍ",
};
