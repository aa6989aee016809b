-- Three ways down the scree.

---@param text string
---@return boolean
local function descend(text)
  tell_all(text)
  award(3)
  keep(rope, bofur)
  move(bark_sled, nil)
  assemble(scree_foot)
  move(gandalf, scree_foot)
  show_surroundings()
  share_notices(bilbo)
  return true
end

---@return boolean
local function ride_bark()
  return descend("Mind a kéregre ültök, Bombur leghátul. Ami ezután jön, az zaj, por és egy hosszú, közös kiáltás.")
end

---@return boolean
local function climb_scree()
  if rope.tied_to ~= scree_stump then
    return refuse("Az omladék minden lépésre megindul. Talpon ezt nem ússzátok meg.")
  end
  hand_to(rope, bofur)
  return descend("A kötélbe kapaszkodva, háttal ereszkedtek le. Kili jön utolsónak, és a kötelet is hozza.")
end

verb("slide", function() return refuse("Itt nincs min lecsúszni.") end)

before("slide", scree_top, ride_bark)

before("enter", bark_sled, ride_bark)

before("use", bark_sled, ride_bark)

before("climb", scree_top, climb_scree)

before("jump", scree_top, climb_scree)

before("go", scree_top, function()
  if direction() == "down" or direction() == "east" then return climb_scree() end
end)

before("dig", scree_top, function(actor)
  if actor ~= bifur then return refuse("A gödör rögtön betemeti magát. Tudni kellene, melyik kő tartja a többit.") end
  return descend("Bifur megkopogtatja a hegyet, kihúz belőle három követ, és az omladék lépcsővé rendeződik.")
end)
