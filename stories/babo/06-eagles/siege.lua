-- The warg goes from tree to tree, and the fire climbs the pine.

pine_was_scorched = false

local are_twigs_cleared = false

local AT_PINE = 2
local AT_OAK = 3
local FIRE_ARRIVES = 14

---@param tree Thing
---@return boolean
function warg_is_at(tree)
  return not warg_is_lured() and warg_chief.stop == (tree == tall_pine and AT_PINE or AT_OAK)
end

local function prowl()
  if warg_is_lured() then
    return tell_in(
      oak_fork, "{first|A varg fogai egy csizmasarokkal lesznek gazdagabbak.|A bagoly szó nélkül kiköltözik.|A varg "
        .. "nekifut, ugrik, és a saját farkára esik.|}"
    )
  end
  local stop = next_stop(warg_chief, 4)
  if stop == AT_PINE then
    tell_all(
      "{cycle|A vezér a fenyő alá üget, és a törzsön feni a karmát. Le lehetne köpni.|A vezér megint a fenyő tövében "
        .. "áll, éppen alattatok.|A vezér két lábra áll a fenyőnél, és fölszimatol.|Forró lehelet száll föl a törzs "
        .. "mentén: a vezér a fenyő alatt van.|A vezér a fenyőnek veti a vállát, közvetlenül alattatok.}"
    )
  elseif stop == AT_OAK then
    tell_all(
      "{cycle|A vezér átballag a tölgyhöz. A fenyő egy időre megnyugszik.|A vezér a tölgy alatt méregeti a vacsora "
        .. "nagyobbik felét.|A tölgy van soron: a vezér hátat fordít a fenyőnek.|A vezér a tölgyhöz kocog, és "
        .. "megszagolja Bombur árnyékát.|A tölgy kérge hasad: most ott próbálkozik a vezér.}"
    )
  elseif stop == 0 then
    tell_all(
      "{cycle|A vezér visszaül a rét közepére, és a fenyőt lesi.|A vezér középen gyűlést tart, de fél szeme a fenyőn.|"
        .. "A vezér megint középen ül.|A vezér középre vonul, és a holdnak panaszkodik.|A vezér a rét közepén "
        .. "vakarózik, de a fenyőt nem téveszti szem elől.}"
    )
  end
end

local function climb_flames()
  local height = press(tall_pine, 1)
  if height == 3 then
    tell_all("{cycle|A tűz a fenyő tövéhez ér. A legalsó, száraz gallyak füstölni kezdenek.|A tűz újra a fenyő tövét "
      .. "nyaldossa, és a száraz gallyak megint füstölnek.}")
  elseif height == 9 then
    tell_all("{cycle|A láng gallyról gallyra kapaszkodik. Az alsó ágakon ülők följebb húzzák a lábukat.|A láng ismeri "
      .. "már az utat fölfelé. Az alsó ágakon megint mocorognak.}")
  elseif height == 12 then
    tell_all("{cycle|Szakállszag. Gandalf a botja után nyúl: ezt már nem sokáig nézi.|Pörkölődik egy csuklya. Gandalf "
      .. "sóhajt, és megint a botjáért nyúl.}")
  elseif height == FIRE_ARRIVES then
    pine_was_scorched = true
    quench_glade()
    tell_all(
      "{cycle|A tűz eléri a törpöket. Gandalf kimond egy szót, és dézsányi zápor szakad a rétre. Megvagytok, pörkölten "
        .. "és bőrig ázva, de a sötétben a sasok továbbállnak, a vezér pedig visszaül a helyére. Toboz még akad.|A tűz "
        .. "megint fölér, és Gandalf megint záport szakaszt a rétre. A sasok továbbállnak, a vezér visszaül. Toboz még "
        .. "mindig akad.}"
    )
  end
end

BEATS[6] = function()
  if not company_is_treed then
    return tell_in(
      warg_glade, "{first|A szemek a rét szélén eggyel beljebb lépnek.|Egy fiatal varg kiugrik a fűre, de az öregek "
        .. "visszamorogják. Még nincs itt a vezér.|Ori nekiiramodik, és fölszalad a tölgyre, egészen térdmagasságig. "
        .. "Dori a csuklyájánál fogva hozza vissza.|A kör szűkül. Dwalin és Glóin háttal egymásnak áll, középre "
        .. "terelve a többieket.|Nori a fenyőnek ugrik, lecsúszik, és úgy tesz, mintha csak nekitámaszkodott volna.|"
        .. "Egy varg kikapja Bofur kezéből a botját, és a szeme láttára rágja el.|Már a leheletüket is érezni. Gandalf "
        .. "szikrát vet közéjük: ezzel nyert egy percet.|}"
    )
  end
  prowl()
  if glade_is_burning and not are_twigs_cleared then
    climb_flames()
  elseif glade_is_burning then
    tell_in(
      pine_boughs, "{first|A láng a csupasz törzset nyaldossa, de nincs min följebb jönnie.|A sasok egy körrel "
        .. "lejjebb ereszkednek.|}"
    )
  end
end

local LOPPING = action_set("smash", "cut", "tear", "kick", "pluck", "extinguish")

before(pine_boughs, function(actor, thing)
  if location(actor) ~= pine_boughs then return end
  if not LOPPING[action()] or not thing or not is(thing, "scenery") or thing == warg_chief then return end
  if are_twigs_cleared then return refuse("Ami ág maradt, azon ültök.") end
  if actor ~= dwalin then
    return refuse("Egy gally enged, de combvastag száraz ágak is vannak odalent, és azok nem.")
  end
  are_twigs_cleared = true
  tell("{actor} fejjel lefelé lógva sorra {leüt:def} az ágakat a törzs aljáról. Ezen a törzsön tűz már nem mászik föl.")
  return true
end)
