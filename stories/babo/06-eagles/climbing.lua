-- The wargs close in, and everyone must get up a tree.

---@saved 06-eagles/trees.lua:wargs_are_near
local wargs_are_near = false
---@saved 06-eagles/trees.lua:has_ladder
local has_ladder = false

on_enter(warg_glade, function()
  if wargs_are_near then return end
  wargs_are_near = true
  for hero in heroes() do
    if location(hero) ~= warg_glade then transport(hero, warg_glade) end
  end
  move(gandalf, warg_glade)
  tell_all(
    "Üvöltés száll fel keleten, és három felől felelnek rá. Aki lemaradt, az is a rétre szalad. -- Vargok! -- kiáltja "
      .. "Gandalf. -- Fára, mindenki!"
  )
  keep(rope, bofur)
end)

---@param text string
---@return boolean
local function hang_rope(text)
  if has_ladder then return refuse("A kötél már lóg, lehet mászni.") end
  has_ladder = true
  move(rope, warg_glade)
  rope.tied_to = tall_pine
  tell(text)
  return true
end

---@param text string
---@return boolean
local function take_to_trees(text)
  if location(bombur) ~= oak_fork then return refuse("És Bombur? Őt a fenyő nem bírja el, lent pedig nem maradhat.") end
  tell_all(text)
  tell_all("A következő pillanatban szürke hátak lepik el a rétet. A vezér középre ül, és ráér.")
  if has_ladder then
    tell_all("A kötelet Bofur az utolsó pillanatban rántja föl.")
    hand_to(rope, bofur)
  end
  award(4)
  for hero in heroes() do
    if hero ~= bombur then place_hero(hero, pine_boughs) end
  end
  keep(rope, bofur)
  set_leader(gandalf, nil)
  move(gandalf, pine_boughs)
  company_is_treed = true
  start_timer("wargs_prowl", 20)
  restart_beat()
  show_surroundings()
  share_notices(bilbo)
  return true
end

---@param actor Thing
---@param thing Handle|nil
---@return boolean
local function climb_in_glade(actor, thing)
  if thing == stout_oak or actor == bombur and not thing then
    if actor ~= bombur then return refuse("A tölgyön csak egy jó hely van, és van, akit más fa nem bír el.") end
    tell("{actor} nyögve {felkapaszkodik} a tölgyre. A tölgy is nyög, de állja.")
    set_leader(bombur, nil)
    transport(bombur, oak_fork)
    return true
  end
  if actor == bombur then return refuse("A fenyő már a gondolattól is megreccsen.") end
  if has_ladder then return take_to_trees("Egymás sarkát taposva másztok fel a kötélen.") end
  if actor ~= kili then return refuse("Magas az első ág. A törzs addig sima, és csúszik a gyantától.") end
  return hang_rope(
    "{actor} a foga közé {kap:def} a kötelet, {felszalad} a törzsön, és csomót {köt} az első ágra. Lehet mászni!"
  )
end

before("climb", warg_glade, climb_in_glade)

before("go_to", warg_glade, function(actor, thing)
  if thing == stout_oak or thing == tall_pine then return climb_in_glade(actor, thing) end
end)

before("go", warg_glade, function(actor)
  if direction() == "up" then return climb_in_glade(actor, nil) end
  if direction() == "west" then return refuse("A fenyvesben is szemek villannak. Fára kell mászni!") end
end)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function lift_up(actor, thing)
  if not is_hero(thing) then return end
  if actor ~= dori then return refuse("Derékig megy, de az ág háromembernyi magasan van.") end
  if thing == bombur then return act(bombur, "climb", stout_oak) end
  return take_to_trees("Dori sorra feldobál mindenkit az ágra, Bilbót legelöl. Őt magát hatan húzzák fel.")
end

before("take", warg_glade, lift_up)

before("push", warg_glade, lift_up)

before("rescue", warg_glade, lift_up)

-- „Segíts fel” and „húzz fel”.
local BOOSTING = action_set("assist", "wear", "pull")

before(warg_glade, function(actor, thing)
  if location(actor) ~= warg_glade then return end
  if BOOSTING[action()] and thing then return lift_up(actor, thing) end
end)

before("throw_at", warg_glade, function(actor, thing)
  if thing ~= rope then return lift_up(actor, thing) end
  if actor ~= fili then return refuse("A kampó visszahull. Karvastag ág, holdfényben: nem könnyű cél.") end
  return hang_rope("{actor} elsőre {átvet:def} a kötelet az ágon. Lehet mászni!")
end)

before("hide", warg_glade, function(actor) return act_toward(actor, "go", "west") end)

before("tie", warg_glade, function() return refuse("Az ágra kellene kötni, odafent.") end)
