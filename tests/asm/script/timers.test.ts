import { expect, test } from "vitest";
import { startVm } from "./vm.ts";

function ticks(vm, count) {
  return Array.from({ length: count }, (_, index) => {
    vm.cpu.call("timers_tick");
    return vm.takeNotes().map((note) => `${index + 1} ${note}`);
  }).flat();
}

test("timers fire on their tick, once or again and again, until stopped", async () => {
  const vm = await startVm(`
    timer("first", function() note_text("first") start_timer("later", 1) stop_timer("never") end)
    timer("never", function() note_text("never") end)
    timer("later", function() note_text("later") note(time_left("beat")) end)
    timer("beat", function() note_text("beat") end)
    timer("soon", function() note_text("soon") end)
    function main() start_timer("first", 1) start_timer("never", 1) start_timer("beat", 3, true) start_timer("soon", 0) end
    function stop() note(time_left("beat")) stop_timer("beat") note(time_left("beat")) end`);
  expect(ticks(vm, 5)).toEqual([]);
  vm.run();
  expect(ticks(vm, 20)).toEqual(["1 soon", "3 first", "6 later", "6 1", "9 beat", "18 beat"]);
  expect(vm.run("stop")).toEqual([3, 0]);
  expect(ticks(vm, 20)).toEqual([]);
});

test("random numbers repeat with the seed, and are even within a seed and across seeds", async () => {
  const vm = await startVm("function main(count) for _ = 1, count do note(random(6)) end end");
  const throws = (seed, count) => {
    vm.cpu.call("random_seed", { ax: seed });
    return vm.run("main", count);
  };
  expect(throws(5, 20)).toEqual(throws(5, 20));
  expect(throws(5, 20)).not.toEqual(throws(6, 20));
  for (const sample of [throws(0, 1200), Array.from({ length: 1200 }, (_, seed) => throws(seed, 1)[0])]) {
    const counts = [1, 2, 3, 4, 5, 6].map((face) => sample.filter((value) => value === face).length);
    expect(counts.reduce((sum, count) => sum + count)).toBe(1200);
    for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(45);
  }
});

test("a recalled scene runs again, but changes nothing", async () => {
  const vm = await startVm(`
    played = 0
    timer("t", function() end)
    scene("unplayed", "Soha", function() end)
    scene("second", "Második", function() end)
    scene("first", "Első", function()
      played = played + 1 lamp.oil = random(100) start_timer("t", played)
      move(lamp, box) note(played) note_truth(recalling())
    end)
    function main() note_truth(scene_played("first")) play_scene("first") play_scene("second") note_truth(scene_played("first")) end`);
  const { cpu } = vm;
  expect(cpu.call("scene_next_played").carry).toBe(true);
  expect(vm.run()).toEqual([false, "move lamp box", 1, false, true]);
  const titles = [];
  for (let next = cpu.call("scene_next_played"); !next.carry; next = cpu.call("scene_next_played", { ax: next.ax })) {
    titles.push(vm.strings[cpu.call("scene_title", { bx: next.bx }).ax]);
  }
  expect(titles).toEqual(["Első", "Második"]);
  const state = () => cpu.read("script_state", cpu.symbol("SCRIPT_STATE_BYTES"));
  const before = state();
  cpu.call("scene_recall", { bx: 3, dx: cpu.allocate(0x100) });
  expect(vm.takeNotes()).toEqual([2, true]);
  expect(state()).toEqual(before);
});
