-- What Bilbó asks himself in the dark, and what the dwarves ask outside.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_in_the_dark(who, point)
  if who == bilbo and (point == "where" or point == "others")
    and speech_has("? többiek, törp-, társai-, dori-, gandalf-, thorin-, balin-, vagytok, mindenki") then
    return fact(who, "-- Valahol fönt futottak tovább, amikor leestem. Ha kijutottak, a hegy túloldalán keresnek")
  end
  if who == bilbo
    and speech_has("? mi történt, hogy kerül-, hogyan kerül-, hová estem, honnan estem, miért vagyok") then
    return fact(who, "-- Dori hátáról estem le, amikor elkapták a bokáját. Azóta csak sötét van")
  end
  if who == bilbo and not holder(the_ring) and speech_has("? sötét-, látok, fény-, lámpa-, gyufa-, világít-") then
    return fact(who, "-- A lámpás odalett, gyufám nincs. Marad a tapogatózás")
  end
  if who == bilbo and (point == "where" or point == "how" or point == "question")
    and speech_has("? kijárat-, kiút, kijut-, jutok ki, ki innen, visszamász-, felmász-") then
    return fact(who, "-- Fölfelé nincs visszaút. A járat keletre lejt; aki itt lakik, az tudja, merre van a kijárat")
  end
  if who == bilbo and speech_has("? világít, dereng, kék, kéken; tőr-, kard-, miért, mi") then
    return fact(who, "-- Tünde penge: akkor dereng, ha kobold jár a hegyben. Most legalább lámpásnak jó")
  end
  if who == bilbo and bearer(the_ring) == bilbo and scene_played("last_question")
    and speech_has("? gyűrű-, láthatatlan-, lát engem, látnak, meglát-") then
    return fact(who, "-- Akin a gyűrű van, azt nem látják. Gollam maga kiabálta ki")
  end
  if who == bilbo and bearer(the_ring) == bilbo and speech_has("? gyűrű-; mire, kié, mit tud, varázs-, honnan, ki") then
    return fact(who, "-- Valaki elveszthette a sötétben. Hogy mire jó, azt még nem tudom, de a zsebemben jó helyen van")
  end
  if who == bilbo and point == "sound" then
    return fact(who, "-- Víz csöpög valahol, és minden neszt megismétel a visszhang")
  end
  if who == bilbo and scene_played("last_question")
    and (point == "how" or point == "advice" or point == "question" or point == "outcome")
    and speech_has("? gollam-, mellette, -kerül-, -öljem, -szúr-") then
    return fact(who, "-- Bántani nem akarom. Ha nem lát, a kijárathoz vezet, és ha leül, át lehet ugrani")
  end
  if is_at(goblin_guardroom) and speech_has("? kapu-, őr, őrt, őrön, retesz-, -nyit-") then
    return fact(who, "-- Az őr csak akkor nyit kaput, ha kívülről kopognak. Odakint kellene valaki")
  end
  if who ~= bilbo
    and speech_has("? bilbó-, babó-, betörő-; hol, hová, hova, él, mi lett, mi történt, megtalál-, találjuk, "
      .. "elvesz-") then
    return fact(who, "-- Leesett Dori hátáról, és bent maradt a hegyben. Ha él, a hátsó kapun jöhet ki: azt kell "
      .. "megtalálnunk", dori)
  end
  if who ~= bilbo and speech_has("? visszamen-, menjünk vissza, vissza érte") then
    return fact(who, "-- Arra már nem: a lyukat Gandalf beomlasztotta. Másik kapu kell", gandalf)
  end
  if who ~= bilbo and point == "where" and speech_has("? kapu-, bejárat-, ajtó-") then
    return fact(who, "-- A koboldok vízért járnak ki. Az északi forrásnál kell keresni a nyomukat")
  end
  if who ~= bilbo and (point == "how" or point == "question")
    and speech_has("? -nyit-, betör-, feltör-, bejut-, jutunk be, kopog-") then
    return fact(who, "-- Kilincse nincs, betörni nem lehet. De kopogásra kinyitják")
  end
  if who ~= bilbo and speech_has("? nyom-, lábnyom-, vödör-, vödr-, vízhordó-") then
    return fact(who, "-- Egy kobold jár ide vízért. Amerre a teli vödörrel ment, arra van a kapu")
  end
end
