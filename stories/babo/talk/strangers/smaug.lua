---@type Voice
function smaug_says(about)
  if about == gold_topic then
    return "-- Minden darabot ismerek -- mondja Smaug. -- Nem költöm, nem mutogatom: ez a tiszta szeretet."
  end
  if about == mountain_topic or about == home_topic then
    return "-- Huzatos volt, és tele törppel -- dörgi Smaug. -- Az egyiken segítettem."
  end
  if about == dwarves_topic then
    return "-- Ropogósak, de a szakáll odaég -- dorombolja Smaug. -- Ötvösnek viszont elsőrangúak."
  end
  if about == lake_town_topic or about == dale_topic then
    return "-- Régen jártam a városban -- mondja Smaug. -- Biztosan sokat épült."
  end
  if about == food_topic then return "-- Ritkán eszem, de akkor egy falut -- dörgi Smaug." end
  if about == elves_topic then return "-- Ezer évig érnek, és semmi ízük -- dorombolja Smaug." end
  if about == gandalf then return "-- Varázsló? Azok mindig mást küldenek maguk helyett -- mondja Smaug." end
  if about == the_ring then
    return "-- Van nálad valami arany, ami nem az enyém -- dörgi Smaug. -- Érzem. Szokatlan érzés."
  end
  if about == weapons_topic or about == black_arrow then
    return "-- Van belőlük néhány a pikkelyeim között -- dorombolja Smaug. -- Jó vakarózni."
  end
  if about == thror_topic then return "-- Futni láttam utoljára -- mondja Smaug. -- Korához képest szépen." end
  if about == secret_door_topic or about == thror_key or about == thror_map then
    return "-- Az a kis lyuk? -- kérdi Smaug. -- Mindig be akartam tömni. Köszönöm, hogy eszembe juttattad."
  end
  if about == fear_topic then return "-- Olvastam róla -- dorombolja Smaug. -- Az arcokon." end
  if about == family_topic then return "-- Volt néhány testvérem -- mondja Smaug. -- Kicsi volt a fészek." end
  if about == contract then return "-- Papírt adtak? -- kérdi Smaug. -- Nekem is adtak egyszer. Szépen égett." end

  if about == "identity" then
    return "-- Smaug. A többi nevemet azok adták, akik már nem tudták befejezni -- dorombolja Smaug."
  end
  if about == "wellbeing" then return "-- Kipihenten -- mondja Smaug. -- Ez neked rossz hír." end
  if about == "doing" then return "-- Vendéget fogadok -- dörgi Smaug. -- Hatvan éve nem volt hozzá kedvem." end
  if about == "desire" then return "-- Mindenem megvan -- dorombolja Smaug. -- Egy serleg híján." end
  if about == "greeting" then return "-- Milyen udvarias -- mondja Smaug. -- Az udvariasakat hagyom utoljára." end
  if about == "farewell" then return "-- Már mész? Majd utánad szólok -- dörgi Smaug." end
  if about == "thanks" then return "-- Még ne -- dorombolja Smaug." end
  if about == "abuse" then return "-- Folytasd. Ettől melegszem be -- mondja Smaug." end
  if about == "apology" then return "-- Megbocsátok -- dörgi Smaug. -- Ez semmin sem változtat." end
  if about == "tell" then return "-- Arról nem hallottam -- dorombolja Smaug. -- Tehát nem értékes." end
  if about == "question" then return "-- Nem tudom, és ez untat -- mondja Smaug. -- Kérdezz rólam." end
end
