-- How far the story has got, as far as that changes what people say.

---@return boolean
function gandalf_lacks_pipe() return chapter == 1 and is(door_mark, "hidden") end

---@return boolean
function trolls_are_stone() return chapter > 2 or scene_played("troll_dawn") end

---@return boolean
function moon_letters_are_read() return chapter > 3 or scene_played("moon_letters") end

---@return boolean
function spider_is_slain() return chapter > 8 or scene_played("sting_named") end

---Bilbó cannot free the dwarves from the spiders without showing it.
---@return boolean
function ring_is_known() return spider_is_slain() end

---@return boolean
function thorin_is_sick() return chapter == 13 and not battle_is_joined() end

---@return boolean
function stone_is_traded() return chapter == 14 or chapter == 13 and bearer(arkenstone) ~= bilbo end

---@return boolean
function kin_have_fallen() return chapter == 14 or scene_played("eagles_return") end

---Whether he has yet to hear of it: the errand is told, and the map and the key come out, only after supper.
---@param who Thing
---@param about Handle|string
---@return boolean
function is_news_to(who, about)
  if chapter > 1 or who == gandalf or scene_played("party") then return false end
  if about == thror_map or about == thror_key or about == secret_door_topic then return true end
  return who == bilbo
    and (about == mountain_topic or about == smaug_topic or about == arkenstone or about == contract
      or about == road_topic or about == gold_topic)
end

---What the company is about just now, in the words of whoever is asked, who is {1}.
---@return string
function present_aim()
  if chapter == 1 then
    return "-- Tizenhárom törp visszavenné a hegyét egy sárkánytól -- mondja {1:name}. -- Ehhez kell egy betörő."
  elseif chapter == 2 then
    return "-- Keletre tartunk, a Hegyhez -- mondja {1:name}. -- De előbb ezt az éjszakát kell túlélni."
  elseif chapter == 3 then
    return "-- Elrondhoz jöttünk -- mondja {1:name}. -- Ő el tudja olvasni a kardokat is, a térképet is."
  elseif chapter == 4 then
    return "-- Át kell jutni a Ködhegységen -- mondja {1:name}. -- Fölötte, vagy ha nem megy, alatta."
  elseif chapter == 5 then
    return "-- A babó bent maradt a hegyben -- mondja {1:name}. -- Kaput keresünk, amelyen kijöhet."
  elseif chapter == 6 then
    return "-- Le a hegyről, minél messzebb a koboldoktól -- mondja {1:name}. -- Akárhogy."
  elseif chapter == 7 then
    return "-- Szállás és útravaló kell Beorntól -- mondja {1:name}. -- Azután jön az erdő."
  elseif chapter == 8 then
    return "-- Át a Bakacsinerdőn, keletnek -- mondja {1:name}. -- Lehetőleg mind a tizennégyen."
  elseif chapter == 9 then
    return "-- A tündekirály foglyai vagyunk -- súgja {1:name}. -- Ki kell jutni, és nem a kapun."
  elseif chapter == 10 then
    return "-- Bárka és élelem kell a várostól -- mondja {1:name}. -- A tó túlsó végén már a Hegy van."
  elseif chapter == 11 then
    return "-- A rejtekajtót keressük -- mondja {1:name}. -- Ma napnyugtára ott kell lennünk."
  elseif chapter == 12 then
    return "-- Megjöttünk -- súgja {1:name}. -- Most derül ki, mi van odalent, és ki lehet-e hozni."
  elseif thorin_is_sick() then
    return "-- Kint a tóvárosiak kérik a részüket, bent a király nem adja -- mondja {1:name}. -- Ebből háború lesz."
  elseif chapter == 13 then
    return "-- Ki kell tartani, amíg a sasok meg nem látják a jelzőtüzet! -- kiáltja {1:name}."
  end
  return "-- Hazamegyünk Zsáklakba -- mondja {1:name}. -- Ennyi maradt hátra."
end

---What anyone of the company says to "when?" and "how far?", as {1}.
---@return string
function present_deadline()
  if chapter == 1 then return "-- Amint mindenki jóllakott, és a betörő aláírt, indulunk -- mondja {1:name}." end
  if not moon_letters_are_read() then
    return "-- Hónapokra van még a Hegy -- mondja {1:name}. -- Ne számold a napokat."
  end
  if chapter <= 10 then
    return "-- Durin napjára, az ősz végére kell a Hegyhez érnünk -- mondja {1:name}. -- Addig megyünk, amíg bírunk."
  end
  if chapter == 11 then return "-- Ma, mire lemegy a nap -- mondja {1:name}. -- Vagy egy év múlva." end
  if chapter <= 13 then return "-- Hamarabb, mint szeretnénk -- mondja {1:name}." end
  return "-- Már nincs sok hátra -- mondja {1:name}. -- És most nem is kell odaérni semmire."
end
