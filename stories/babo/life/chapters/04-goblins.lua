-- What happens unasked on the pass and in the goblins' tunnels.

local function in_the_storm()
  happens("Villám csap a szomszéd csúcsba. A dörgés háromszor jön vissza, egyre mérgesebben.")
  happens("Valahol kőomlás indul, és nagyon sokáig nem ér le.")
  happens("A szél felvisít egy repedésben, aztán keres egy másikat.")
  happens("A jégeső borsóról mogyoróra vált.")
  says(bifur, "-- Haragszik a hegy -- mondja Bifur. -- Nem ránk. Még.")
  says(oin, "-- Kopogtak? -- kérdi Óin a mennydörgés után.")
  says(dori, "-- Nyár közepe -- mondja Dori. -- Csak szólok, hogy ez a nyár közepe.")
  says(bombur, "-- Engem nem visz el a szél -- liheg Bombur. -- Aki akar, kapaszkodjon belém.")
  says(fili, "-- Négyet számoltam a villám után -- mondja Fili. -- Az előbb még hatot.")
  says(gandalf, "-- Van ennél rosszabb hágó is -- mondja Gandalf. -- Azon jöttem volna egyedül.")
  says(balin, "-- Mindenki fogja az előtte lévő csuklyáját! -- szól Balin.")
  says(gloin, "-- Egy kalapot már elvitt -- mondja Glóin. -- Felírtam a hegynek.")
  says(thorin, "-- Durin népe nem fordul vissza egy kis idő miatt -- mondja Thorin, és vacog.")
  bilbo_feels("Nem érzed a lábujjaidat. Megszámolod őket, megvannak.")
end

local function in_the_cave()
  happens("Odakint tombol a vihar. Idebent egy szem homok pereg le a falról.")
  happens("Mintha huzat járna, pedig a barlangnak csak egy szája van.")
  says(nori, "-- Ami ennyire kényelmes, azt valaki annak szánta -- mondja Nori.")
  says(bombur, "-- Száraz -- sóhajt Bombur. -- Mint a jó piskóta.")
end

local function on_the_run()
  happens("Dob szól a mélyben. Egy másik felel rá, közelebbről.")
  happens("Csupasz talpak csattognak valahol a fal túloldalán.")
  happens("Valaki rikolt a járatokban, és sokan röhögnek rajta.")
  happens("Por szitál a mennyezetről. Odafent is futnak.")
  happens("Lánc csörren, ostor pattan, aztán csend lesz, ami rosszabb.")
  calls(dwalin, "-- Menjetek -- mondja Dwalin. -- Én leghátul.")
  calls(bifur, "-- Rossz tárna -- mondja Bifur. -- Fáj neki.")
  calls(bombur, "-- Csak egy... szusszanást -- liheg Bombur. -- Egy felet.")
  calls(balin, "-- Ne szakadjatok le -- súgja Balin. -- Aki elesik, kiáltson.")
  calls(ori, "-- Ezt majd később írom le -- suttogja Ori. -- Ha lesz később.")
  calls(gandalf, "-- Gondolkodni futás közben is lehet -- mondja Gandalf.")
end

---@param room Room
function mountain_pass_lines(room)
  if scene_played("goblin_capture") then return on_the_run() end
  if room == dry_cave then in_the_cave() else in_the_storm() end
end
