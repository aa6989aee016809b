import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../../tools/engine/directions.ts";
import { COMPASS, placeRooms } from "../../../tools/map/grid.ts";
import { drawMap } from "../../../tools/map/svg.ts";
import { babo } from "../../cli/babo.ts";

const room = (key, exits = [], name = key) => ({ key, name, exits, place: { file: "rooms.ts", line: 1 } });

test("babo map draws each room once, with north up", async () => {
  const { stdout } = await babo(["map", "proba"]);
  const texts = [...stdout.matchAll(/<text[^>]* x="(.*?)" y="(.*?)".*?>(.*?)</g)];
  const at = (name) => {
    const found = texts.filter((text) => text[3].trim().toLowerCase() === name);
    expect(found).toHaveLength(1);
    return { x: Number(found[0][1]), y: Number(found[0][2]) };
  };
  const eastward = ["terem", "folyosó", "előszoba", "kert", "híd"].map((name) => at(name).x);
  expect(eastward).toEqual([...new Set(eastward)].sort((a, b) => a - b));
  const southward = ["kamra", "ajtó", "előszoba", "pince"].map((name) => at(name).y);
  expect(southward).toEqual([...new Set(southward)].sort((a, b) => a - b));
});

test("in any branching map no two rooms share a cell, and each straight exit leads its way", () => {
  const branches = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...DIRECTIONS)), { maxLength: 40, size: "max" });
  const property = fc.property(branches, (added) => {
    const rooms = [room("0")];
    for (const [parent, direction] of added) {
      rooms[parent % rooms.length].exits.push({ direction, to: `${rooms.length}` });
      rooms.push(room(`${rooms.length}`));
    }
    const cells = placeRooms([...rooms, room("apart")]);
    expect(new Set([...cells.values()].map(({ x, y }) => `${x},${y}`)).size).toBe(rooms.length + 1);
    for (const { key, exits } of rooms) {
      for (const { direction, to } of exits.filter((exit) => COMPASS[exit.direction])) {
        const [from, there] = [cells.get(key), cells.get(to)];
        expect({ x: Math.sign(there.x - from.x), y: Math.sign(there.y - from.y) }).toEqual(COMPASS[direction]);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a name stays text", async () => {
  const svg = await drawMap("<script>", [room("a", [], "<b>&lt;\\N")]);
  expect(svg).toContain("&lt;script&gt;");
  expect(svg).toContain("&lt;b&gt;&amp;lt;\\N");
});

test("two exits to one room are one line, and only a way with no return has an arrow", async () => {
  const byDoor = (direction, to) => ({ direction, to, door: "kapu" });
  const rooms = [room("a", [byDoor("north", "b"), byDoor("in", "b")]), room("b", [byDoor("south", "a")])];
  const counts = async () => {
    const svg = await drawMap("t", rooms);
    return [/class="edge"/g, /kapu/g, />in</g, /<polygon fill="#6b5b40"/g].map((each) => svg.match(each)?.length ?? 0);
  };
  expect(await counts()).toEqual([1, 1, 1, 0]);
  rooms[1].exits = [];
  expect(await counts()).toEqual([1, 1, 1, 1]);
});
