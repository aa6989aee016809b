-- What happens unasked below the mountains, in the trees and on the eagles' ledge.

local function going_down()
  happens("A hegy árnyéka egy lépéssel megint előbbre jár.")
  happens("Messze vonít valami. Jóval közelebb valami felel.")
  happens("Egy fenyőszajkó elhallgat a szó közepén.")
  happens("Magasan fönt egy pont köröz. Ahhoz képest, milyen messze van, elég nagy.")
  says(bombur, "-- Tegnapelőtt reggeliztem -- mondja Bombur. -- Emlékszem minden falatra.")
  says(gandalf, "-- Sötétedésre messze kell lennünk -- mondja Gandalf. -- Ez még nem a messze.")
  says(gloin, "-- Tizennégy póni, málhástul -- sorolja Glóin. -- Ezt a koboldokon behajtom.")
  says(dori, "-- Kavics van a csizmámban -- mondja Dori. -- Vagy csizma a kavicsomban.")
  says_to_bilbo(bofur, "-- Hová lettek a gombjaid, Bilbó? -- kérdi Bofur. -- Ott hagytad borravalónak?")
  does(oin, "Óin sóskát oszt, fejenként egy levelet. -- Lassan egyétek, megárt!")
end

local function up_the_trees()
  happens("Karmok csikordulnak a kérgen, aztán valami nehéz visszahuppan a fűbe.")
  happens("A vargok egyszerre hallgatnak el, és egyszerre kezdik újra.")
  happens("Sárga szempár gyúl a sötétben, aztán mellette még három.")
  happens("Reccsen egy ág. Mindenki megnézi, nem az övé-e.")
  calls(bifur, "-- Magas -- mondja Bifur csukott szemmel. -- Nagyon.")
  calls(dori, "-- Csupa gyanta a szakállam -- mondja Dori. -- Így fognak megenni.")
  calls(bofur, "-- Hamisan vonítanak -- mondja Bofur. -- Ez bánt a legjobban.")
  calls(ori, "-- Hányan vannak? -- suttogja Ori. -- Nem, inkább ne mondjátok.")
end

local function above_the_clouds()
  happens("Felhő úszik el a párkány alatt, ráérősen.")
  happens("Egy sas megfordul a levegőben. A szele végigsöpri a sziklát.")
  happens("Pehelytoll száll le, akkora, mint egy párna.")
  does(bifur, "Bifur hason fekszik, és két kézzel fogja a hegyet.")
  says(kili, "-- Még egyszer! -- mondja Kili. -- Szerintetek elvisznek még egy körre?")
  says(bombur, "-- Az enyém kétszer megállt pihenni -- mondja Bombur. -- Nagyon tapintatos volt.")
  says(fili, "-- Leejtettem egy kavicsot -- mondja Fili. -- Szólok, ha leért.")
end

---@param room Room
function eagle_lines(room)
  if room == eagle_ledge or room == eagle_nest then return above_the_clouds() end
  local is_treed = room == pine_boughs or room == oak_fork or room == pine_top
  if is_treed then up_the_trees() elseif room ~= warg_glade then going_down() end
end
