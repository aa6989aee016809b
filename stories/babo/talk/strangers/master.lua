---@type Voice
function lake_master_says(about)
  if about == mountain_topic then
    return "-- Kiváló fekvésű ingatlan -- mosolyog a bíró. -- A jelenlegi lakóval nem vagyunk kapcsolatban."
  end
  if about == gold_topic then
    return "-- Ha megindul a folyón, a vámot mi szedjük -- feleli a bíró. -- Addig csak lelkesedünk."
  end
  if about == thorin or about == dwarves_topic then
    return "-- Hogy király-e? -- kérdi a bíró. -- Megvárom, mit mond a terem."
  end
  if about == elves_topic or about == elvenking then
    return "-- A legjobb vevőink -- mosolyog a bíró. -- Remélem, nem tőlük jöttetek. Ne is mondjátok."
  end
  if about == food_topic or about == ration_chest or about == lake_warehouse or about == lake_barge then
    return "-- A város vagyona a népé -- feleli a bíró. -- Ha a nép éljenez, én nyitom a raktárt."
  end
  if about == lake_town_topic or about == home_topic then
    return "-- Virágzik. Ami dohos, az a hagyomány -- mondja a bíró."
  end
  if about == song_topic then
    return "-- Van egy régi jóslatunk -- mosolyog a bíró. -- A nép bolondul érte, tehát én is."
  end
  if about == dale_topic then return "-- Szép város volt, de rosszul vezették: leégett -- feleli a bíró." end

  if about == "identity" then
    return "-- A város bírája, közakaratból -- mondja a bíró. -- A közakaratot én állapítom meg."
  end
  if about == "wellbeing" then return "-- Ahogy a város -- mosolyog a bíró. -- Kicsit jobban." end
  if about == "doing" then return "-- Figyelem a hangulatot, hogy időben az élére állhassak -- feleli a bíró." end
  if about == "desire" then return "-- Csak a köz javát -- mondja a bíró. -- Lehetőleg készpénzben." end
  if about == "compliment" then return "-- Ezt mondd hangosabban, a terem felé -- mosolyog a bíró." end
  if about == "abuse" then return "-- Ezt a véleményt kisebbségben lévőnek látom -- feleli a bíró." end
  if about == "thanks" then return "-- Majd a választáskor -- mondja a bíró." end
end
