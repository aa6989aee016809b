-- Questions that turn on their verb: „ki tud mászni?”, „mit eszel?”

---@param deed action_name
---@return Thing|nil
local function best_at(deed)
  if deed == "climb" then return kili end
  if deed == "look" or deed == "scout" or deed == "watch" or deed == "examine" then return balin end
  if deed == "smash" or deed == "attack" then return dwalin end
  if deed == "throw_at" or deed == "aim" or deed == "shoot" then return fili end
  if deed == "take" or deed == "fetch" or deed == "carry_to" or deed == "push" then return dori end
  if deed == "open" or deed == "force" then return nori end
  if deed == "read" or deed == "write" then return ori end
  if deed == "heal" then return oin end
  if deed == "light" or deed == "make_fire" then return gloin end
  if deed == "dig" then return bifur end
  if deed == "sing" or deed == "play_music" then return bofur end
  if deed == "cook" then return bombur end
end

---@param deed action_name
---@return Handle|nil
local function topic_of(deed)
  if deed == "eat" or deed == "drink" or deed == "cook" then return food_topic end
  if deed == "go" or deed == "go_to" or deed == "come" or deed == "follow" then return road_topic end
  if deed == "sing" or deed == "play_music" then return song_topic end
  if deed == "attack" or deed == "shoot" then return weapons_topic end
  if deed == "climb" then return climbing_topic end
  if deed == "cast_spell" then return magic_topic end
  if deed == "pay" or deed == "buy" then return gold_topic end
end

---The gift that a question names by a noun or an adjective: „ki a legerősebb?”
---@return Thing|nil
local function gift_named()
  if speech_has("? -mász-, legfürgébb") then return kili end
  if speech_has("? lát, látja, látni, szeme, szemű, felderít-, kémlel-") then return balin end
  if speech_has("? dob-, eldob-, átdob-, céloz-, eltalál-") then return fili end
  if speech_has("? legerősebb, erős, elbír-, bírja, -emel-, -cipel-") then return dori end
  if speech_has("? -törni, -harcol-, harcos, vereked-") then return dwalin end
  if speech_has("? zár, zárat, zárhoz, zárak-, lakat-, -nyit-") then return nori end
  if speech_has("? -olvas-, rúná-, írás-, legokosabb") then return ori end
  if speech_has("? -gyógy-, orvos-, növény-, füvek-, bogyó-, seb-") then return oin end
  if speech_has("? tűz-, tüzet, -gyújt-") then return gloin end
  if speech_has("? ásni, -ásni, ásás-, kőhöz, kövekhez, bányász-") then return bifur end
  if speech_has("? -énekel-, énekes, dal-, zene-, rím-") then return bofur end
  if speech_has("? -főz-, -süt-, szakács-, legnehezebb, legkövérebb") then return bombur end
  if speech_has("? -lopóz-, lopni, oson-, halkan, legkisebb, leghalkabb") then return bilbo end
end

---@param who Thing who answers
---@return boolean|nil
function answer_by_gift(who)
  local is_of_anyone = speech_has("? ki, kik, melyik-, valaki, kinek; tud-, ért, értene, leg-, jól, elbír-, bírja")
  if not is_of_anyone and not speech_has("? tudsz, értesz; ! mit, valamit, róla, -ról, -ről") then return nil end
  local best = gift_named() or is_of_anyone and speech_action() and best_at(speech_action())
  if not best or not location(best) or best == balin and speech() == "question" then return nil end
  if best == current_actor() then return fact(who, "-- Ehhez nálad jobban senki sem ért") end
  if who == current_actor() then return handled("Ehhez {1:name} ért.", best) end
  if best == who then return handled("-- Ki más, mint én? -- feleli {1:name}.", who) end
  return handled("{random|-- Ehhez {2:name} ért|-- Ez {2:name} dolga} -- mondja {1:name}.", who, best)
end

---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean|nil
function answer_by_verb(listener, topic)
  local deed, kind = speech_action(), speech()
  if topic or not deed or not listener or not is_of_company(listener) then return nil end
  if topic_of(deed) and (kind == "what" or kind == "question") then
    perform("ask", listener, topic_of(deed))
    return true
  end
end
