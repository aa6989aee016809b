-- What is asked on the slope, in the trees and at the eyrie.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_under_eagles(who, point)
  if stands_in_way(scree)
    and speech_has("? omladék-, lejtő-, jutunk le, lejut-, lemenni, lecsúsz-; hogy, hogyan, biztonság-, veszély-, "
      .. "lehet, ha, meredek") then
    return fact(who, "-- Gyalog nem: megindul az ember alatt. De lent puha a föveny, úgyhogy csúszni lehet rajta, ha "
      .. "van min")
  end
  if stands_in_way(scree) and speech_has("? kéreg-, kérg-, fakéreg-; elbír-, mire, -fér-") then
    return fact(who, "-- Olyan, mint egy szánkó, és mindnyájan elférünk rajta")
  end
  if (point == "food" or point == "which" or point == "question" or point == "outcome")
    and speech_has("? bogyó-, áfonya-, kék, kéket, fekete, feketét") then
    return fact(who, "-- Amelyikből a fajd is csipeget, az ehető. A fényes feketét a madár is kerüli")
  end
  if not scene_played("eagle_flight") and speech_has("? nyom-, lábnyom-; ki, kié, mi, milyen, kinek, mik") then
    return fact(who, "-- Vargoké: akkora farkasok, mint egy póni. Ma reggeliek, és mind a rét felé tartanak")
  end
  if point == "sound" and not scene_played("eagle_flight") and is_visited(pine_wood) then
    return fact(who, "-- Vargok üvöltenek, és egymásnak felelnek. Fa kell, minél magasabb")
  end
  if point == "number" and not scene_played("eagle_flight") and speech_has("? farkas-, varg-, vannak, ők") then
    return fact(who, "-- Egy egész falka, több, mint ahány kardunk van. De mind a vezért figyeli")
  end
  if not scene_played("eagle_flight")
    and speech_has("? farkas-, varg-, vezér-; mond-, beszél-, akar-, csinál-, várnak") then
    return fact(who, "-- Azt tárgyalják, melyikünkkel kezdjék. Ráérnek: a koboldokat várják")
  end
  if not scene_played("eagle_flight") and speech_has("? farkas-, varg-; -mász-, feljön-, följön-, elér-, fára") then
    return fact(who, "-- Fára nem tudnak mászni. Odafent biztonságban vagyunk, amíg le nem esünk")
  end
  if not scene_played("eagle_flight")
    and speech_has("? farkas-, varg-; mitől, fél-, elűz-, űzni, -zavar-, -kerget-, -győz-, -ijeszt-, elmennek, "
      .. "szabadul-") then
    return fact(who, "-- Maguktól nem mennek el. A tűztől viszont félnek, és a toboz csupa gyanta")
  end
  if not is_visited(warg_glade)
    and speech_has("? farkas-, varg-, kobold-; jönnek, vannak, követnek, üldöz-, utánunk") then
    return fact(who, "-- Sötétedés után jönnek, koboldok is, vargok is. Addigra legyen fa a közelünkben")
  end
  if not scene_played("eagle_flight")
    and (point == "which" or point == "how" or point == "question" or point == "advice")
    and speech_has("? fára, fenyő-, tölgy-, -mász-, feljut-, jutok fel, jutunk fel") then
    return fact(who, "-- A fenyőre, csak magas az első ága: kötél kell, vagy valaki, aki föladogat. A legnehezebbünket "
      .. "csak a tölgy bírja el")
  end
  if not scene_played("eagle_flight") and speech_has("? sas, sasok-, sasnak, madarak-") then
    return fact(who, "-- A tüzet megnéznék, de az ágak közt nem látnak minket. A fenyő csúcsáról lehetne jelezni nekik")
  end
  if scene_played("eagle_flight")
    and speech_has("? sas, sasok-; megesz-, esznek, bánt-, barát-, foglyok, veszély-, bízhat-, miért") then
    return fact(who, "-- Nem esznek meg: a koboldokat utálják, azért hoztak el. De szívességet nem tesznek ingyen")
  end
  if scene_played("eagle_flight") and (point == "how" or point == "advice" or point == "question")
    and speech_has("? jutunk le, lejut-, tovább, elvisz-, -vinni, -vigy-, rávenni, meggyőz-") then
    return fact(who, "-- Csak szárnyon. A királyukat kell megkérni, és ő annak hajlik a szavára, aki király, vagy aki "
      .. "jót tett vele")
  end
  if scene_played("eagle_flight") and speech_has("? szárny-, seb-, nyíl-, mi baja") then
    return fact(who, "-- Koboldnyíl tört a király szárnyába. Ki kell húzni, és mohával bekötni")
  end
  if point == "where" and scene_played("eagle_flight") and speech_has("? király-, saskirály-, fészek-, fészk-") then
    return fact(who, "-- Följebb, a fészekben")
  end
  if speech_has("? hogy, hogyan; jutottál ki, jutott ki, szöktél, szökött, került elő") then
    return fact(who, "-- Egy kapurésen át, hat gomb árán. A többit a betörő megtartja magának")
  end
end
