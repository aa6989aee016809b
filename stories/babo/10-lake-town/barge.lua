-- The barge is loaded, and sets out.

---@return boolean
function load_barge()
  barge_is_loaded = true
  move(ration_chest, lake_barge)
  set(ration_chest, "fixed")
  award(2)
  return true
end

before("open", lake_warehouse, function(actor, _, _, tool)
  if not tool and is(lake_warehouse, "locked") and can_reach(actor, warehouse_key) then
    move(warehouse_key, actor)
    return perform("open", lake_warehouse, nil, warehouse_key)
  end
end)

local HAULING = action_set(DEEDS.taking, DEEDS.shoving, "put_in", "put_by")

before(ration_chest, function(actor)
  if barge_is_loaded or not HAULING[action()] then return end
  if actor ~= dori then return refuse("Meg sem moccan. Ezt nem átlagos vállra szögelték össze.") end
  tell("{actor} a {actor?válladra|vállára} {kap:def} a ládát, és zsörtölődve {letesz:def} a bárkában.")
  return load_barge()
end)

---@return boolean
local function embark()
  if not town_has_cheered then return refuse("A bárka a városé. A bíró engedélye nélkül nem oldják el.") end
  if not cold_is_cured then return refuse("Bilbó tüsszentése a Hegyig elhallatszana. Előbb ki kell kúrálni.") end
  if not barge_is_loaded then return refuse("Élelem nélkül? A láda még nincs a bárkában.") end
  if holder(masters_bond) then return refuse("Az evezősök karba tett kézzel ülnek. A bíró még vár egy aláírást.") end
  if holder(barge_chain) then return refuse("A bárka egy ölet siklik, aztán megrándul. Láncon van.") end
  if holder(barge_leak) then return refuse("A fenekén lék bugyog. Ezzel a tó közepéig jutnátok, lefelé.") end
  round_up(lake_quay, "Indulás előtt mindenkit összeszedtek a városból, és Balin kétszer is megszámolja a társaságot.")
  tell_all("Reggel az egész város integet. Csak Bard nem: ő a tetőket nézi, és a vödröket számolja.")
  begin_chapter(11)
  return true
end

before("enter", lake_barge, embark)

before("go_to", lake_barge, function(actor)
  if location(actor) == lake_quay then return embark() end
end)

before("row", lake_quay, embark)

before("go", lake_quay, function()
  if direction() == "north" or direction() == "in" then return embark() end
end)
