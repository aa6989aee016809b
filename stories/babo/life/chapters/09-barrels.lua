-- What happens unasked in the Elvenking's halls.

local function at_the_gate()
  happens("Sárga bükklevél hull a folyóba, és már ott sincs.")
  happens("Pisztráng ugrik a híd alatt. Neked is eszedbe jut a vacsora.")
  happens("A domb belsejéből hárfaszó szivárog, aztán elfogy.")
  happens("Egy mókus megáll a korláton, és gyanakodva szimatol feléd.")
  happens("Hideg pára száll fel a vízről. Ősz lett, amíg az erdőben jártatok.")
end

local function in_the_halls()
  happens("Valahol becsukódik egy ajtó, halkan, ahogy itt mindent csinálnak.")
  happens("Sült alma és vadpecsenye szaga vonul végig a folyosókon.")
  happens("Messze fent énekelnek. A dal a csillagokról szól, és nem siet.")
  happens("A lámpák lángja egyszerre hajlik meg: valahol kaput nyitottak.")
  happens("A kő alatt víz zúg, mindig ugyanarra.")
  happens("Könnyű léptek közelednek, aztán másfelé fordulnak.")
  bilbo_feels("Tüsszentened kell. Befogod az orrodat, és befelé intézed el.")
  bilbo_feels("Betörő vagy, aki nem tud kijutni a házból. Erről nem szólt a szerződés.")
end

local function behind_bars()
  says_from(dwarf_cell, bofur, "Bofur a rácson játszik egy kanállal. Négy hangja van, és már mind unják.")
  says_from(dwarf_cell, nori, "-- Tündezár -- mondja Nori a cellában. -- Nem arról van szó, hogy nem tudnám.")
  says_from(dwarf_cell, bombur, "-- A koszt nem rossz -- mondja Bombur a rács mögül. -- Csak mutatóba adják.")
  says_from(dwarf_cell, gloin, "-- Ha ezért szállásdíjat kérnek, felgyújtom -- morogja Glóin a cellában.")
  says_from(dwarf_cell, ori, "Ori a cella falára írja a krónikát. Aggódik, hogy fogja magával vinni.")
  says_from(dwarf_cell, dwalin, "Dwalin megrázza a rácsot. Minden órában megteszi, hátha.")
  says_from(dwarf_cell, kili, "-- Megint felmásztam a plafonig -- jelenti Kili a cellából. -- Ugyanott van.")
  says_from(dwarf_cell, dori, "Dori felsöpri a cellát a csuklyájával. -- Attól, hogy rabok vagyunk.")
  says_from(dwarf_cell, oin, "-- Suttogjatok hangosabban! -- kiabálja Óin a cellában.")
  says_from(dwarf_cell, balin, "-- Türelem -- mondja Balin a rács mögött. -- A babót nem fogták el.")
  says_from(dwarf_cell, bifur, "Bifur a cella falát simogatja. -- Jó kő. Nem tehet róla.")
  says_from(dwarf_cell, fili, "Fili kenyérgalacsinnal lövi a mécsest a cellából. Szándékosan mellé.")
end

local function at_large()
  calls(dori, "-- Lábujjhegyen, vasalt csizmában -- suttogja Dori. -- Persze.")
  calls(bifur, "-- Víz -- súgja Bifur. -- Alattunk. Nem szeretem.")
  calls(thorin, "-- Remélem, a terv méltó a rangomhoz -- súgja Thorin.")
  calls(nori, "-- Halkabban lélegezzetek -- súgja Nori. -- Te meg, Bombur, ritkábban.", bombur)
end

---@param room Room
function elf_hall_lines(room)
  if room == elf_bridge then return at_the_gate() end
  in_the_halls()
  behind_bars()
  at_large()
end
