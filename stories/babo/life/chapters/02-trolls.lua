-- What happens unasked in the trolls' wood.

local function near_the_trolls()
  happens("A tisztás felől böfögés hallatszik. Néhány levél lehull tőle.")
  happens("A máglya nagyot pattan, és a fák árnyéka mind egyszerre ugrik odébb.")
  happens("Egy lerágott csont repül át a lombok fölött, és valahol messze ér földet.")
  happens("Az egyik troll nevet. Olyan, mint amikor követ borítanak a kútba.")
  calls(dwalin, "-- Három -- súgja Dwalin. -- Nagyok.")
  calls(bombur, "-- Odaégetik -- suttogja Bombur fájdalmasan. -- És nincs rajta kakukkfű.")
end

local function in_the_rain()
  happens("Az eső egy percre alábbhagy, csak hogy legyen miből újrakezdenie.")
  happens("Egy ág meghajlik, és egyszerre adja le, amit félóráig gyűjtött.")
  happens("Bagoly huhog, náthásan.")
  happens("A szél fordul egyet, és most a másik oldalról is vizes lesz minden.")
  happens("Messze megdördül az ég, kedvetlenül, mint aki maga is ázik.")
  bilbo_feels("Egy csepp megtalálja a gallérodat, és végigmegy a hátadon, egészen le.")
  does(dori, "Dori kicsavarja a szakállát, újrafonja, és megint kicsavarja.")
  does(ori, "Ori a hasára szorítja a krónikát. A tegnapi nap már elfolyt.")
  says(oin, "-- Ebből holnapra mindenkinek náthája lesz! -- kiabálja Óin bizakodva.")
  says(bofur, "-- Nézzük a jó oldalát -- mondja Bofur. Sokáig csend van. -- Majd szólok.")
  says(thorin, "-- Varázsló -- mondja Thorin. -- Amíg süt a nap, addig van.")
  says(gloin, "-- A szerződésben nem volt szó esőről -- mondja Glóin. -- Megnéztem.")
  says(bombur, "-- Gombaleves -- mondja Bombur halkan. -- Csak úgy mondom. Melegít.")
  says(bifur, "-- Nincs tető -- mondja Bifur, és szemrehányóan felnéz.")
  says(fili, "-- Két garas, hogy éjfélig nem áll el -- mondja Fili. Senki sem tartja.")
  says_to_bilbo(balin, "-- Az első hét a legrosszabb, fiam -- mondja Balin. -- Aztán a többi.")
end

local function after_dawn()
  happens("Egy rigó kipróbálja a reggelt, és megfelelőnek találja.")
  happens("Gőzölög az erdő. Hetek óta először szárad valami.")
  does(kili, "Kili zsákszöszt köpköd, és már úgy meséli, hogy szándékosan bújt bele.")
  says(gloin, "-- Kővé vált adóstól nem lehet behajtani -- mondja Glóin. -- Pedig a csuklyám ráment.")
  says(ori, "-- A troll két l? -- kérdi Ori. -- Megérdemli?")
  says(gandalf, "-- Egy éjszakára hagylak magatokra -- mondja Gandalf. -- Egyre.")
  does(oin, "Óin sorra megnézi mindenkinek a nyelvét. Nem mondja meg, mit keres.")
end

---@param room Room
function troll_wood_lines(room)
  if trolls_are_stone() then return after_dawn() end
  if room == beech_wood or room == holly_thicket or room == hollow_willow then return near_the_trolls() end
  if room ~= troll_cave then in_the_rain() end
end
