-- What happens unasked on the moor and in Völgyzugoly.

local function on_the_moor()
  happens("Egy póling felsír a hanga fölött, és nem mondja meg, mi baja.")
  happens("Felhőárnyék szalad át a fennsíkon. Ő legalább tudja, merre megy.")
  happens("A szél egy pillanatra fenyőszagot hoz, aztán letagadja.")
  happens("Szöcske ugrik fel, és pontosan ott ér földet, ahonnan elindult.")
  says(gandalf, "-- Nem tévedtem el -- mondja Gandalf. -- A völgy van máshol.")
  says(thorin, "-- Tündéktől tanácsot -- mondja Thorin. -- Nagyapám forogna, ha volna sírja.")
  says(bombur, "-- Két napra való lisztünk van -- mondja Bombur. -- Ha én nem eszem, ötre.")
  does(oin, "Óin letép egy szál hangát, megrágja, és elteszi a többit is. -- Vesére!")
  says(kili, "-- Az már a mi hegyünk? -- kérdi Kili. -- És az? És amelyik mögötte van?")
  says(bifur, "-- Üreges -- mondja Bifur, és toppant. -- Víz jár alatta.")
  says(dori, "-- Tele a zoknim hangával -- mondja Dori. -- Persze a másik is.")
end

local function in_the_valley()
  happens("Valahol énekelni kezdenek. Ugyanaz a dal, mint az előbb, csak most ér a második sorához.")
  happens("Nevetés hallatszik, fentről, ahol nincs is senki.")
  happens("A vízesés hangja felerősödik, aztán illedelmesen visszahúzódik.")
  happens("Gyanta, méz és friss kenyér illata úszik el, ebben a sorrendben.")
  bilbo_feels("Arra gondolsz, hogy itt el tudnál lakni. Aztán gyorsan bocsánatot kérsz Zsáklaktól.")
  says(bombur, "-- Levelet adtak vacsorára -- mondja Bombur. -- Vártam, mi van belecsomagolva.")
  says(gloin, "-- Sehol egy ár -- mondja Glóin. -- Az ilyen hely a legdrágább.")
  says(nori, "-- Egyetlen zár sincs -- mondja Nori. -- Nem tudok így pihenni.")
  does(ori, "Ori már a negyedik lapot írja tele, és még csak az oszlopoknál tart.")
  says(bofur, "-- Szépen énekelnek -- mondja Bofur. -- Csak nem lehet rá dobogni.")
  does(thorin, "Thorin megnéz egy faragást, és bosszúsan látja, hogy hibátlan.")
  says(dwalin, "-- Túl nagy a csend -- mondja Dwalin. -- Túl szép.")
  does(dori, "Dori a makulátlan követ nézi, és meghatottan kifújja az orrát.")
  says(balin, "-- Aludjátok ki magatokat -- mondja Balin. -- Sokáig ebből fogunk élni.")
end

---@param room Room
function rivendell_lines(room)
  if room == heather_moor or room == cotton_bog or room == ravine_edge then on_the_moor() else in_the_valley() end
end
