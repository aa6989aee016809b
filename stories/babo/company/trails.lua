-- Following a track or a road, and crossing the place where one stands.

---Where the way leads on, in the rooms that have one to follow.
local ONWARD = {
  [muddy_road] = "east", [troll_trail] = "north", [troll_doorstep] = "east",
  [heather_moor] = "north", [cotton_bog] = "southeast", [valley_bridge] = "east",
  [pass_foot] = "east", [pass_saddle] = "east", [scree_foot] = "east", [carrock_ford] = "east", [bee_meadow] = "east",
  [forest_tunnel] = "east", [moth_hollow] = "east", [far_stream_bank] = "east", [web_thicket] = "east",
  [dry_streambed] = "east", [elf_gate_hall] = "north", [cell_corridor] = "east",
  [lake_bridgehead] = "east", [pile_bridge] = "east", [narrow_ledge] = "north", [river_source] = "south",
  [oak_camp] = "east", [shaft_bottom] = "east", [lake_shore] = "north", [ash_landing] = "north", [red_nook] = "east",
  [homeward_road] = "west",
}

local function press_on(actor)
  local way = ONWARD[location(actor)]
  if way then return act_toward(actor, "go", way) end
end

before("follow", function(actor, thing)
  if thing == location(actor) then return press_on(actor) end
end)

before("go_on", press_on)

verb("cross", function(actor, thing)
  if thing ~= location(actor) then return perform("go_to", thing) end
  return perform("go_on")
end)

before("wade", carrock_ford, press_on)
before("cross", carrock_ford, press_on)

local function cross_dale_ford(actor)
  return act_toward(actor, "go", came_from(actor) == allied_camp and "north" or "south")
end

before("wade", dale_ford, cross_dale_ford)
before("cross", dale_ford, cross_dale_ford)

before("hide", red_nook, function(actor, thing)
  if thing and is(thing, "track") then return press_on(actor) end
end)
