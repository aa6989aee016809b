---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Jó domb. Sárga agyag -- mondja Bifur. -- Szeretik." end
  if chapter == 2 then return "-- Remeg a föld -- dörmögi Bifur. -- Valami nehéz jár rajta. Három." end
  if chapter == 3 then return "-- Ezt a völgyet víz csinálta -- feleli Bifur lassan. -- Ráért." end
  if chapter == 4 then return "-- Üres ez a hegy -- mondja Bifur. -- Mint a sajt." end
  if chapter == 5 then return "-- Mélyen van -- dörmögi Bifur. -- De lép. Kicsiket." end
  if chapter == 6 then return "-- Laza oldal -- feleli Bifur lassan. -- Menni akar ő is." end
  if chapter == 7 then return "-- Fekete föld -- mondja Bifur. -- Édes. Megkóstoltam." end
  if chapter == 8 then return "-- Csupa gyökér -- dörmögi Bifur. -- Nem hallok le." end
  if chapter == 9 then return "-- Víz megy alattunk -- feleli Bifur lassan. -- Kifelé." end
  if chapter == 10 then return "-- Nincs alattunk semmi -- mondja Bifur. -- Menjünk." end
  if chapter == 11 then return "-- Itt törp dolgozott -- dörmögi Bifur. -- Eltitkolta. Szépen." end
  if chapter == 12 then return "-- Meleg a kő -- feleli Bifur lassan. -- Lázas." end
  if chapter == 13 and battle_is_joined() then return "-- Ahol szűk, ott megállok -- mondja Bifur. -- Mint a dugó." end
  if chapter == 13 then return "-- Ez a fal nem akar itt lenni -- dörmögi Bifur." end
end

---@type Voice
function bifur_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Rátettem a kezem -- dörmögi Bifur. -- Fázik. Örül nekünk."
  end
  if about == mountain_topic then
    return "-- Egyedül áll -- feleli Bifur lassan. -- Az ilyen hegy megvárja a törpöt."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Leszállt róla a teher -- mondja Bifur. -- Hallod? Nyújtózik a Hegy."
  end
  if about == smaug_topic then return "-- Ráfeküdt a kőre -- dörmögi Bifur. -- A kő nem szólhat." end
  if about == gold_topic then return "-- Jobb volt neki az érben -- feleli Bifur lassan." end
  if about == road_topic then return "-- Alatta rövidebb volna -- mondja Bifur." end
  if about == home_topic then return "-- Kilences tárna -- dörmögi Bifur. -- Csöpög. Szép." end
  if about == food_topic then return "-- Ami a föld alatt terem -- feleli Bifur lassan. -- Répa. Az tudja, amit én." end
  if about == thror_map then return "-- Csak a teteje van rajta a világnak -- mondja Bifur." end
  if about == the_ring and ring_is_known() then
    return "-- Az az arany nem bányából való -- dörmögi Bifur. -- Nem szeretem a hangját."
  end
  if about == the_ring then return "-- Nem ástam ki ilyet -- feleli Bifur lassan." end
  if about == elves_topic then return "-- Nem hagynak nyomot -- mondja Bifur. -- A föld nem is ismeri őket." end
  if about == goblins_topic then return "-- Dúcolás nélkül vájnak -- dörmögi Bifur. -- Fáj nézni." end
  if about == contract then return "-- Hüvelykujjal írtam alá -- feleli Bifur lassan. -- Agyagosan." end
  if about == weather_topic then return "-- Odalent nincs -- mondja Bifur." end
  if about == thror_key then return "-- Jó ezüst. Északi telér -- dörmögi Bifur." end
  if about == arkenstone then return "-- A Hegy szíve volt -- feleli Bifur lassan. -- Kivették. Azóta van baj." end
  if about == dwarves_topic then return "-- Sokféle kő -- mondja Bifur. -- Jó fal." end
  if about == weapons_topic then return "-- Csákány. Bocsánatot kérek, mielőtt ütök -- dörmögi Bifur." end
  if about == song_topic then
    return "-- A mély hangokat szeretem -- feleli Bifur lassan. -- Azokat a talpammal hallom."
  end
  if about == family_topic then return "-- Bofur, Bombur -- mondja Bifur. -- Unokatestvérek. Egy réteg." end
  if about == fear_topic then return "-- Víztől. Nincs alja, amit megfoghatnék -- dörmögi Bifur." end
  if about == beard_topic then return "-- Hét tárna pora -- feleli Bifur lassan. -- Nem mosom ki." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Én vájom a helyüket -- mondja Bifur. -- Jó követ választok."
  end
  if about == thorin and thorin_is_sick() then return "-- Megrepedt -- mondja Bifur. -- Belül. Hallani." end
  if about == thorin then return "-- Gránit. Nem hajlik -- feleli Bifur lassan. -- Az a baj is." end
  if about == bilbo then return "-- Lyukban lakik -- mondja Bifur. -- Rendes népség." end
  if about == balin then return "-- Mészkő. Sok minden leülepedett benne -- dörmögi Bifur." end
  if about == dwalin then return "-- Bazalt -- feleli Bifur lassan." end
  if about == fili then return "-- Kölcsönkéri a köveket -- mondja Bifur. -- Nem hozza vissza." end
  if about == kili then return "-- Rossz irányba megy -- dörmögi Bifur. -- Föl." end
  if about == dori then return "-- Gyengéden teszi le a követ -- feleli Bifur lassan. -- Láttam." end
  if about == nori then return "-- Csillám. Mindig máshol fénylik -- mondja Bifur." end
  if about == ori then return "-- Pala. Írni jó rá -- dörmögi Bifur. -- Vigyázni kell vele." end
  if about == oin then return "-- Ő sem hallja, amit mondanak -- feleli Bifur lassan. -- Mást hall. Én is." end
  if about == gloin then return "-- Kova -- mondja Bifur." end
  if about == bofur then return "-- Beszél helyettem is -- dörmögi Bifur. -- Jól mondja." end
  if about == bombur then return "-- Vándorkő. Ahol leteszik, ott marad -- feleli Bifur lassan." end
  if about == gandalf then return "-- Öregebb a kőnél -- mondja Bifur. -- A kő mondta." end

  if about == "identity" then return "-- Bifur. Bányász -- dörmögi Bifur. -- Ások, és meghallgatom a követ." end
  if about == "wellbeing" then return "-- Sok az ég -- feleli Bifur lassan. -- Különben jól." end
  if about == "doing" then return "-- Hallgatom, mi van alattunk -- mondja Bifur." end
  if about == "desire" then return "-- Követ a fejem fölé -- dörmögi Bifur." end
  if about == "greeting" then return "-- Jó szerencsét -- feleli Bifur lassan." end
  if about == "farewell" then return "-- Nézz a lábad alá -- mondja Bifur." end
  if about == "thanks" then return "-- A földnek köszönd -- dörmögi Bifur. -- Ő engedte." end
  if about == "compliment" then return "-- Faragok neked valamit -- feleli Bifur lassan." end
  if about == "abuse" then return "-- Lepereg -- mondja Bifur." end
  if about == "apology" then return "-- Betemettem -- dörmögi Bifur." end
  if about == "yes" then return "-- Szilárd -- feleli Bifur lassan." end
  if about == "no" then return "-- Akkor másfelé ásunk -- mondja Bifur." end
  if about == "statement" then return "-- Hagyom ülepedni -- dörmögi Bifur." end
  if about == "tell" then return "-- Arról nem szólt a kő -- feleli Bifur lassan." end
  if about == "question" then return "-- Nem tudom -- mondja Bifur. -- Odáig nem ástam le." end
  if about == "refer" then return "-- Nem az én rétegem -- dörmögi Bifur. -- {1:name} tudja." end
  if about == "done" then return "-- Azon átértünk -- feleli Bifur lassan." end
  if about == "now" then return on_this_chapter() end
end
