-- The town is won over by its old prophecy.

---@saved 10-lake-town/rules.lua:knows_prophecy
local knows_prophecy = false

scene("lake_feast", "A király visszatér", function()
  play_tune(tune("g4 g4 c5:2 c5 d5 e5:2 d5 c5 d5 b4 c5:4"))
  tell_all(
    "„Ha a folyón hordó ballag,\ns a hordóból szakáll sarjad,\nkirály kél át a tavon,\narany csordul a habon.\n"
      .. "Fényes lesz az éjszaka,\nfényesebb, mint valaha.”"
  )
  tell_all(
    "A terem felzúg, a polgárok az asztalra állnak. Az utolsó két soron senki sem gondolkodik el. A bíró körülnéz, "
      .. "megszámolja az éljenzőket, és kitárja a karját: -- Mindig mondtam! "
      .. "Tiétek a bárka, és vigyetek élelmet a raktárból!"
  )
end)

local MASTER_IDLES = {
  "A bíró ásít, és megnézi, ásít-e más is.",
  "Az asztal végén nevet valaki. A bíró kivárja, hányan, aztán ő is.",
  "A bíró kihalássza az aranyláncát a halászléből.",
}

on_step(lake_master, function()
  if chapter == 10 and not town_has_cheered and random(15) == 1 then remark(MASTER_IDLES) end
end)

---@param actor Thing
---@return boolean
local function win_town(actor)
  town_has_cheered = true
  play_scene("lake_feast")
  move(warehouse_key, actor)
  tell("{actor} {megkap} {warehouse_key:acc}.")
  award(4)
  if cold_is_cured then summon_to_master() end
  return true
end

before("sing", lake_town_hall, function(actor)
  if town_has_cheered then return end
  if actor ~= bofur then return refuse("A lárma elnyeli. Egyetlen kanál sem áll meg a levegőben.") end
  tell("{actor} {felugrik} egy padra, és {rázendít} egy régi tóvárosi dalra:")
  return win_town(actor)
end)

before("read", dale_bell, function(actor)
  if actor ~= ori then return refuse("Régi, kopott rúnák. Egyet fölismersz, de az is lehet légypiszok.") end
  knows_prophecy = true
  tell(
    "{actor} {körbejár:def} a harangot. Jóslat áll rajta egy királyról, aki hordóban érkezik. "
      .. "Odalent erről senki sem tud."
  )
  return true
end)

before(lake_town_hall, function(actor, thing, target)
  if location(actor) ~= lake_town_hall then return end
  local is_speech = not thing or action() == "answer"
  if action() == "make_speech" and not town_has_cheered then return perform("talk", lake_master) end
  if action() == "request" and target == lake_master and not town_has_cheered then return perform("talk", target) end
  if not SPEAKING[action()] or thing ~= lake_master and not is_speech then return end
  if holder(masters_bond) then
    return refuse("-- Csak egy aláírás -- mondja a bíró. -- Elolvasni igazán fölösleges.")
  end
  if town_has_cheered then return refuse("-- Jó utat, jó utat! -- mondja a bíró. -- Minél előbb, annál jobbat.") end
  if not knows_prophecy then
    if is_speech then
      return refuse("Beszédet már sokat hallottak. Olyasmire figyelnének föl, ami róluk szól, és régi.")
    end
    return
  end
  tell("{actor} csendet {kér}, és {elmond:def}, mi áll a harangon:")
  return win_town(actor)
end)
