-- One lures the warg away while another hails the eagles.

scene("eagle_flight", "A sasok", function()
  show_picture(picture("eagles"))
  play_tune(tune("g4 c5 e5:2 d5 e5 g5:4"))
  tell_all(
    "A rét szélén már koboldok dárdái villognak, amikor szél támad fölülről. Karmok csukódnak a gallérokra, az "
      .. "övekre, és a fenyő egyszerre kicsi lesz, mint egy gyertya. Bomburért két sas megy, és felváltva panaszkodnak."
  )
  curtain()
  award(4)
  company_is_treed = false
  move(pine_cone, nil)
  assemble(eagle_ledge, true)
  move(gandalf, eagle_ledge)
  tell_all("Hajnalban tesznek le. -- Gyalog innen nem megyünk tovább -- mondja Gandalf. -- Beszéljetek a királyukkal.")
  show_surroundings()
  share_notices(bilbo)
end)

---@param actor Thing
---@return boolean|nil
local function tease(actor)
  if not company_is_treed then return end
  warg_decoy = actor
  tell(
    "{actor} {lelógat:def} a {actor?lábadat|lábát}, és {rázendít}:\n„Ordas koma, szürke bolha,\nföljönnél, ha "
      .. "létrád volna!”"
  )
  tell_all("A varg otthagyja a fenyőt, és a tölgynek ugrál, amíg csak ott látja a csúfolódót.")
  return true
end

before("taunt", oak_fork, tease)

before("shout", oak_fork, tease)

before("sing", oak_fork, tease)

before("whistle", oak_fork, function() return refuse("A varg nem kutya, füttyre nem jön. De sértődékeny.") end)

before("taunt", pine_boughs, function()
  return refuse("Ettől csak még jobban rázza a fenyőt. Mindig arra ugrik, ahonnan a sértés jön.")
end)

---@return boolean
local function is_screened() return refuse("Az ágak közül ez nem jut föl az égig.") end

before("wave", pine_boughs, is_screened)

before("wave", oak_fork, is_screened)

before("shout", pine_boughs, is_screened)

---@param actor Thing
---@return boolean
local function signal(actor)
  if not glade_is_burning then
    return refuse("Az ég üres, a rét sötét. Ide ugyan senki sem néz le.")
  end
  if not warg_decoy and not warg_is_at(stout_oak) then
    return refuse(
      "A varg nekiront a törzsnek, és a csúcs úgy kileng, hogy csak kapaszkodni lehet. Amíg rátok figyel, nem megy."
    )
  end
  tell("{actor} fél kézzel {kapaszkodik}, a másikkal {integet}, és torkaszakadtából {kiabál}.")
  play_scene("eagle_flight")
  return true
end

before("wave", pine_top, signal)

before("shout", pine_top, signal)

before("shake", pine_top, signal)

before("talk", pine_top, signal)

before("call", pine_top, signal)

before("whistle", pine_top, function() return refuse("A füttyöt elviszi a szél, és a sasok oda sem néznek.") end)
