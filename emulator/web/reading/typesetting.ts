// A page's paragraphs and pictures as elements. reading.css gives each role its look.

import type { Paragraph } from "../../game/page-reader.ts";
import { type Picture, toRgba } from "../../pc/display.ts";
import { create } from "../dom.ts";

function setParagraph({ role, spans, screenOnly }: Paragraph): HTMLElement {
  const isHeading = role === "title" || (role === "room" && screenOnly);
  const runs = spans.map(({ text, emphasis }) => (emphasis ? create("em", {}, text) : text));
  const prompt = role === "echo" ? [create("span", {}, "> ")] : [];
  return create(isHeading ? "h2" : "p", { className: role }, ...prompt, ...runs, "\n");
}

export function setPicture(picture: Picture, label: string): HTMLElement {
  const { width, height } = picture;
  const canvas = create("canvas", { width, height, role: "img", ariaLabel: label });
  canvas.getContext("2d")?.putImageData(new ImageData(toRgba(picture), width, height), 0, 0);
  return create("figure", {}, canvas);
}

/** A picture stands over the text that came with it: under its heading or the echo, where there is one. */
export function typeset(paragraphs: readonly Paragraph[], picture?: HTMLElement): HTMLElement[] {
  const elements = paragraphs.filter(({ text }) => text.trim() !== "").map(setParagraph);
  if (picture) elements.splice(elements.findLastIndex((it) => it.matches("h2, .echo")) + 1, 0, picture);
  return elements;
}
