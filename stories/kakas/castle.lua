---@return boolean|nil
local function complain()
  if dragon:is("asleep") then return end
  tell("„Száz éve nem alszom, és ez a kakas még rá is kukorékol! Addig nem adom, míg ki nem aludtam magam.”")
  if not done.fed then tell("„Korog a gyomrom!” – bömböli az első fej.") end
  if not done.bedded then tell("„Nyomja a kő a fülemet!” – nyögi a második.") end
  if not done.lulled then tell("„Nekem meg senki sem dorombol!” – szipogja a harmadik.") end
  return true
end

---@param thing Handle
---@return boolean|nil
local function address(_, thing)
  if thing == dragon then return complain() end
end

before("talk", dragon, address)
before("ask", dragon, address)
before("greet", dragon, address)

on_enter(hall, function(actor)
  if not actor:leader() then complain() end
end)

---@param deed string
---@param text string
---@return boolean
local function head_sleeps(deed, text)
  tell(text)
  earn(deed)
  if done.fed and done.bedded and done.lulled then
    dragon:set("asleep")
    tell("Alszik a sárkány mind a három fejével, csak úgy rezeg belé a vár.")
  end
  return true
end

---@param actor Thing
---@param thing Handle
---@param target Handle|nil
---@return boolean|nil
local function offer(actor, thing, target)
  if target ~= dragon or thing ~= cake and thing ~= pillow then return end
  if not ready_to_part(actor, thing) then return false end
  thing:move(nil)
  if thing == cake then return head_sleeps("fed", "Az első fej bekapja a pogácsát, csettint egyet, és elalszik.") end
  return head_sleeps("bedded", "A második fej belefúrja magát a párnába, és már horkol is.")
end

before("give", dragon, offer)
before("put_by", dragon, offer)
before("throw_at", dragon, offer)

verb("purr", function(actor)
  if actor ~= kormos then return refuse("{actor} {megpróbál:def}, de csak krákogás lesz belőle.") end
  tell("{actor} {dorombol}, mint egy kis rokka.")
  if actor:location() == hall and not done.lulled then
    head_sleeps("lulled", "A harmadik fej elmosolyodik, és lecsukódik a szeme.")
  end
end)

after("touch", kormos, function() act(kormos, "purr") end)

verb("crow", function() tell("{actor} {kukorékol} egyet, de a napot nem lehet becsapni.") end)

before("open", cage, function()
  if not dragon:is("asleep") then
    return refuse("A sárkány ráteszi a mancsát a kalitkára. „Amíg ébren vagyok, addig nem!”")
  end
end)

after("open", cage, function(actor)
  if done.cage then return end
  rooster:move(hall)
  rooster:set_leader(actor)
  tell("A kakas kiröppen, és {actor:all} szegődik. „Fel a toronyba, de szaporán!”")
  earn("cage")
end)

scene("dawn", "Megvirrad", function()
  tell_all("A kakas felröppen a torony csúcsára, kidülleszti a begyét, és akkorát kukorékol, hogy a nap ijedtében "
    .. "papucs nélkül szalad fel az égre. A sárkány meg csak a másik oldalára fordul: azóta is alszik.\n"
    .. "Lett is a faluban akkora reggeli, hogy estig tartott. Borka egy pár piros csizmát kapott, Kormos egy dézsa "
    .. "tejfölt, a hold meg három nap szabadságot. Aki nem hiszi, keljen fel hajnalban, és járjon utána!")
end)

on_enter(tower, function(actor)
  if actor ~= rooster then return end
  play_scene("dawn")
  earn("dawn")
  the_end()
end)
