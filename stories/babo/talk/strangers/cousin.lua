---@type Voice
function greedy_cousin_says(about)
  if about == missing_spoons or about == silver_spoons then
    return "-- Miféle kanál? -- kérdi a sógornő. -- Sosem láttam. Különben is kopott volt a mintája."
  end
  if about == cousin_umbrella or about == weather_topic then
    return "-- Eshet. Bármikor eshet -- mondja a sógornő. -- Ne nyúlj hozzá!"
  end
  if about == home_topic then return "-- A függönyt már megrendeltem -- sipítja a sógornő. -- Ki fizeti ki?" end
  if about == bilbo or about == family_topic then
    return "-- Úgy megsirattunk! -- mondja a sógornő. -- És te ezt így hálálod meg."
  end
  if about == gold_topic then return "-- Hoztál valamit? -- kérdi a sógornő. -- Mennyit? A rokonság érdeklődik." end
  if about == gandalf or about == dwarves_topic or about == balin then
    return "-- Ilyenekkel jársz -- mondja a sógornő. -- Szegény anyád."
  end
  if about == road_topic or about == mountain_topic or about == smaug_topic then
    return "-- Rendes babó nem megy sehová -- sipítja a sógornő. -- És ha megy, ott is marad."
  end

  if about == "identity" then return "-- Ne tedd magad, Bilbó -- mondja a sógornő. -- Én vagyok az örökösöd." end
  if about == "wellbeing" then return "-- Ma reggelig kitűnően voltam -- sipítja a sógornő." end
  if about == "doing" or about == "desire" then
    return "-- Csak vigyázok a holmidra -- mondja a sógornő. -- Valakinek kell."
  end
  if about == "abuse" then
    return "-- A halottakról jót vagy semmit, de veled kivételt teszek! -- sipítja a sógornő."
  end
  if about == "tell" or about == "question" then return "-- Nem tudom, és nem is tartozik rád -- mondja a sógornő." end
end
