-- What a newcomer to Bag End asks.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_bag_end(who, point)
  if speech_has("? mit kerestek, mit akartok, mit csináltok, miért jöttetek, mit keresnek, mit akarnak") then
    return fact(who, "-- Vacsorát keresnek a törpök, meg egy betörőt. Gandalf szerint mindkettő van ebben a "
      .. "házban", gandalf)
  end
  if speech_has("? mosogat-, takarít-, rendet") then
    return fact(who, "-- A törpök elmosogatnak, és egy tányér sem törik el. Általában")
  end
  if speech_has("? mennyit; esz-, isz-") then
    return fact(who, "-- Amennyi van. Egy egész kalács meg egy kancsó sör kezdetnek jó")
  end
  if (point == "who" or point == "sound") and speech_has("? csenget-, kopog-, dörömböl-, ajtóban, ajtónál") then
    return fact(who, "-- Törpök, tizenhárman. A malomhídtól jönnek, és vacsorára számítanak")
  end
  if not scene_played("party")
    and speech_has("? jönnek, jön még, jön ide, vendég-, érkez-, vársz, várunk; ! sógor-") then
    return fact(who, "-- Tizenhárom törp a vendég, Thorinnal az élen. Több nem jön, de ennyi is sokat eszik")
  end
  if point == "where" and not scene_played("party") and speech_has("? kalács-, sütemény-, süti-") then
    return fact(who, "-- A kamrában, a legfelső polcon. A kamra a konyhából nyílik, keletre")
  end
  if point == "where" and not scene_played("party") and speech_has("? sör-, hordó-, ital-, innivaló-") then
    return fact(who, "-- A pincében, hordóban. A konyhából visz le a lépcső, és sötét van odalent")
  end
  if (point == "where" or point == "how") and speech_has("? toll-, tinta-, írószer-, mivel írjam") then
    return fact(who, "-- Toll az íróasztalon van, a dolgozószobában")
  end
  if point == "where" and speech_has("? zsebkendő-") then return fact(who, "-- A hálószobában, a komódban") end
  if point == "where" and speech_has("? lámpa-, gyertya-, kancsó-") then
    return fact(who, "-- A konyhában, a folyosó északi végén")
  end
  if point == "where" and speech_has("? sámli-, létra-") then
    return fact(who, "-- A nappaliban van egy sámli, az előszobától nyugatra")
  end
  if point == "where" and speech_has("? fogadó-, póni-, zöld sárkány-") then
    return fact(who, "-- A Zöld Sárkánynál várnak a pónik: le a dombról a malomhídig, onnan keletre")
  end
  if speech_has("? mit, mivel, mi; kértek, kérnek, esztek, esznek, isztok, isznak, kínál-, -szolgál-, vacsora-, "
      .. "ennétek, ennének, hozzak") then
    return fact(who, "-- Kalácsot és sört, az ebédlő asztalára. Addig szó sem esik üzletről")
  end
  if speech_has("? kérsz, kértek, innál, innátok, parancsol-, hozhatok; tea-, kávé-, reggeli-") then
    return fact(who, "-- Tea helyett inkább sört, ha lehet. És valami kalácsfélét mellé")
  end
  if (point == "what" or point == "purpose" or point == "tell" or point == "which")
    and speech_has("? kaland-, utazás-, küldetés-, munka-, feladat-") then
    return fact(who, "-- Hosszú út keletre, egy hegyig, amelyben sárkány lakik. A törpök visszavennék, és kell hozzá "
      .. "valaki, aki halkan jár")
  end
  if speech_has("? muszáj, kötelező, mi lesz ha, mi van ha, kell-e, nemet; aláír-, írom, mennem, menni, megyek, nemet, "
      .. "maradok") then
    return fact(who, "-- Senki sem kényszerít. De aláírás nélkül nincs indulás, és tizenhárom törp addig nálad lakik")
  end
  if (point == "what" or point == "tell") and speech_has("? szerződés-; áll, van, szól, ír, írnak") then
    return fact(who, "-- Hogy a betörő elmegy a Hegyig, bemegy, és lehetőleg ki is jön. A bére a kincs tizennegyede")
  end
  if speech_has("? jel, jelet, jelent, rúna-, karcol-; ajtó-, jel, jelet") then
    return fact(who, "-- A jel azt mondja a törpöknek, hogy jó helyen járnak: itt lakik a betörő")
  end
  if speech_has("? tányér-, edény-, porcelán-") then
    return fact(who, "-- Az éhes törp unalmában dobálózik. Ha enni kap, vagy nótát hall, a tányéroknak nem lesz bajuk")
  end
  if speech_has("? sógornő-, esernyő-; mit, miért, ki, kicsoda") then
    return fact(who, "-- A sógornő az ezüstre pályázik. A konyhaablakot kerülgeti, de amíg nézik, nem mer benyúlni")
  end
  if speech_has("? meddig, mennyi ideig, itt; maradtok, maradnak, alszotok, alszanak, maradsz") then
    return fact(who, "-- Csak amíg a vacsora meg az üzlet tart. Utána indulás")
  end
  if speech_has("? honnan; ismersz, ismered, tudod a nevem, ismertek") then
    return fact(who, "-- Gandalf még az édesanyádat ismerte. Téged ő ajánlott", gandalf)
  end
  if point == "why" and speech_has("? törp-, jöttek, ide, nálam, hozzám") then
    return fact(who, "-- Mert betörőt keresnek a törpök, és az ajtón az áll, hogy itt lakik egy")
  end
  if speech_has("? vigyek, vigyünk, csomagol-, hozzak magam-, kell az útra") then
    return fact(who, "-- Lámpást mindenképp. És egy zsebkendőt, mert az hiányozni szokott")
  end
end
