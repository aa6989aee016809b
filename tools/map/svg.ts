// Draws the rooms. The grid says where each stands; Graphviz routes the exits round them and writes the SVG.

import { type Graph, instance } from "@viz-js/viz";
import type { OutlineExit, OutlineRoom } from "../story/outline.ts";
import { type Cell, COMPASS, placeRooms } from "./grid.ts";

/** In points. */
const CELL = { width: 190, height: 105 };
const NAME_LINE_LENGTH = 16;
const FONT = "Helvetica";

type Edge = NonNullable<Graph["edges"]>[number];

/** Graphviz reads backslash escapes and entities in a label. */
const literal = (text: string): string => text.replaceAll("\\", "\\\\").replaceAll("&", "&amp;");

export async function drawMap(title: string, rooms: readonly OutlineRoom[]): Promise<string> {
  const cells = placeRooms(rooms);
  const cellOf = (key: string): Cell => cells.get(key) as Cell;
  const nodes = rooms.map(({ key, name, dark }) => ({
    name: key,
    attributes: {
      label: literal(name).replace(new RegExp(`(.{1,${NAME_LINE_LENGTH}}|\\S+)(?: |$)`, "g"), "$1\\n"),
      pos: `${cellOf(key).x * CELL.width},${cellOf(key).y * CELL.height}`,
      tooltip: literal(key),
      ...(dark && { fillcolor: "#3a3a48", fontcolor: "#f4ecd8" }),
    },
  }));
  const graph: Graph = {
    name: "map",
    graphAttributes: { label: literal(title), labelloc: "t", fontname: FONT, fontsize: 22, splines: true, pad: 0.3 },
    nodeAttributes: {
      shape: "box",
      style: "rounded,filled",
      fillcolor: "#f4ecd8",
      fontname: FONT,
      fontsize: 12,
      width: 1.5,
    },
    edgeAttributes: { color: "#6b5b40", fontname: FONT, fontsize: 10, labeldistance: 2.6 },
    nodes,
    edges: edgesOf(rooms, cellOf),
  };
  return (await instance()).renderString(graph, { format: "svg", engine: "nop2" });
}

/** All the exits between two rooms are one line. A direction is written wherever the line does not show it. */
function edgesOf(rooms: readonly OutlineRoom[], cellOf: (key: string) => Cell): Edge[] {
  const waiting = new Map(rooms.map(({ key, exits }) => [key, exits]));
  const label = (from: string, { direction, to }: OutlineExit): string => {
    const step = COMPASS[direction];
    const shown = (["x", "y"] as const).every(
      (axis) => Math.sign(cellOf(to)[axis] - cellOf(from)[axis]) === step?.[axis],
    );
    return shown ? "" : direction;
  };
  const labels = (from: string, exits: readonly OutlineExit[]): string =>
    exits
      .map((exit) => label(from, exit))
      .filter(Boolean)
      .join(", ");
  const take = (from: string, to: string): OutlineExit[] => {
    const exits = waiting.get(from) ?? [];
    waiting.set(
      from,
      exits.filter((exit) => exit.to !== to),
    );
    return exits.filter((exit) => exit.to === to);
  };
  return rooms.flatMap(({ key, exits }) =>
    exits.flatMap(({ to }): Edge[] => {
      const there = take(key, to);
      if (there.length === 0) return [];
      const back = take(to, key);
      const both = [...there, ...back];
      const doors = [...new Set(both.flatMap(({ door }) => door ?? []))].join(", ");
      const attributes = {
        dir: back.length > 0 ? "none" : "forward",
        taillabel: labels(key, there),
        headlabel: labels(to, back),
        style: both.some(({ direction }) => COMPASS[direction]) ? "solid" : "dashed",
        ...(doors && { label: literal(` ${doors} `), fontcolor: "#8a3324", labelfontcolor: "black", penwidth: 2.5 }),
      };
      return [{ tail: key, head: to, attributes }];
    }),
  );
}
