-- The price of the barge: in the town hall the Master draws up a bond, and on the quay his steward keeps his round.

debt_is_heavy = false
biscuits_got_wet = false

local STEWARD_ROUND = { lake_town_hall, lake_market, lake_quay, lake_market }
local CLAUSE_ADDED, FLOODED = 8, 7

local bond_is_read = false
local bond_is_fair = false
local steward_is_held = false

function summon_to_master()
  move(masters_bond, lake_town_hall)
  tell_all(
    "Lihegő küldönc érkezik: a bíró úr kéreti a királyt, az írnokát meg a pénztárosát, csak egy aláírás erejéig. "
      .. "Thorin, Ori és Glóin a városházán ül asztalhoz. A többiekre a bárka vár a rakparton."
  )
  for hero in heroes() do
    if hero == thorin or hero == ori or hero == gloin then
      set_leader(hero, hero ~= thorin and thorin or nil)
      if location(hero) ~= lake_town_hall then transport(hero, lake_town_hall) end
    end
  end
  restart_beat()
end

---@return boolean # whether there was one to give
function leaving_hint()
  if holder(masters_bond) then
    give_hint(
      "A városházán adóslevél várja Thorin aláírását. Nem árt előbb elolvasni.",
      "Ori kibetűzi az apró betűt, Glóin pedig lealkudja, ami benne áll.",
      "Írd be: légy Thorin; Ori, olvasd el az adóslevelet; Glóin, alkudj; írd alá az adóslevelet."
    )
    hint_posts(thorin, lake_town_hall)
    hint_posts(ori, lake_town_hall)
    hint_posts(gloin, lake_town_hall)
  elseif holder(barge_chain) then
    give_hint(
      "A bárka láncon van, a sáfár pedig körbejár.",
      "Nori kinyitja a lakatot, ha a sáfár nem látja. Thorin köszöntője alatt a városházán kell ülnie.",
      "A rakparton, ha a sáfár nincs ott: Nori, nyisd ki a láncot."
    )
    hint_at(lake_quay, nori)
    if location(lake_steward) == lake_quay then hint_first(page_owner(), "Várj.") end
  elseif holder(barge_leak) then
    give_hint(
      "A bárka fenekén lék van.",
      "Bifur dugót farag bele, de a piaci szárított hal is éppen belevaló.",
      "A rakparton: Bifur, tömd be a léket."
    )
    hint_at(lake_quay, bifur)
  else
    return false
  end
  return true
end

-- In the town hall

before(masters_bond, function(actor)
  local deed = action()
  if deed == "tear" or deed == "light" or deed == "smash" then
    return refuse("-- Csak tessék -- mosolyog a bíró. -- Három példányban készült.")
  end
  if deed ~= "read" and not (deed == "examine" and actor == ori) then return end
  if actor ~= ori then return refuse("A nagy betűk örök barátságról szólnak. Az aprók összefolynak a szemed előtt.") end
  bond_is_read = true
  tell(
    bond_is_fair and "-- Most már csak a bárka ára áll benne -- {mond:def} {actor}."
      or "-- Hetedik lábjegyzet -- {motyog:def} {actor}. -- „A bárka bére a Hegy kincsének fele, naponta.”"
  )
  return true
end)

---@param actor Thing
---@return boolean|nil
local function haggle(actor)
  if not holder(masters_bond) then return end
  if bond_is_fair then return refuse("-- Ennél lejjebb már én fizetnék -- nyögi a bíró.") end
  if not bond_is_read then
    return refuse("-- Melyik pontot kifogásoljátok? -- kérdi a bíró. Erre senki sem tud felelni.")
  end
  if actor ~= gloin then return refuse("A bíró számolni kezd, és a végén valahogy több jön ki, mint az elején.") end
  bond_is_fair = true
  tell(
    "{actor} fejből {elsorol:def} a deszka, a szurok és a kétszersült árát, aztán {levon:def} a léket. A bíró "
      .. "verejtékezve kihúzza a lábjegyzetet."
  )
  return true
end

verb("haggle", function(actor, thing)
  if not thing or not is_character(thing) then return refuse("Itt most nincs mire alkudni.") end
  return address(actor, thing, M.haggle)
end)

before("haggle", lake_town_hall, haggle)

before("argue", lake_town_hall, haggle)

before("sign", masters_bond, function(actor)
  if actor ~= thorin then return refuse("-- Szép név -- mondja a bíró. -- De nem ennek van hegye.") end
  move(masters_bond, nil)
  debt_is_heavy = debt_is_heavy or not bond_is_fair
  tell("{actor} {aláír:def} az adóslevelet.")
  tell_all(
    bond_is_fair and "A bíró savanyú képpel kiadja az evezősöket."
      or "A bíró olyan gyorsan teszi el az írást, hogy a tinta sem szárad meg. Az evezősök megvannak, de drágán."
  )
  return true
end)

---@param actor Thing
---@return boolean|nil
local function give_toast(actor)
  if not scene_played("lake_feast") then return end
  if actor ~= thorin then return refuse("Ketten megtapsolják. A többiek a királyt szeretnék hallani.") end
  if steward_is_held then return refuse("A köszöntő még tart. Most jön a dédapák nemzedéke.") end
  steward_is_held = true
  tell("{actor} {feláll}, és köszöntőbe {kezd}, Durintól fogva. Amíg a király szól, a hivatalnak itt a helye.")
  if location(lake_steward) ~= lake_town_hall then
    tell_in(location(lake_steward), "A sáfár a városháza felé fülel, elkáromkodja magát, és futva indul.")
    move(lake_steward, lake_town_hall)
    tell_in(lake_town_hall, "A sáfár kifulladva beesik, és vigyázzba áll.")
  end
  lake_steward.stop = nil
  return true
end

before("make_speech", lake_town_hall, give_toast)

before("toast", lake_town_hall, give_toast)

-- On the quay

local UNCHAINING = action_set(DEEDS.breaking, DEEDS.taking, "open", "untie", "cut", "pry", "tear", "pull", "force")

before(barge_chain, function(actor, _, _, tool)
  if not UNCHAINING[action()] then return end
  if not scene_played("lake_feast") then return refuse("A bárka a városé. Vendégségbe jöttetek, nem lopni.") end
  if location(lake_steward) == lake_quay then
    return refuse("-- A láncra nem szól az engedély -- mondja a sáfár. -- Az külön kérvény. Tavaszra meglesz.")
  end
  if actor == nori then
    tell(
      "{actor} a lakatnak {támaszkodik}, és a sirályokat {néz:def}. A lánc a vízbe csúszik. -- Rossz volt -- "
        .. "{mond:def}."
    )
  elseif actor == dwalin then
    debt_is_heavy = true
    tell(
      "{actor} {kitép:def} a láncot, egy darab rakparttal együtt. Ezt az egész város hallotta, és föl is fogják "
        .. "számolni."
    )
  else
    return refuse(
      tool == warehouse_key and "Ez a kulcs nem ide való." or "A lánc vastag, a lakat pedig csak kulcsra hallgat."
    )
  end
  move(barge_chain, nil)
  return true
end)

local PLUGGING = action_set(DEEDS.putting, "block", "mend", "use", "cover", "close")

before(barge_leak, function(actor, thing, _, tool)
  if not PLUGGING[action()] then return end
  if thing == dried_bream or tool == dried_bream then
    if not in_hand(actor, dried_bream) then return false end
    move(dried_bream, nil)
    tell("{actor} a lékbe {ver:def} a szárított halat. Megdagad, és jobban zár, mint a deszka.")
  elseif actor == bifur then
    tell("{actor} dugót {farag}, és {bever:def} a lékbe. Kacsa formájú, de tart.")
  else
    return refuse("Mellette is befolyik. Olyasmi kellene bele, ami kemény, lapos, és pontosan ekkora.")
  end
  move(barge_leak, nil)
  return true
end)

-- "Javítsd meg" arrives as `use`.
before(lake_barge, function()
  if holder(barge_leak) and (action() == "mend" or action() == "use") then return perform("mend", barge_leak) end
end)

-- What moves by itself

local function steward_moves()
  if steward_is_held and location(thorin) == lake_town_hall then return end
  steward_is_held = false
  walk_round(
    lake_steward,
    STEWARD_ROUND,
    "A sáfár {cycle|továbbindul|följegyez valamit, és elsiet|elcsoszog|az órájára néz, és elmegy|odébbáll} {1} felé.",
    "{cycle|Kulcscsörgés {1} felől: megjön a sáfár|A sáfár érkezik {1} felől, és megszámol benneteket|Itt a sáfár {1} "
      .. "felől, a füle mögött tollal|A sáfár befordul {1} felől, és mindent szemügyre vesz|Köhintés {1} felől: a "
      .. "sáfár az}."
  )
end

local function master_writes()
  local time = press(masters_bond, 1)
  if time == 3 then
    tell_in(lake_town_hall, "A bíró tintát hozat, és elgondolkodva nézi az adóslevél margóját.")
  elseif time == CLAUSE_ADDED - 2 then
    tell_in(lake_town_hall, "-- Múlik az idő, és az evezősöknek órabér jár -- jegyzi meg a bíró, és tollat hegyez.")
  elseif time == CLAUSE_ADDED then
    debt_is_heavy = true
    tell_all("A városházán dobszóval kihirdetik: a várakozás díja ezer arany. Ebből a bíró már nem enged.")
  end
end

local function barge_fills()
  local time = press(barge_leak, 1)
  if time == 2 then
    tell_in(lake_quay, "A bárka alján bokáig ér a víz.")
  elseif time == FLOODED - 2 then
    tell_in(lake_quay, "A bárka megül, a víz már a láda oldalát nyaldossa.")
  elseif time == FLOODED then
    biscuits_got_wet = true
    tell_all("A rakpartról cuppanás hallatszik: a víz bejutott a ládába. A kétszersült mostantól háromszor ázott.")
  end
end

BEATS[10] = function()
  steward_moves()
  if holder(masters_bond) then master_writes() end
  if holder(barge_leak) and holder(ration_chest) == lake_barge then barge_fills() end
end
