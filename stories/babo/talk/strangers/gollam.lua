---@type Voice
function gollam_says(about)
  if about == the_ring then
    return "-- Mit tud róla? -- kérdi Gollam. -- Semmit sem tud. Nincs is olyan. A szigeten van, jó helyen."
  end
  if about == goblins_topic then return "-- Rágósak. De a kicsik, akik vízért jönnek, azok nem -- motyogja Gollam." end
  if about == food_topic then return "-- Hal, hideg, vak, ficánkol -- sziszegi Gollam. -- És néha vendég." end
  if about == road_topic or about == back_gate_outside or about == goblin_back_door then
    return "-- Van kijárat, van -- suttogja Gollam. -- Mi tudjuk. Ha nyer, megmutatjuk, ha veszít, nem kell neki."
  end
  if about == home_topic or about == black_lake_shore then
    return "-- Sziget. Nedves, sötét, a miénk -- motyogja Gollam. -- Volt egy másik is, füves. Nem emlékszünk."
  end
  if about == weather_topic then return "-- Itt mindig csöpög -- sziszegi Gollam. -- Szép, megbízható idő." end
  if about == family_topic then return "-- Nagymama. Elzavart -- suttogja Gollam. -- Nem beszélünk róla, nem, nem." end
  if about == dwarves_topic then return "-- Szakállasak? -- kérdi Gollam. -- Nem láttuk. Megakadnának a torkunkon." end
  if about == bilbo then return "-- Nem tudjuk, mi az -- sziszegi Gollam. -- Kóstolás után megmondjuk." end
  if about == elves_topic then return "-- Fényesek, szúrnak -- suttogja Gollam. -- Ne mondja ki!" end
  if about == gandalf or about == mountain_topic or about == smaug_topic or about == gold_topic then
    return "-- Az fönt van -- motyogja Gollam. -- Ami fönt van, az nincs."
  end
  if about == song_topic then return "-- Tudtunk egyet -- sziszegi Gollam. -- A halról szólt. Megettük." end
  if about == fear_topic then return "-- Fél? Jó. Attól omlósabb -- suttogja Gollam." end

  if about == "identity" then
    return "-- Gollam, azt mondják -- motyogja Gollam. -- Volt másik nevünk is, de beleesett a vízbe."
  end
  if about == "wellbeing" then return "-- Éhesek vagyunk, kincsecském -- sziszegi Gollam. -- De már nem sokáig." end
  if about == "doing" then return "-- Nézzük. Melyik végén kezdjük -- suttogja Gollam." end
  if about == "desire" then return "-- Játszani. Olyan rég nem játszott velünk senki -- motyogja Gollam." end
  if about == "farewell" then return "-- Menjen csak -- sziszegi Gollam. -- Minden út ide lejt." end
  if about == "thanks" then return "-- Köszöni? Nekünk? -- kérdi Gollam. -- Mit akar ezzel?" end
  if about == "compliment" then return "-- Hazudik. Mondja még egyszer -- motyogja Gollam." end
  if about == "abuse" then return "-- Ezt mondták ők is -- sziszegi Gollam. -- Mind ezt mondták." end
  if about == "apology" then return "-- Késő, késő -- suttogja Gollam. -- Ötszáz évvel." end
  if about == "where" then
    return "-- A szigeten lakunk, a kijárat meg ott van, ahol mi tudjuk -- motyogja Gollam. -- Előbb játszik."
  end
  if about == "when" then return "-- Régóta. A cseppkövek még kicsik voltak -- sziszegi Gollam." end
  if about == "tell" then return "-- Nem ismerjük -- suttogja Gollam. -- Lehet enni?" end
end
