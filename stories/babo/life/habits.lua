-- What each does anywhere, out of habit. VOICE.md has their wants, and who quarrels with whom.

local function quarrels()
  does(dori, "Dori megigazítja Ori csuklyáját. Ori megvárja, amíg elfordul, és visszaigazítja.", ori)
  says(
    gloin, "-- Hiányzik egy garasom! -- Nem én voltam -- mondja Nori. -- És lyukas volt.", nori
  )
  says(oin, "-- Kevesebbet kellene enned! -- kiabálja Óin. -- Ennél? -- kérdi Bombur.", bombur)
  says(
    fili, "-- Tartozol két garassal -- mondja Fili. -- Dupla vagy semmi? -- kérdi Kili. Most néggyel tartozik.", kili
  )
  does(dori, "-- Kili, gyere le onnan! -- szól Dori, oda se nézve. Kili kivételesen a földön áll.", kili)
  does(dwalin, "Dwalin szó nélkül tartja a markát. Nori szó nélkül beleteszi a fenőkövet.", nori)
  says(dori, "-- Anyánk mit szólna? -- kérdi Dori. -- Hogy mennyit kaptam érte -- feleli Nori.", nori)
  says(bofur, "-- Szép az élet, Óin! -- Mi ég? -- Az élet! Szép! -- Arra hideg borogatás kell! Bofur feladja.", oin)
  does(
    balin, "Fili mondana valami csípőset. Balin csak ránéz, és Fili inkább a csizmáját kezdi vizsgálni.", fili
  )
  says(thorin, "-- Itt én parancsolok -- mondja Thorin. -- Hogyne -- feleli Gandalf. -- Szólj, ha elkezded.", gandalf)
end

function habit_lines()
  quarrels()
  if not thorin_is_sick() then
    says(thorin, "-- Társaim e nevezetes órán... -- kezdi Thorin. Mindenkinek sürgős dolga akad.")
    does(thorin, "Thorin hátratett kézzel áll, és olyan messzire néz, hogy nem illik megszólítani.")
  end
  does(balin, "Balin a szája mozgásából ítélve megint a csuklyákat számolja.")
  does(balin, "Balin úgy helyezkedik, hogy mindenkit lásson. Azt hiszi, nem venni észre.")
  says(dwalin, "Dwalin megropogtatja az ujjait. Mind a tízet, sorban.")
  does(dwalin, "Dwalin odébb lép egyet. Így véletlenül éppen Ori és a világ között áll.", ori)
  does(fili, "Fili feldob egy kavicsot, és a csuklyájával kapja el. Körülnéz, látta-e valaki.")
  says(fili, "-- Fogadjunk, hogy Bombur szólal meg legközelebb -- mondja Fili. -- Miről? -- kérdi Bombur.", bombur)
  says(kili, "-- Mehetek előre? -- kérdi Kili. -- És most? És ha csak egy kicsit?")
  does(kili, "Kili az állát tapogatja. Tegnap óta nem nőtt rajta semmi, de nem adja fel.")
  does(dori, "Dori lesöpör a válláról valamit, amit rajta kívül senki sem lát.")
  does(nori, "Nori megszámolja a kijáratokat, és láthatóan kevesli őket.")
  says(nori, "-- Egy ismerősöm járt már ilyen helyen -- mondja Nori. -- Két évet kapott.")
  says(ori, "-- A ,,viszontagság'' egy szó? -- kérdi Ori. -- Mert sokszor fog kelleni.")
  does(ori, "Ori lerajzolja a társaságot. Bomburnak új lapot kezd.")
  does(oin, "Óin megfogja Glóin csuklóját, számol, és megcsóválja a fejét. -- Te megint pénzre gondoltál!", gloin)
  says(oin, "-- Szólt valaki? -- kiabálja Óin. -- Nem? Akkor is kamillát igyon!")
  does(gloin, "Glóin kinyit egy kis szelencét, nézi benne a fia képét, aztán rámordul, aki észrevette.")
  says(gloin, "Glóin félhangosan összead. A végén mindig ugyanaz jön ki, és mindig felháborodik rajta.")
  does(bifur, "Bifur leguggol, tenyerét a földre teszi, és bólint. Nem derül ki, mire.")
  says(bifur, "-- Hm -- mondja Bifur. Bofur szerint ez hosszú történet volt, és szomorú.", bofur)
  says(bofur, "Bofur dúdol valamit, elakad, újrakezdi. -- A vége hiányzik. Ahhoz előbb túl kell élni.")
  says(bombur, "Valami hosszan, panaszosan morog. -- Csak én voltam -- mondja Bombur.")
  does(bombur, "Bombur állva elbóbiskol, és álmában megsóz valamit.")
  does(gandalf, "Gandalf füstkarikát fúj. A karika körbejárja a társaságot, mintha létszámot ellenőrizne.")
  says(gandalf, "-- Ne rám nézzetek -- mondja Gandalf. -- Én csak kísérő vagyok.")
  does(bilbo, "Bilbó sorra végigtapogatja a zsebeit, aztán elölről kezdi.")
  says(bilbo, "-- Otthon ilyenkor uzsonna van -- jegyzi meg Bilbó. Ezt bármelyik órában el tudja mondani.")
  if chapter >= 2 and chapter <= 4 then
    says_to_bilbo(gloin, "-- Eddig csak vitted a pénzt, betörő -- mondja Glóin. -- Szólj, ha hozod is.")
  elseif chapter >= 6 then
    says_to_bilbo(gloin, "-- Tévedtem veled, betörő -- morogja Glóin. -- Többször nem mondom, drága.")
  end
end

---What he has for company when he has no other.
function bilbo_lines()
  bilbo_feels("Végigtapogatod a zsebeidet. Nem keresel semmit, csak jólesik.")
  bilbo_feels("A gyomrod jelzi, hogy valahol a világon éppen terítenek.")
  bilbo_feels("Azon kapod magad, hogy a kamrád polcait sorolod, fentről lefelé.")
  bilbo_feels("Viszket az orrod. Megvárod, amíg elmúlik.")
  if chapter == 1 or chapter == 14 then return end
  bilbo_feels("Eszedbe jut, hogy nem zártad be a kamraablakot. Most már mindegy, de azért bánt.")
  bilbo_feels("Otthon ilyenkor sípolni kezd a teáskanna. Egy pillanatig szinte hallod.")
  bilbo_feels("Megigazítod a mellényedet. Ha már így alakult, legalább rendesen álljon.")
  bilbo_feels("Megfogalmazol egy panaszos levelet Gandalfnak. A megszólításnál tovább nem jutsz.")
  bilbo_feels("Vajon locsolja valaki a babot?")
  bilbo_feels("Apád azt mondaná: ülj le, és várd meg, amíg elmúlik. Anyád már régen elindult volna.")
  if bearer(the_ring) ~= bilbo then return end
  bilbo_feels("A gyűrűre gondolsz. Nem tudod, mióta.")
  if is(the_ring, "worn") then
    bilbo_feels("Lenézel, és nincs ott a lábad. Ezt nem lehet megszokni.")
    bilbo_feels("A gyűrű mintha szorosabb volna, mint az előbb.")
  end
end
