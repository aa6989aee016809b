-- The moon crosses the tower's window, the mirror grows heavy, and the dancers carry their lanterns round the house.

moon_was_missed = false

local singer = nil

local ON_TERRACE = 2
local ARMS_GIVE_OUT = 12
local MOON_SETS = 40

---@return boolean
local function dancers_listen() return singer ~= nil and location(singer) ~= moon_terrace end

---@return boolean
function lanterns_dazzle() return lantern_bearers.stop == ON_TERRACE and not dancers_listen() end

local function walk_dancers()
  if dancers_listen() then
    return tell_in(moon_terrace, "{first|A terasz sötét. A ház felől Bofur hangja hallik, és a tündék kórusa.|}")
  end
  local stop = next_stop(lantern_bearers, 3)
  if stop == ON_TERRACE then
    tell_in(
      moon_terrace, "{cycle|Lampionos tündék táncolnak be a teraszra. Nappali világos lesz.|Megint itt a menet, és "
        .. "körbetáncolja a kőasztalt.|Újra lampionok lepik el a teraszt.|Kacagás, aztán fény: a menet a teraszra ért.|"
        .. "A vízesés minden cseppje kigyullad: itt vannak a lampionok.|A táncosok ezúttal hátrafelé jönnek be a "
        .. "teraszra, de ugyanúgy világítanak.}"
    )
    tell_in(moon_tower, "{first|Odalent lampionok lepik el a teraszt.|A lampionok megint a teraszon vannak.|}")
  elseif stop == 0 then
    tell_in(
      moon_terrace, "{cycle|A táncosok elvonulnak a tornác felé. A terasz elsötétül.|Az utolsó lampion is eltűnik a "
        .. "tornác felé.|A menet továbbáll, és visszajön a sötét.|A lampionok elúsznak, és a kőasztal visszakapja az "
        .. "árnyékát.|Egy lemaradt tünde a többiek után szalad. Megint sötét van.|A zene a tornác felé halkul. A "
        .. "szemed újra szokja a sötétet.}"
    )
    tell_in(
      elrond_porch, "{first|Lampionos tündék kígyóznak át a tornácon, a füveskert felé.|A táncosok megint átvonulnak "
        .. "a tornácon.|}"
    )
  else
    tell_in(herb_garden, "{first|A lampionos menet végigtáncol az ágyások között, és a terasz felé kanyarodik.|}")
  end
end

local function tire_arms()
  local caster = beam_caster()
  if not caster then return end
  if caster == dori then
    return tell_to(dori, "{first|A tálca meg sem rezdül a kezedben. Persze senki sem dicséri.|}")
  end
  local strain = press(silver_tray, 1)
  if strain == 3 then
    tell_in(moon_tower, "{cycle|A hold odébb kúszik az ablakban, a tálcát utána kell fordítani.|A hold megint lépett "
      .. "egyet, és a tálca vele fordul.}")
  elseif strain == 8 then
    tell_all("{cycle|A toronyból jövő sugár remegni kezd. Nehéz ám az ezüst, nyújtott karral.|A holdsugár táncolni "
      .. "kezd a kőasztalon. Odafent fárad a kar.}")
  elseif strain == ARMS_GIVE_OUT then
    lower_mirror()
    tell_all("{cycle|A toronyban lehanyatlik a tálca, és a sugár kialszik. Újra föl kell emelni, lehetőleg erősebb "
      .. "karral.|A toronyban megcsendül az ezüst, és a sugár megint kialszik. Ennyit bírt a kar.}")
  end
end

local function move_moon()
  local height = press(elrond, 1)
  if height == 14 then
    tell_all("A hold túljutott a legmagasabb szirten. Innen már lefelé tart.")
  elseif height == 32 then
    tell_all("A hold sarlója már a nyugati sziklákat súrolja.")
  elseif height == MOON_SETS then
    lower_mirror()
    elrond.pressure, singer = nil, nil
    tell_all(
      "A hold lebukik. -- A térképetekhez ilyen hold kell, és az négy hét múlva lesz megint -- üzeni Elrond. -- Addig "
        .. "a vendégeim vagytok.\n{if "
        .. "moon_was_missed|Újabb négy hét telik el. A tündék már keresztnéven szólítják a pónikat.|Négy hét telik el "
        .. "lakomával. Bombur új lyukat fúr az övére, Thorin pedig a napokat rója a falra: "
        .. "ennyivel kevesebb marad őszig.} Aztán egy este ugyanott álltok, és ugyanaz a sarló kel föl."
    )
    moon_was_missed = true
  end
end

BEATS[3] = function()
  if not is_visited(elrond_porch) or scene_played("moon_letters") then return end
  walk_dancers()
  tire_arms()
  move_moon()
end

before("sing", function(actor)
  if chapter ~= 3 or not is_visited(elrond_porch) or scene_played("moon_letters") then return end
  if actor ~= bofur then
    return refuse("A táncosok egy pillanatra megállnak, aztán tapintatosan hangosabban zenélnek.")
  end
  singer = actor
  if location(actor) == moon_terrace then
    lantern_bearers.stop = ON_TERRACE
    tell("A nótára minden lampion a teraszra sereglik. Szép siker, csak éppen világos van tőle.")
  else
    tell_all("Bofur rákezdi a negyven versszakosat. A lampionos tündék mind odagyűlnek, és a terasz sötét marad.")
  end
  return true
end)

before(lantern_bearers, function(actor)
  if action() == "examine" or action() == "watch" then return handled(text_of(lantern_bearers)) end
  if action() == "sing" then return end
  if actor ~= thorin then return refuse("-- Gyere inkább táncolni! -- kiáltják a tündék, és forognak tovább.") end
  lantern_bearers.stop = 0
  restart_beat()
  tell(
    "{actor} egy kis sötétséget {kér}, Durin népe nevében. A táncosok meghajolnak, és a tornácon kezdik újra a kört."
  )
  return true
end)
