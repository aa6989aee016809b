---@type Voice
function rhyming_elf_says(about)
  if about == elrond or about == rivendell_topic or about == home_topic then
    return "-- Odaát lakik, a híd után -- dalolja a tünde. -- Már tegnap megterített nektek."
  end
  if about == dwarves_topic or about == thorin then
    return "-- Olyanok, mint a sündisznó, csak lassabban gömbölyödnek össze! -- kacag a tünde."
  end
  if about == bilbo then return "-- Az a kicsi miért hordja a szakállát a lábán? -- kérdi a tünde." end
  if about == gandalf then
    return "-- Mindig eltéved, és mindig azt mondja, hogy minket próbál ki -- dalolja a tünde."
  end
  if about == mountain_topic or about == smaug_topic or about == gold_topic then
    return "-- Titok, ugye? -- kérdi a tünde. -- Az egész völgy tudja."
  end
  if about == song_topic or about == gollam_riddle then
    return "-- Egy szó hiányzik a végéről, és úgy cseng, mint a „megáll” -- mondja a tünde."
  end
  if about == stone_arch then return "-- Korlát? Minek? -- kérdi a tünde. -- Aki leesik, az úgyis megtanulja." end
  if about == elves_topic then return "-- Csodálatosak vagyunk -- kacag a tünde. -- Kérdezz nehezebbet!" end

  if about == "identity" then return "-- Ma hídőr, tegnap rigó, holnap meglátjuk -- mondja a tünde." end
  if about == "wellbeing" then
    return "-- Ragyogóan! -- dalolja a tünde. -- Ezerkétszáz éve nem volt rossz napom, az is kedd volt."
  end
  if about == "doing" then return "-- Lógatom a lábam, és rímre várok -- kacag a tünde. -- Egyik sem sürgős." end
  if about == "desire" then return "-- Egy jó sorvéget -- mondja a tünde. -- Vagy egy jobb dalt, mint az enyém." end
  if about == "farewell" then return "-- Arra a szakadék van! -- dalolja a tünde." end
  if about == "thanks" then return "-- Szívesen, bár nem tudom, mit! -- kacag a tünde." end
  if about == "compliment" then return "-- Ugye? És még nem is láttál holdfényben -- mondja a tünde." end
  if about == "abuse" then return "-- Ez sem rímel, de legalább szívből jött -- dalolja a tünde." end
  if about == "tell" or about == "question" then
    return "-- Azt nem tudom, és nem is fáj -- kacag a tünde. -- Elrond tudja, ő a komoly."
  end
end
