-- The battle and its beacon, then Thorin's farewell. fronts.lua has who holds what.

local is_won = false
local is_archer_tended = false
local ford_keeper = nil
local gorge_keeper = nil

scene("five_armies", "Az öt sereg csatája", function()
  show_picture(picture("battle"))
  tell_all(
    "Reggel Bard felmutatja a követ. -- Én adtam oda -- mondja Bilbó, mielőtt mást gyanúsítanának. Thorin sokáig nézi. "
      .. "-- Menj -- mondja végül --, amíg eszembe nem jut, hogy utánad nyúljak."
  )
  tell_all(
    "Délben megjön Dáin, és már feszülnek az íjak, amikor északon elsötétül az ég. Bolg hozza a Ködhegység minden "
      .. "koboldját. Senki sem köt békét: egyszerűen mind egy irányba fordulnak. Akkor kidől a fal, és Thorin rohan ki "
      .. "rajta, korona nélkül, a régi csuklyájában."
  )
  tell_all(
    "-- A sasok nem látnak minket! -- kiáltja Gandalf. -- Tüzet az őrtoronyba! "
      .. "De amint füstöt látnak, mind arra rontanak: ne jusson föl senki! Ami fegyver maradt, a táborban van."
  )
end)

scene("eagles_return", "A jelzőtűz", function()
  play_tune(tune("g4 c5 e5 g5:3 e5 g5:4"))
  tell_all(
    "A koboldok meglátják a füstöt, és megindulnak a torony felé. A gázlón {1} {áll} elébük, a szorosban {2}. Tíz "
      .. "lélegzet, húsz, ötven. Aztán a láng átüti a denevérek felhőjét, és a lyukon át lezúdulnak a sasok.",
    ford_keeper,
    gorge_keeper
  )
  tell_all(
    camp_was_overrun and "A táborból addigra üszök marad. Ezen a télen kevesebben lesznek a tüzek körül."
      or "A táborig egyetlen kobold sem jutott el élve. A gyerekek átaludták a végét."
  )
  tell_all(
    "A sasok nyomában egy óriás medve gázol át a seregen, és Bolg nem kel fel többé. A medve valakit a karjában hoz "
      .. "ki a "
      .. "sűrűjéből, nagyon óvatosan. Fili és Kili ott marad, ahol a nagybátyja elé állt."
  )
end)

scene("thorin_farewell", "Thorin búcsúja", function()
  play_tune(tune("d4:3 f4 e4:2 c4:2 d4:6"))
  tell_all(
    "-- Tegnap egy kőért elzavartam egy barátomat -- mondja Thorin. -- Ma egész nap azon gondolkodtam, milyen is volt "
      .. "az a kő. Nem jut eszembe. A kalácsod, az igen. Mákos volt.\n-- Mákos -- mondja Bilbó.\n"
      .. "-- Sosem köszöntem meg. Ha hazaérsz, hagyj egy fogast üresen."
  )
  tell_all("Bilbó fogja a kezét, amíg kell, és még azután is sokáig.")
end)

---@param hero Handle|nil
---@return boolean
local function is_kinsman(hero)
  return hero == thorin or hero == fili or hero == kili
end

function begin_battle()
  play_scene("five_armies")
  assemble(battle_plain, true)
  unset(the_ring, "worn")
  for hero in heroes() do
    if is_kinsman(hero) then set_leader(hero, nil) end
  end
  move(camp_sentries, nil)
  move(gandalf, allied_camp)
  move(bard, battle_plain)
  move(dain, battle_plain)
  move(bolg, battle_plain)
  move(wounded_archer, allied_camp)
  move(linen_strip, bard_tent)
  keep(lantern, bilbo)
  begin_waves()
  note("(A második ablak mostantól Dwaliné.)")
  deal_pages(dwalin, balin, bombur)
  share_notices(bilbo)
  safe_point()
end

function hint_in_battle()
  if is_won then
    give_hint(
      "Thorin a vezéri sátorban vár.",
      "Nincs sok ideje.",
      "Írd be sorban: menj a vezéri sátorba; beszélj Thorinnal."
    )
    hint_as(bilbo)
  else
    hint_at_fronts()
  end
end

before("go", battle_plain, function(actor)
  if is_kinsman(actor) then return refuse("Thorin Bolg felé tör, és a két unokaöccse nem tágít mellőle.") end
end)

---@param actor Thing
---@return boolean|nil
local function hold_post(actor)
  if not battle_is_joined() or is_won then return end
  if actor == bilbo then
    return handled("Egy babót egyszerűen átlépnének.")
  end
  set_leader(actor, nil)
  local post = location(actor)
  if post ~= dale_ford and post ~= narrow_gorge then return handled("{actor} őrt {áll}.") end
  say(report_on(post), keeper_of(post))
  return true
end

verb("defend", function(actor, thing)
  if not is_room(thing) then return refuse("{thing} most nem {szorul} védelemre.") end
  if thing ~= location(actor) then return walk_to(actor, thing) end
  return hold_post(actor) or refuse("Ezt most senki sem támadja.")
end)

local TIDE = {
  "Bolg üvölt valamit, és újabb hullám indul meg. A sor meghajlik, de nem törik el.",
  "Thorin három lépést nyer Bolg felé. Fili a balján, Kili a jobbján.",
  "Egy tünde meg egy vasdombi törp egymásnak veti a hátát. Egyik sem néz oda, kinek.",
}

on_step(bolg, function() remark(TIDE) end)

before(battle_plain, function(actor, thing)
  if location(actor) ~= battle_plain then return end
  if not DEEDS.talking[action()] then return end
  if is_kinsman(thing) then return refuse("A csatazajban nem hallja. Bolg felé tör, és nem néz hátra.") end
  if thing == bard then return refuse("-- A nyilam fogytán -- mondja Bard. -- Gyújtsátok meg azt a tüzet!") end
end)

before(gandalf, function(_, thing)
  if chapter ~= 13 or thing ~= gandalf or not DEEDS.talking[action()] then return end
  return refuse(
    is_won and "-- Menj be hozzá -- mondja Gandalf. -- Ebben én nem segíthetek."
      or battle_is_joined() and "-- Ismered őket, én csak összeszedtem -- mondja Gandalf. -- Állítsd mindet oda, "
        .. "ahová való!"
      or "-- Siess vissza a kötélhez -- mondja Gandalf. -- Holnap hosszú napunk lesz."
  )
end)

on_order(bard, function()
  if location(bard) ~= battle_plain then return end
  act(commander(), "talk", bard)
  return false
end)

before("hold_fast", dale_ford, hold_post)

before("hold_fast", narrow_gorge, hold_post)

local TENDING = action_set("heal", "rescue", "tie", "give", "use", "put_on")

before(wounded_archer, function(actor)
  if not TENDING[action()] then return end
  if is_archer_tended then return refuse("Be van kötve. Megmarad.") end
  if actor ~= oin and not can_reach(actor, linen_strip) then
    return refuse("Puszta kézzel nem áll el a vér, ahhoz érteni kellene.")
  end
  is_archer_tended = true
  move(linen_strip, nil)
  tell(
    "{actor} szorosan {beköt:def} a sebet. A fiú arcába visszatér a szín. -- Anyám megöl, ha meghalok -- motyogja. "
      .. "Aztán fogja az íját, és fölbotorkál az őrtoronyba. -- Denevért még eltalálok."
  )
  move(wounded_archer, beacon_tower)
  award(2)
  return true
end)

before("light", signal_pyre, function(actor)
  if is_won then return refuse("Ég még.") end
  if actor ~= gloin and not can_reach(actor, lantern) then
    return refuse("Nincs mivel, a szél pedig minden gyenge szikrát elvisz.")
  end
  ford_keeper, gorge_keeper = keeper_of(dale_ford), keeper_of(narrow_gorge)
  if not is_held(dale_ford) or not is_held(narrow_gorge) then
    local post = is_held(dale_ford) and narrow_gorge or dale_ford
    tell("Fölszáll az első füst, és odalent minden a torony felé fordul.")
    tell(report_on(post), keeper_of(post))
    tell("Mire visszaverik azt a néhányat, aki fölért, a parazsat széttaposták. A rőzse megvan még.")
    count_breach()
    return false
  end
  if not bats_are_kept_off() then
    return refuse(
      "A láng belekap a rőzsébe, de a denevérek rázúdulnak, és nedves szárnnyal elverik. Amíg ők itt vannak, nem "
        .. "lesz tűz."
    )
  end
  is_won = true
  play_scene("eagles_return")
  award(6)
  assemble(allied_camp, true)
  for hero in heroes() do
    set_leader(hero, nil)
  end
  place_hero(thorin, bard_tent)
  move(fili, nil)
  move(kili, nil)
  move(bolg, nil)
  move(wounded_archer, nil)
  move(linen_strip, nil)
  unset(the_ring, "worn")
  tell_all(
    "Estére csend lesz, és aki él, a táborba húzódik. Gandalf megérinti Bilbó vállát. -- Thorin a sátorban van. "
      .. "Téged kér."
  )
  deal_pages(dwalin, balin, bombur)
  return true
end)

before("make_fire", beacon_tower, function() return perform("light", signal_pyre) end)

verb("weep", function() tell("{actor} {megtöröl:def} a {actor?szemedet|szemét}.") end)

before(allied_camp, function(actor, thing)
  if location(actor) ~= allied_camp then return end
  if not is_won or not DEEDS.talking[action()] or not thing or not is_hero(thing) then return end
  return action() == "talk" and hand_over(thing) or refuse("{thing} csak a sátor felé {int}.")
end)

before("go", allied_camp, function()
  if is_won and exit_to(allied_camp, direction()) ~= bard_tent then
    return refuse("Ott már nincs tennivaló. Thorin vár.")
  end
end)

on_enter(bard_tent, function(actor)
  if is_won then say("Thorin az ágyon fekszik, állig betakarva. A szeme megint a régi.") end
end)

before("where", function(_, thing)
  if not is_won or thing ~= fili and thing ~= kili then return end
  return refuse("{thing} a nagybátyja elé állt a csatában, és ott is maradt.")
end)

local KEEPING_VIGIL = action_set("wait", "sit", "greet", "forgive", "apologise", "enter", "weep", "listen")

before(bard_tent, function(actor, thing)
  if location(actor) ~= bard_tent then return end
  if not is_won then return end
  if actor == thorin then
    if not commander() then return refuse("Már csak Bilbót várod.") end
    return act(commander(), "talk", thorin)
  end
  if thing ~= thorin and thing ~= the_hands and not KEEPING_VIGIL[action()] or action() == "attack" then return end
  if action() == "examine" then return refuse("Nagyon sápadt, és nagyon nyugodt.") end
  if action() == "heal" then return refuse("Óin már járt itt, és csak a fejét rázta.") end
  if actor ~= bilbo then return refuse("Thorin rád mosolyog, de az ajtót figyeli. Bilbót várja.") end
  play_scene("thorin_farewell")
  award(2)
  begin_chapter(14)
  return true
end)
