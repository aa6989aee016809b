-- The view from the treetop, and the elves' lights.

local QUIET_DEEDS = action_set(DEEDS.sensing, "look", "inventory", "list_ways", "where", "ask", "watch", "scout")

scene("butterflies", "A lombok fölött", function()
  show_picture(picture("mirkwood"))
  tell_all(
    "Az erdőnek föntről sem látszik a vége, de északon, nem is messze, füst száll föl a fák közül.\n"
      .. "-- Füst? -- ül föl odalent Bombur, akit négy napig semmi sem ébresztett föl. -- Az sült hús. Érzem."
  )
  curtain()
  unset(bombur, "asleep")
  award(3)
end)

---@param actor Thing
---@return boolean
local function climb_giant_oak(actor)
  if location(actor) ~= hungry_valley then return refuse("Ahhoz előbb oda kell érni.") end
  if actor ~= bilbo and actor ~= kili then return refuse("A harmadik ág reccsen egyet. Ehhez túl nehéz vagy.") end
  tell("{actor} {nekivág} a borostyánnak, és {eltűnik} a lombok között.")
  transport(actor, butterfly_crown)
  if not scene_played("butterflies") then play_scene("butterflies") end
  return true
end

before("climb", hungry_valley, climb_giant_oak)

before("go", hungry_valley, function(actor)
  if direction() == "up" then return climb_giant_oak(actor) end
  if not scene_played("butterflies") then
    if direction() == "north" then
      return refuse("Letérni az ösvényről, csak úgy? Innen lentről semmi sem látszik arra.")
    end
  elseif direction() == "east" then
    return refuse("Étlen nem juttok ki az erdőből. A füst északon volt.")
  end
end)

on_enter(elf_feast, function()
  round_up(elf_feast, "A pecsenye szagára az is utánatok jön, akinek maradnia kellett volna.")
end)

before(elf_feast, function(actor)
  -- The rule also runs when the clearing is only spoken of.
  if location(actor) ~= elf_feast or QUIET_DEEDS[action()] or not is_bidden(actor) then return end
  tell_all(
    "Alig mozdultok, minden fény kialszik. Kiabáltok, tapogatóztok, egymás hangja után futtok, "
      .. "és a hangok egyenként elmaradnak."
  )
  spiders_strike()
  return true
end)
