// Which action each kind of English sentence runs, and on what.

import { beforeAll, describe, expect, test } from "vitest";
import { deedReader, rowsOf } from "./deeds.ts";

const KINDS = {
  "short forms": `
    x me => examine bilbo
    l => look
    l at lamp => examine lamp
    l n => look_toward, direction north
    i => inventory
    z.z => wait; wait
    d => go, direction down
    go north-east => go, direction northeast
    go north east => go, direction northeast
    knock door => knock door
    take key | give key Thorin => give key, target thorin
    take key | put key sack => put_in key, target sack
    take key | unlock chest key => open chest, tool key
    TAKE   A  LOOK at THE   LAMP => examine lamp`,
  "particles and prepositions": `
    pick lamp and key up => take lamp key
    put on the ring => wear ring
    put the ring on => wear ring
    put the ring on the table => put_on ring, target dining_table
    put the key down on the table => put_on key, target dining_table
    put the key back in the sack => put_in key, target sack
    wear ring | take it off | put it back on => wear ring
    put key in sack | take it out => take key
    put key in sack | get the key from inside the sack => take key, target sack
    put key on table | pick the key up off the table => take key, target dining_table
    put the key in front of the chest => put_by key, target chest
    get out the key => take key
    pull out the key => pull_out key
    put the key on to the table => put_on key, target dining_table
    look inside the sack => search sack
    w | go back east => go, direction east
    enter the garden => enter garden
    keep going east => go, direction east
    go to the north => go, direction north
    use the key to open the chest => open chest, tool key`,
  "two objects": `
    w, w | read about Gandalf in the book => read book, target gandalf
    give Thorin a hug => hug thorin
    give Thorin the key => give key, target thorin
    x Gandalf | give him the key => give key, target gandalf
    throw Thorin the key => throw_at key, target thorin
    give Thorin => give, target thorin; lacks thing
    e | ask the guard for his sword => request sword, target guard
    tell Gandalf about the ring => ask gandalf, target ring`,
  lists: `
    take the green, yellow and blue hood => take green_hood yellow_hood blue_hood
    take all the hoods except the blue one => take green_hood yellow_hood
    take two hoods => take green_hood yellow_hood
    take key, ring and rope | put all but the key in the sack => put_in ring rope, target sack
    take lamp key => take lamp key
    take lamp & go west => take lamp; go, direction west
    take lamp and ring => take lamp ring
    take key and ring | x Thorin | give them to him => give key ring, target thorin`,
  choosing: `
    take the second hood => take yellow_hood
    take hood | the last one => take blue_hood
    take hood | 2 => take yellow_hood
    take all the hoods except the first => take yellow_hood blue_hood
    take green hood | take the rest => take yellow_hood blue_hood
    take green hood | x another one => examine; several fit: yellow_hood blue_hood
    take hoods | drop two of them => drop green_hood yellow_hood
    take key, open chest with key | eat something => eat bread
    put key on table | x everything on the table => examine key
    tell the others to go west => thorin: go, direction west; bombur: go, direction west`,
  "what is passed over": `
    great, now grab the shiny key => take key
    take the broken glass => take glass
    take the wine glass => take; cannot resolve: wine glass
    go down the stairs => go, direction down
    first take the key => take key
    take the damn lamp nervously => take lamp
    take the rope with me => take rope
    take the lamp for Thorin => take lamp
    touch at the lamp => touch lamp
    take the key, not the lamp => take key
    light the lamp, because it is dark, and go down => light lamp; go, direction down
    open the chest with the key I just found => open chest, tool key`,
  "verb or noun": `
    take lamp then ring => take lamp; take ring
    take lamp and head east => take lamp; go, direction east
    pick the lock => open; cannot resolve: lock
    take the lock => take; cannot resolve: lock
    look at => examine; lacks thing
    let's all go east => go, direction east`,
  "several commands": `
    take lamp and light it => take lamp; light lamp
    take key, open chest with key => take key; open chest, tool key
    take lamp then mirror => take lamp; take mirror
    put key in sack and ring on table => put_in key, target sack; put_on ring, target dining_table
    open door, n then s => open door; go, direction north; go, direction south
    knock on the door twice => knock door; knock door
    knock. g => knock; knock`,
  "pronouns and owners": `
    x lamp | take that => take lamp
    take that lamp => take lamp
    e | x him => examine guard
    x him => examine; cannot resolve: him
    x Gandalf | x her => examine; cannot resolve: her
    e | x guard’s sword => examine sword
    e | search the guard's pockets => search guard
    ask Gandalf about himself => ask gandalf, target gandalf
    e | x the sword of the guard => examine sword`,
  answers: `
    take | ring => take ring
    take | the lamp and the key => take lamp key
    take hood | green => take green_hood
    take hood | all of them => take green_hood yellow_hood blue_hood
    take hood | the green one and the blue one => take green_hood blue_hood
    take hood | look => look
    take key | unlock chest | key => open chest, tool key
    take key | unlock chest | with the key => open chest, tool key
    give key | Thorin => give key, target thorin
    put key under | table => put_by key, target dining_table
    lamp | take => take lamp
    key | put it in the sack => put_in key, target sack`,
  orders: `
    Thorin take key => thorin: take key
    Thorin, w => thorin: go, direction west
    follow me, Thorin => thorin: follow bilbo
    tell Thorin and Bombur to go west => thorin: go, direction west; bombur: go, direction west
    ask Thorin to pick up the lamp and light it => thorin: take lamp; thorin: light lamp
    have Thorin take the key => thorin: take key
    I want Thorin to take the key => thorin: take key
    x Thorin | tell him to go west => talk thorin; thorin: go, direction west
    tell Thorin not to follow me => thorin: stop bilbo
    follow me Thorin => thorin: follow bilbo
    send Thorin down => thorin: go, direction down
    send Thorin to the garden => thorin: go_to garden
    Thorin, could you please take the lamp? => thorin: take lamp`,
  "a newcomer's frames": `
    I'd like to go east => go, direction east
    id like to go east => go, direction east
    I’ll take the lamp => take lamp
    i take the lamp => take lamp
    try opening the door => open door
    go and get the lamp => take lamp
    go to sleep => sleep
    OK. Then carefully take the lamp, please => take lamp
    what's in the sack => search sack
    go and see Balin => find balin
    see what's behind the door => look_under door
    wheres Balin => where balin`,
  "deeds named by a noun": `
    take a good long look at the lamp => examine lamp
    let's have another look around => look
    Thorin, have a look in the sack => thorin: search sack
    give the door a good kick => kick door
    give Thorin a ring => give ring, target thorin
    take a ring => take ring
    take key, open chest with key | have some bread => eat bread
    get some sleep => sleep
    take a few steps east => go, direction east`,
  "wonderings and remarks": `
    see if you can open the door => open door
    let's see whether the key fits the chest => use key, target chest
    how about opening the door => open door
    why don't we open the door? => open door
    it's dark, so light the lamp => light lamp
    hmm, maybe I should take the key => take key
    x lamp | the door is closed, so open it => open door
    x lamp | Thorin, the door is closed, open it => thorin: open door`,
  "before, after, by and without": `
    before going down, light the lamp => light lamp; go, direction down
    go down after lighting the lamp => light lamp; go, direction down
    take the key without waking Bombur => take key
    open the door by pushing it => open door
    take key | open the chest by using the key => open chest, tool key
    take key | open the chest and take whatever is inside | key => open chest, tool key; take bread, target chest
    take key | put everything I'm carrying in the sack => put_in key, target sack`,
  "with the company": `
    go east with Thorin => thorin: follow bilbo; go, direction east
    bring Thorin along => thorin: follow bilbo
    leave Thorin here => thorin: stop
    let Thorin have the key => give key, target thorin
    Thorin should take the key => thorin: take key
    ask Thorin if he would open the door => thorin: open door
    both of you go east => thorin: go, direction east; bombur: go, direction east
    Thorin go east and Bombur go west => thorin: go, direction east; bombur: go, direction west
    Thorin, help me lift the anvil => thorin: take anvil
    send Thorin for the lamp => thorin: fetch lamp
    send Thorin down in the sack => put_in thorin, target sack`,
  "ways and parts": `
    ask Thorin to make a fire => thorin: make_fire
    go and make a fire => make_fire
    take the lamp Gandalf mentioned => take lamp
    give another whistle => whistle
    we've got to go east => go, direction east
    Thorin, let's go east => go, direction east
    grab the key when Thorin turns his back => take key
    knock the door down => overturn door
    take the lamp east => carry_to lamp, direction east
    take the lamp out => take lamp
    sit beside Thorin => sit_by thorin
    w, e | fetch the lamp from the corridor => go_to corridor; take; cannot resolve: lamp
    wait for Thorin to come => wait thorin
    someone take the key => thorin: take key
    return the key to Thorin => give key, target thorin
    go => list_ways
    take the lamp and run => take lamp; list_ways
    follow me => thorin: follow bilbo; bombur: follow bilbo
    Thorin, wait here while I go east => thorin: wait; go, direction east
    go east without Thorin => go, direction east
    take the stairs down => go, direction down
    walk out of the door => go_to door
    stand next to Thorin => go_to thorin
    try the key in the lock => use key
    tie one end of the rope to the table => tie rope, target dining_table
    put my ear to the door => listen door
    go out the front door => go_to door
    examine the chandelier => examine; cannot resolve: chandelier`,
  slips: `
    tak lamp => take lamp
    pickup lamp => take lamp
    take key | drop evrything => drop key
    exmaine lamp => examine lamp
    take teh mirorr => take mirror`,
};

let deedsOf;

beforeAll(async () => {
  deedsOf = await deedReader("proba", "bilbo");
});

describe.each(Object.entries(KINDS))("%s", (_, table) => {
  test.each(rowsOf(table))("%s", (lines, deeds) => {
    expect(deedsOf(lines)).toBe(deeds);
  });
});
