---@type Voice
function eagle_lord_says(about)
  if about == goblins_topic or about == wargs_topic then
    return "-- Elrontani a mulatságukat mindig megéri -- vijjogja a saskirály. -- Ezért vagytok itt, nem a szép "
      .. "szemetekért."
  end
  if about == wing_arrow then
    return "-- Koboldnyíl -- mondja a saskirály. -- Csőrrel nem érem el, és minden csapásnál eszembe jut."
  end
  if about == gandalf then
    return "-- Egyszer kihúzott belőlem valamit -- vijjogja a saskirály. -- Azóta gyűjti a szívességeket."
  end
  if about == mountain_topic or about == smaug_topic then
    return "-- Arra nem repülünk -- mondja a saskirály. -- Az az ég foglalt."
  end
  if about == dwarves_topic or about == bombur then
    return "-- Föntről egyformák -- vijjogja a saskirály. -- Kivéve azt az egyet."
  end
  if about == bilbo then
    return "-- Ő az egyetlen, aki megköszönte az utat, és bocsánatot kért a súlyáért -- mondja a saskirály."
  end
  if about == food_topic or about == eagle_hare then
    return "-- Nyersen esszük -- vijjogja a saskirály. -- Azt beszélik, másképp is lehet."
  end
  if about == home_topic or about == eagles_topic then
    return "-- Ameddig ellátsz, és még háromszor annyi -- mondja a saskirály."
  end
  if about == weather_topic then return "-- Az alattunk van -- vijjogja a saskirály." end
  if about == beorn then
    return "-- A folyón túl lakik -- mondja a saskirály. -- Mi nem bántjuk a nyulait, ő nem mászik föl."
  end

  if about == "identity" then return "-- A sasok ura -- vijjogja a saskirály. -- Ülj lejjebb, ha velem beszélsz." end
  if about == "wellbeing" then
    return "-- Fáj a szárnyam, ha még nem tűnt föl -- mondja a saskirály. -- Vagy fájt, és arra is emlékszem."
  end
  if about == "doing" then return "-- Nézem, mi mozog -- vijjogja a saskirály. -- Most te." end
  if about == "desire" then return "-- Egy ép szárnyat, és valakit, aki rangban hozzám illik -- mondja a saskirály." end
  if about == "thanks" then return "-- Ne szokjatok rá -- vijjogja a saskirály." end
  if about == "compliment" then return "-- Igen -- mondja a saskirály." end
  if about == "abuse" then return "-- Hosszú az út lefelé -- vijjogja a saskirály. -- Gondold végig." end
  if about == "farewell" then return "-- Jó szelet -- mondja a saskirály." end
end
