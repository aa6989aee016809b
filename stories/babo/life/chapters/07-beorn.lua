-- What happens unasked on Beorn's land.

local function on_the_way()
  happens("Meleg szél jön kelet felől, és lóhereszagot hoz.")
  happens("Egy hüvelyknyi méh húz el mellettetek, mély hangon, dolga után.")
  happens("Pacsirta szól, olyan magasan, hogy csak a hangja van meg.")
  happens("Egy nyúl kiül az útra, megnéz magának mindenkit, és nem fut el.")
  says(gandalf, "-- A házigazdánk előtt ne mondjátok ki, hogy bunda -- mondja Gandalf. -- Se azt, hogy pecsenye.")
  says(bombur, "-- Mézszagot érzek -- mondja Bombur. -- Ha tévedek, ne mondjátok meg.")
  does(dori, "Dori sastollat szedeget a csuklyájából, és nagyság szerint sorba rakja.")
  says(bifur, "-- Föld -- mondja Bifur, és megveregeti. -- Végre.")
  says(thorin, "-- Nem kéregetni megyünk -- mondja Thorin. -- Alkalmat adunk a bőkezűségre.")
  says(nori, "-- Se kerítés, se csapda -- mondja Nori. -- Aki itt lakik, az nem fél. Én igen.")
end

local function at_the_house()
  happens("Egy bárány megy el mellettetek, hátán összehajtott abrosszal.")
  happens("Valahol köpülnek. Patadobogás adja hozzá az ütemet.")
  happens("Egy szürke kutya benéz, megszámolja a vendégeket, és elmegy jelenteni.")
  happens("Viasz és meleg tej szaga jár a ház körül.")
  says(bombur, "-- Hús nélkül is lehet élni -- mondja Bombur csodálkozva. -- Tejföllel.")
  says(gloin, "-- A cselédség szénáért dolgozik -- mondja Glóin. -- Ezt meg kell jegyeznem.")
  does(nori, "Nori kinyújtja a kezét valami felé. Egy ló ránéz. Nori megvakarja vele a fülét.")
  says(ori, "-- Itt minden két számmal nagyobb -- súgja Ori. -- A lábjegyzet is az lesz.")
  says(dwalin, "-- Erős ember -- mondja Dwalin. Tőle ez óda.")
  says(oin, "-- Ez a méz mindenre jó! -- kiabálja Óin. -- Tönkreteszi a szakmát!")
end

local function under_the_eaves()
  happens("Az erdőből hideg árad, mint a pinceajtóból.")
  happens("Egy madár az erdő felé repül, meggondolja magát, és megkerüli.")
  says(bofur, "-- Belekiáltottam -- mondja Bofur. -- Nem adta vissza.")
  says(balin, "-- Nézzétek meg jól a napot -- mondja Balin. -- Tegyétek el.")
  says(kili, "-- Nem is olyan sötét -- mondja Kili. -- Ugye nem?")
end

---@param room Room
function beorn_lines(room)
  if room == forest_eaves then return under_the_eaves() end
  local is_on_the_way = room == carrock_top or room == carrock_ford or room == tinder_grove or room == bee_meadow
  if is_on_the_way or room == hedge_gate then on_the_way() else at_the_house() end
end
