-- The empty halls: the Arkenstone, the mail shirt, and the news at the gate.

local has_mail = false
local has_stone = false
local has_thorin_spoken = false
local arrow_was_carried_off = false

scene("black_arrow_flies", "A fekete nyíl", function()
  show_picture(picture("lake_town"))
  tell_all(
    "Ami az éjjel történt, azt később a rigótól tudjátok meg. Tóváros égett, fényesebben, mint valaha. A bíró az első "
      .. "csónakkal ment el, Bard az utolsó tetőn maradt."
  )
  tell_all(
    smaug_knows_lake and "A sárkány álmukban lepte meg őket. Az íjászok fele az íjáig sem jutott el."
      or "A Hegy tüzét órákkal előbb meglátták, így a gyerekek már a parton voltak, az íjászok pedig a helyükön."
  )
  tell_all(
    arrow_was_carried_off and "A fekete nyíl nálatok maradt, így hát egy közönséges halászszigonyt tett az idegre."
      or bard_has_arrow and "Egyetlen nyila volt már csak, a fekete, amelyet tőletek kapott vissza."
      or "Minden nyila elfogyott, amikor a lángoló harangláb eldőlt, és a lába elé ejtette a szélkakast, "
        .. "benne a fekete nyíllal."
  )
  tell_all(
    "Akkor egy madár szállt a vállára, és Bard, maga sem tudta, honnan, megértette: bal oldalt, tenyérnyi. "
      .. "Megvárta, míg a sárkány fölé ér. Kifújta a levegőt.\nA tó három napig volt meleg."
  )
  play_tune(tune("c4 g4 c5:2 g4 c5 e5:2 d5 b4 c5:4"))
end)

function hint_in_halls()
  if not has_stone then
    give_hint(
      "Az Arkenkő a kincshalom tetején van, és oda csak Bilbó mehet fel.",
      "Magától világít, tehát sötétben látszik. Balin lentről is kiszúrná.",
      "A kincsesteremből: fel; oltsd el a lámpást; vedd fel az Arkenkövet; gyújtsd meg a lámpást."
    )
    hint_as(bilbo, smaug_lair)
  else
    give_hint(
      "A főkapu a tróntermen túl van. A fegyvertárba benéztél?",
      "A vasajtót Nori kinyitja, a kulcsa pedig a kovácsműhelyben van. Nem kötelező.",
      "Bilbóval: menj a főkapuhoz."
    )
    hint_as(bilbo)
  end
end

before("go", smaug_lair, function(actor)
  if direction() ~= "up" or actor == bilbo or not smaug_is_away() then return end
  if is_watched(actor) or commander() then
    say("Megindul az arany, és térdig elnyeli a csizmát. Ez a halom nem bír el egy törpöt.")
  end
  return false
end)

on_enter(smaug_lair, function(actor)
  if actor == thorin and not has_thorin_spoken then
    has_thorin_spoken = true
    tell_in(smaug_lair, "-- Az Arkenkő -- mondja Thorin rekedten. -- Fehér, és magától világít. A többi nem érdekel.")
  end
end)

local function reveal_stone()
  if holder(arkenstone) then return end
  move(arkenstone, hoard_top)
  set(glittering_gems, "hidden")
  tell_in(hoard_top, "Minden kő kialszik, csak egy nem. A lábadnál fehéren, nyugodtan világít az Arkenkő.")
end

after("extinguish", hoard_top, reveal_stone)

on_enter(hoard_top, function(actor)
  if not has_light(actor) then reveal_stone() end
end)

---@return boolean|nil
local function dazzle()
  if not holder(arkenstone) then return refuse("Káprázik a szemed: ahová a lámpás világít, ott minden kő ragyog.") end
end

before("search", hoard_top, dazzle)

before("dig", hoard_top, dazzle)

before(glittering_gems, function(actor)
  if location(actor) == hoard_top then return dazzle() end
  return refuse("Idelent mind csak kölcsönfénnyel csillog. A java a halom tetején lehet.")
end)

before("climb", smaug_lair, function(actor)
  if direction() ~= "down" then return act_toward(actor, "go", "up") end
end)

before("scout", smaug_lair, function(actor)
  if actor ~= balin or holder(arkenstone) then return end
  move(arkenstone, hoard_top)
  set(glittering_gems, "hidden")
  tell(
    "{actor} a halom tetejére {néz}, aztán Thorinra, és csak Bilbónak {súg:def} meg: -- Ott fent az egyik nem pislog."
  )
  return true
end)

after("take", arkenstone, function(actor)
  if chapter ~= 12 or has_stone then return end
  has_stone = true
  unset(arkenstone, "lit")
  say(
    "Rongyba csavarod, hogy ne világítson, és zsebre teszed. Majd szólsz Thorinnak. "
      .. "Majd ha megint olyan lesz a szeme, mint régen."
  )
  award(4)
end)

local PARTING = action_set(DEEDS.putting, DEEDS.letting_go, "show")

before(arkenstone, function(actor, thing, target)
  if action() == "ask" and thing == thorin then
    return refuse("-- Az az enyém -- mondja Thorin. -- Akárki találja meg.")
  end
  if bearer(arkenstone) ~= bilbo then return end
  if actor ~= bilbo then return refuse("Az Arkenkő nincs meg. Legalábbis senki sem szólt, hogy megvolna.") end
  local is_for_sentry = action() == "show" and target == camp_sentries
  if PARTING[action()] and location(bilbo) ~= bard_tent and not is_for_sentry then
    return refuse("A kezed nem mozdul. Úgy érzed, ennek a kőnek még dolga lesz, és nem itt.")
  end
end)

---@param actor Thing
---@return boolean|nil
local function hide_stone(actor)
  if actor ~= bilbo and bearer(arkenstone) == bilbo then
    return refuse("Bilbó fél kézzel a zsebét takarja, és a cipője orrát nézné, ha volna cipője.")
  end
end

before("examine", bilbo, hide_stone)

before("search", bilbo, hide_stone)

before("smash", armoury_door, function(actor)
  if is(armoury_door, "open") then return end
  if actor ~= dwalin then return refuse("Az ajtó kong egyet. Ennél nagyobb ütésre tervezték.") end
  unset(armoury_door, "locked")
  set(armoury_door, "open")
  tell("{actor} bocsánatot {kér} az ősöktől, és {berúg} {thing:acc}.")
  return true
end)

before("light", forge_hearth, function(actor)
  if not is(cold_forge, "dark") then return refuse("Ég még.") end
  if actor ~= gloin then return refuse("A szén százhetven éve szívja a nyirkot. Nem fog rajta akármilyen szikra.") end
  unset(cold_forge, "dark")
  tell("{actor} szikrát {csihol}. Százhetven év után újra törp tüze ég a Hegyben.")
  return true
end)

before("make_fire", cold_forge, function() return perform("light", forge_hearth) end)

before("wear", mail_shirt, function(actor)
  if actor ~= bilbo then return refuse("Törpre szűk. Ezt mintha Bilbóra szabták volna.") end
end)

before("enter", mail_shirt, function(actor)
  return perform(contains(actor, mail_shirt) and "wear" or "take", mail_shirt)
end)

local function don_mail()
  if holder(mail_shirt) ~= bilbo or has_mail then return end
  has_mail = true
  set(mail_shirt, "worn")
  tell("{bilbo} rögtön bele is {bújik}. Otthon kinevetnék az ilyet, de itt senki sem nevet.")
  award(3)
end

after("take", mail_shirt, don_mail)

after("give", mail_shirt, don_mail)

before("go", river_source, function(actor)
  if direction() == "south" and not has_stone then
    return refuse("Thorin hallani sem akar a kapuról, amíg valaki meg nem nézi a kincshalom tetejét.")
  end
end)

on_enter(ruined_gate, function()
  if chapter ~= 12 then return end
  arrow_was_carried_off = bearer(black_arrow) ~= nil and is_hero(bearer(black_arrow))
  play_scene("black_arrow_flies")
  award(2)
  begin_chapter(13)
end)

before("heal", function(actor, thing)
  if not thing or not thing.is_hurt then return end
  if actor ~= oin then return refuse("{actor} csak {ügyetlenkedik} a sebbel. Ehhez érteni kell.") end
  thing.is_hurt = nil
  tell("{actor} {beken:def} a sebet valami büdössel, és szorosan {beköt:def}. Csíp, tehát használ.")
  return true
end)
