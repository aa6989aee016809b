-- What each of the company says of his own state, and who has which gift.

---@param who Thing
---@return boolean|nil
function tell_of_hunger(who)
  if who == gandalf then return fact(who, "-- Két tojást mindig meg tudok enni. De előbb a dolgunk") end
  if who == bilbo then return fact(who, "-- Éhes, hogyne. Ilyenkor otthon már a második uzsonnánál tartanék") end
  if who == thorin then return fact(who, "-- Egy király nem éhes. Legföljebb még nem evett") end
  if who == dwalin then return fact(who, "-- Éhes. Kibírom") end
  if who == bombur then
    return fact(who, "-- Hogy éhes vagyok-e? Amióta elindultunk, egyfolytában. Van nálad valami?")
  end
  if who == oin then return fact(who, "-- Mérges? Nem vagyok! Ja, éhes. Az igen, de a koplalás tisztítja a vért") end
  if who == dori then return fact(who, "-- Persze, hogy éhes vagyok. De előbb egyenek a kicsik") end
  if who == fili or who == kili then return fact(who, "-- Egy egész ürüt megennék. Fogadjunk?") end
  return fact(who, "-- Korog a gyomrom, de kibírom a következő megállóig")
end

---@param who Thing
---@return boolean|nil
function tell_of_weariness(who)
  if who == gandalf then return fact(who, "-- Néhány száz éve. Ne ezen múljon") end
  if who == thorin then return fact(who, "-- Majd a Hegy alatt pihenek") end
  if who == dwalin then return fact(who, "-- Nem") end
  if who == bombur then return fact(who, "-- Nagyon. Ha látsz valamit, amire le lehet ülni, szólj") end
  if who == balin then return fact(who, "-- Az én koromban az ember már reggel fáradt, fiam. Azért megyek") end
  if who == fili or who == kili then return fact(who, "-- Én? Most melegedtem be!") end
  if who == dori then return fact(who, "-- Persze, hogy fáradt vagyok: mindent én viszek") end
  return fact(who, "-- Fáradt vagyok, de bírom még")
end

---@param who Thing
---@return boolean|nil
function tell_of_willingness(who)
  if who == gandalf then return fact(who, "-- Egy darabig. De a munkát nem végzem el helyettetek") end
  if who == thorin then return fact(who, "-- Ha a társaság ügye kívánja. Mondd, mit kell tenni") end
  if who == dwalin then return fact(who, "-- Szólj. Megyek") end
  if who == balin then return fact(who, "-- Hogyne, fiam. Csak mondd meg, hová és mit") end
  if who == dori then return fact(who, "-- Persze, már megint én. Na, mondd, mit kell") end
  return fact(who, "-- Számíthatsz rám. Csak mondd meg, mit tegyek")
end
