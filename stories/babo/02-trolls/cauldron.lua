-- The water comes to the boil while Vili goes round for firewood.

cauldron_is_spilt = false
gloin_was_dunked = false

local BOILS = 14
local AT_HOLLY = 1
local AT_WILLOW = 3

---@param room Room
---@return boolean
function vili_searches(room) return vili.stop == (room == holly_thicket and AT_HOLLY or AT_WILLOW) end

---A quarrel brings Vili back, and nobody feeds the fire.
function hold_up_cooking()
  vili.stop = nil
  press(troll_cauldron, -5)
  restart_beat()
end

---@param actor Thing
---@return boolean
function flush_out(actor)
  tell(
    "Vili ott áll a rejtek előtt, és belemarkol a sötétbe. {actor} a lába között {menekül} vissza a bükkösbe. "
      .. "A troll egy öl fával tér meg a tűzhöz, és a láng magasra csap."
  )
  vili.stop = nil
  press(troll_cauldron, 2)
  transport(actor, beech_wood)
  return false
end

local function boil_over()
  if gloin_was_dunked then
    tell_all(
      "Megint forr a víz. {cycle|Berci ezúttal Dori csizmájával kóstolja meg, "
        .. "és köpködve kiönti az egészet.|Tomi beleejti a sót, zsákostul. Kiöntik, "
        .. "és frisset tesznek föl.} A nagy munkában a trollok kibékülnek."
    )
  else
    tell_all(
      "Felforr a víz. Berci találomra felkap egy zsákot, és próbaképpen derékig belemártja. Az üvöltés Glóiné. "
        .. "A zsebében ázó tapló úgy megkeseríti a levest, hogy ki kell önteni, és újat föltenni. "
        .. "A trollok a közös bánatban kibékülnek: mindent elölről kell kezdeni."
    )
  end
  gloin_was_dunked = true
  troll_cauldron.pressure = nil
  forget_quarrel()
end

local function walk_vili()
  local stop = next_stop(vili, 4)
  if stop == AT_HOLLY then
    tell_all(
      "{cycle|Vili feláll, és rőzséért cammog északra, a magyalbozóthoz.|Vili megint a magyalbozótnál tördeli az "
        .. "ágakat.|Északon szitkozódás: Vili a magyalba nyúlt.|Fogy a fa. Vili indul a magyalbozóthoz.|Vili a "
        .. "magyalbozót felé csörtet, és előre szopogatja az ujját.}"
    )
  elseif stop == AT_WILLOW then
    tell_all(
      "{cycle|Vili most délre indul fáért, az odvas fűzhöz.|Vili megint az odvas fűz körül szedegeti a gallyat.|Délen "
        .. "recseg a fűz: Vili rátámaszkodott.|A fűz van soron. Vili nagyot nyögve odaballag.|Vili délnek kanyarodik. "
        .. "A fűzben elhallgat a mókus.}"
    )
  else
    tell_all(
      "{cycle|Vili visszaül a tűzhöz.|Vili ledobja a fát, és leül a többiekhez.|Megint hárman ülnek a tűznél.|Vili "
        .. "megjön, és Tomi lábára ejti a fát.|Vili visszatér, és tüskét szopogat az ujjából.|Vili rak a tűzre, és "
        .. "letelepszik.|Vili a helyére zöttyen.|Vili megjött. Berci szerint keveset hozott.|Vili egy egész bokorral "
        .. "tér vissza, és ráül a felére.}"
    )
  end
end

BEATS[2] = function()
  if dwarves_are_sacked() then
    walk_vili()
    local heat = press(troll_cauldron, 1)
    if heat >= BOILS then
      boil_over()
    elseif heat == 4 then
      tell_all(
        "{cycle|Az üst fölött megjelenik az első pára. Az egyik zsák araszolni kezd a bokrok felé, de Tomi "
          .. "visszateszi.|Párállik az üst. Tomi beledugja az ujját, és hosszan gondolkodik rajta.|A víz fölött megint "
          .. "pára reszket. A zsákok elcsendesednek.}"
      )
    elseif heat == 8 then
      tell_all("{cycle|Az üst zümmögni kezd. Berci hagymát aprít a zsákok fölé.|Az üst rákezdi a maga nótáját. Berci "
        .. "babérlevél után kotorászik.|Duruzsol a víz. Tomi már a kanalát törölgeti a hajába.}")
    elseif heat == 12 then
      tell_all("{cycle|Gyöngyözik a víz. Berci feltűri az ingujját, és a zsákokat tapogatja. Már nincs sok idő.|Apró "
        .. "buborékok futnak körbe az üstben. Berci a legfölső zsák madzagját bogozza.}")
    end
  elseif location(berci) then
    tell_in(
      troll_clearing, "{first|-- Tegnap is ürü volt -- mondja Tomi. -- Az ugyanez volt -- mondja Berci.|-- Ki "
        .. "böfögött? -- kérdi Vili. Egyik sem tudja.|Vili megvakarja a derekát. A zsebében cincog valami.|}"
    )
    if holder(stranded_pony) then
      tell_in(
        flood_bank, "{first|A víz lemar egy darabot a zátonyból. A póni odébb lép.|Egy egész fűzfa úszik el a zátony "
          .. "mellett.|A póni már csüdig áll a vízben, és nagyon néz.|}"
      )
    end
  end
end

before(troll_cauldron, function(actor)
  local deed = action()
  if DEEDS.sensing[deed] or not dwarves_are_sacked() then return end
  if deed ~= "throw_at" and deed ~= "aim" then
    return refuse("Az üst három troll között lóg. Kézzel nem lehet hozzáférni.")
  end
  if cauldron_is_spilt then
    return refuse("Berci azóta két kampóra akasztotta. Tanulékonyabb, mint amilyennek látszik.")
  end
  if actor ~= fili then
    return refuse("A dobás kong egyet az üst oldalán. A pecek innen nem nagyobb egy babszemnél.")
  end
  cauldron_is_spilt = true
  troll_cauldron.pressure = nil
  tell_all("Fili fél szemét behunyja, és dob. A pecek kiugrik, az üst Tomi ölébe borul. Hideg vízzel kezdhetik újra.")
  return true
end)
