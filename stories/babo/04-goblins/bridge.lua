-- The bridge is felled, and Bilbó is lost.

scene("bilbo_falls", "Dori hátán", function()
  tell_all(
    "A híd lassan, szinte udvariasan fordul le a mélybe. Futás tovább! Bilbó lába rövid ehhez az iramhoz, ezért Dori a "
      .. "hátára kapja. -- Megint én -- morogja.\nEgy oldaljáratból szürke kéz nyúl ki, és elkapja Dori bokáját. "
      .. "Bilbó repül, gurul, aztán sokáig csak esik. Messze fent még látja Gandalf botjának villanását. Aztán semmit."
  )
  curtain()
  set_leader(gandalf, nil)
  begin_chapter(5)
end)

---@param text string
---@return boolean
local function fell_bridge(text)
  tell("Megvárjátok, míg az utolsó törp is átdöng a pallókon.")
  tell(text)
  award(4)
  play_scene("bilbo_falls")
  return true
end

local BREAKING = action_set(DEEDS.shoving, DEEDS.breaking, "cut", "untie", "use")

before(plank_bridge, function(actor, thing, _, tool)
  local deed = action()
  if not BREAKING[deed] then return end
  local blade = tool or deed == "use" and thing or deed == "cut" and (contains(actor, sting) and sting or orcrist)
  if blade and is(blade, "sharp") and contains(actor, blade) then
    return fell_bridge("{actor} {suhint} egyet. A tünde penge úgy megy át a tartókötélen, mintha ott sem volna.")
  end
  if actor ~= dwalin then return refuse("A cölöp reccsen, de áll. A tartókötelek meg sem rezdülnek.") end
  return fell_bridge("{actor} a markába {köp}, és {lesújt} a cölöpre. -- Hm -- mondja.")
end)

before("cut", chasm_bridge, function(_, thing, _, tool)
  if thing == rope then return perform("cut", plank_bridge, nil, tool) end
end)
