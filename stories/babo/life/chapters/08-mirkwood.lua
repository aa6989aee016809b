-- What happens unasked in Bakacsinerdő.

local function on_the_path()
  happens("Valami végigfut egy ágon. Több lába van a kelleténél.")
  happens("Levél hull le, fekete, és úgy koppan, mint a bőr.")
  happens("Két szem nyílik ki a sűrűben. Aztán egy harmadik.")
  happens("Nagyon messze kürt szól, és kutyák csaholnak. Aztán mintha nem is lett volna.")
  happens("Megnyikordul egy fa, pedig szél itt száz éve nem járt.")
  says(ori, "-- Hányadika van? -- kérdi Ori. -- Három napja ugyanazt a napot írom.")
  says(bifur, "-- Sötét -- mondja Bifur. -- De nem úgy, ahogy kell.")
  says(oin, "-- Itt egy füvet sem ismerek! -- kiabálja Óin. Ilyet még sosem mondott.")
  says(bofur, "Bofur fütyülni kezd. Az erdő hallgatja. Bofur abbahagyja.")
  says(bombur, "-- Beljebb húztam az övemet -- mondja Bombur. -- Nem is tudtam, hogy van ott lyuk.")
  says(dori, "-- Pókháló -- mondja Dori, és köp egyet. -- Már megint a számba.")
  says(thorin, "-- Az ösvényen maradunk -- mondja Thorin. Ma hatodszor.")
  says(gloin, "-- Ő bezzeg elment -- morogja Glóin. -- Varázslót többet csak utólag fizetek.")
  says(balin, "-- Szóljon mindenki egyet -- kéri Balin. -- Így számolok, ha nem látok.")
  says(kili, "-- Fili, te fogod a vállamat? -- Nem -- mondja Fili. Mindketten arrébb lépnek.", fili)
end

local function among_the_webs()
  happens("Megrezdül egy fonál, és a rezgés továbbfut a sötétbe, hírt vinni.")
  happens("Valami sziszeg a lombok közt. Valami más kuncog rajta.")
  happens("Egy kiszáradt bogár forog a cérnáján, lassan, körbe.")
  happens("Ragacsos szál ereszkedik le, tapogat egy kicsit, és visszahúzódik.")
  happens("Száraz, sok ízületű kopogás vonul át odafent.")
  says_from(cocoons, bombur, "Az egyik gubó, a legnagyobb, álmában csámcsog.")
  says_from(cocoons, dori, "Az egyik gubóból fojtott zsörtölődés szűrődik ki.")
end

local function at_the_fire_ring()
  happens("A fák közt még sziszegnek, de a körön belülre egy láb sem lép.")
  does(dori, "Dori fonalat húz a szakállából. Már a harmadik gombolyagnál tart.")
  says(bofur, "-- Fejjel lefelé egész más a dallam -- mondja Bofur erőtlenül.")
  says_to_bilbo(dwalin, "-- Betörő -- mondja Dwalin, és bólint. -- Jó volt.")
end

---@param room Room
function mirkwood_lines(room)
  if room == cold_fire_ring then return at_the_fire_ring() end
  if room == butterfly_crown then return happens("Egy fekete pillangó az orrodra száll, és összecsukja a szárnyát.") end
  if room == web_thicket or spider_is_slain() then among_the_webs() else on_the_path() end
end
