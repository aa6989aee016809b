-- While supper is fetched, the guests get at the china and a relative at the kitchen window.

plate_is_broken = false
tongs_are_stolen = false

local entertainer = nil

local PLATE_FALLS = 12

---@return boolean
function guests_are_restless() return guests_wait_for_supper() and not entertainer and not plate_is_broken end

local function amuse_guests()
  if entertainer and location(entertainer) == dining_room then
    return tell_in(
      dining_room, "{first|A törpök csendben figyelnek. A tányérok a helyükön vannak.|Valaki a kanalával veri a "
        .. "taktust, de csak a térdén.|Gandalf füstkarikái szép sorban leülnek a tálalóra.|}"
    )
  end
  if plate_is_broken then return end
  local boredom = press(long_table, 1)
  if boredom == 2 then
    tell_in(dining_room, "Az éhes törpök unatkoznak. Valaki leemel egy tányért a tálalóról, és megpörgeti az ujján.")
  elseif boredom == 5 then
    tell_all("Az ebédlőben már három tányér jár kézről kézre, a levegőben. Ezeket le kellene kötni valamivel.")
  elseif boredom == 9 then
    tell_all("Az ebédlőben hét tányér röpköd egyszerre, és valaki azt kiáltja: -- Most csukott szemmel!")
  elseif boredom == PLATE_FALLS then
    plate_is_broken = true
    tell_all(
      "Csörrenés az ebédlőben, aztán nagy csend. -- Huszonhárom is szép szám -- mondja valaki. "
        .. "A cserepeket a szőnyeg alá söprik, és ettől fogva mindenki a kezén ül."
    )
  end
end

local function try_window()
  if not is(kitchen_window, "open") then
    return tell_in(kitchen, "{first|A sógornő orra az ablakhoz lapul, aztán csalódottan továbbmegy.|}")
  end
  if hero_in(kitchen) then
    return tell_in(
      kitchen, "{first|A sógornő benéz az ablakon. -- Csak a rózsákat nézem! -- mondja, "
        .. "és továbbsétál.|Megint a sógornő. Amíg van valaki a konyhában, nem áll meg.|}"
    )
  end
  if press(prying_cousin, 1) == 1 then
    return tell_to(bilbo, "A konyha felől kaparászás hallik, mintha esernyővel horgásznának. Egyelőre hiába.")
  end
  tongs_are_stolen = true
  move(sugar_tongs, nil)
  set(prying_cousin, "hidden")
  tell_all(
    "A konyhaablakban megcsörren valami. A sógornő sietve ereszkedik le a dombról, "
      .. "és az esernyője minden lépésnél csilingel. Oda a cukorfogó. Ez még visszajön a többiért."
  )
end

local function walk_cousin()
  if not holder(sugar_tongs) then return end
  unset(prying_cousin, "hidden")
  local stop = next_stop(prying_cousin, 3)
  if stop == 1 then
    tell_in(
      dining_room, "{first|Az ebédlő ablaka előtt esernyő vonul el, alatta Bilbó sógornője. "
        .. "A konyha felé tart.|Az esernyő megint elvonul az ebédlő előtt, a konyha felé.|}"
    )
  elseif stop == 2 then
    try_window()
  else
    tell_in(front_garden, "{first|A sógornő befordul az előkertbe, és új körbe kezd.|}")
  end
end

BEATS[1] = function()
  if guests_wait_for_supper() then
    amuse_guests()
    walk_cousin()
  elseif location(gandalf) == front_garden then
    tell_in(
      front_garden, "{first|Gandalf jelentőségteljesen megtapogatja az üres zsebét.|A kerítés mögött megáll a postás, "
        .. "meglátja a varázslót, és inkább holnap jön.|Gandalf a botjával megméri az ajtót. -- Beférnek -- "
        .. "dünnyögi.|Lent, a malom felől mély hangú köhögés hallik. Sok torokból.|-- Én ráérek -- mondja Gandalf. -- "
        .. "Az ebéded kevésbé.|}"
    )
    tell_in(
      mill_bridge, "{first|A molnár becsukja a spalettát, aztán résnyire megint kinyitja.|Egy babógyerek megáll a híd "
        .. "végén, megszámolja a szakállakat, és elszalad.|A dombtetőn még mindig semmi füst.|}"
    )
  end
end

---@param actor Thing
---@param text string
---@return boolean
local function entertain(actor, text)
  entertainer = actor
  set_leader(actor, nil)
  tell(text)
  return true
end

before(dining_room, function(actor, thing)
  if location(actor) ~= dining_room then return end
  local deed = action()
  if chapter ~= 1 or not guests_wait_for_supper() then return end
  if deed == "sing" or deed == "play_music" or deed == "hum" then
    if actor ~= bofur then return refuse("A dal elvész a zsivajban. Ezek jobbhoz szoktak.") end
    return entertain(actor, "{actor} {rázendít}. A tányérok sorra leszállnak: amíg szól a nóta, nem lesz bajuk.")
  elseif deed == "make_speech" or (deed == "scold" or deed == "halt" or deed == "shout") and thing ~= prying_cousin then
    if actor ~= thorin then return refuse("-- Hogyne, hogyne -- mondják a törpök, és oda sem néznek.") end
    return entertain(actor, "{actor} {feláll}, és beszédbe {kezd}. Amíg tart, senki sem mer tányérhoz nyúlni.")
  end
end)

before("take", sugar_tongs, function()
  move(sugar_tongs, nil)
  set(prying_cousin, "hidden")
  tell("{actor} a liszt mélyére {dug:def} a cukorfogót. Ott még a rokonság sem keresi.")
  return true
end)

before(prying_cousin, function()
  if action() == "examine" or action() == "watch" then return handled(text_of(prying_cousin)) end
  return refuse("-- Csak sétálok -- szól be a sógornő. -- Ugye nem tilos? -- És rója tovább a köreit.")
end)
