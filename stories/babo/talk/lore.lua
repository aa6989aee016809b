-- The names and things of the story that only some of the company know about. The rest say whom to ask.

---@param who Thing
---@param about Handle
---@return string|nil
function lore(who, about)
  if about == gondolin_topic then
    if who == ori then
      return "-- Tünde város volt, rejtett völgyben -- feleli Ori. -- Elárulták. A könyvem itt három lapon át csak "
        .. "neveket sorol."
    end
    if who == gandalf then
      return "-- Régen elesett, de amit ott kovácsoltak, az nem tud róla -- feleli Gandalf. -- Elrondnak családi ügy."
    end
  elseif about == durin_topic then
    if who == thorin then
      return "-- Az első törp, és az én ősöm -- feleli Thorin. -- Az ő napján kezdjük az évet, az ősz legvégén."
    end
    if who == ori then
      return "-- Az első törp -- mondja Ori. -- A napja az ősz legvégére esik, három naptárban három különböző keddre."
    end
    if who == balin then
      return "-- Mindnyájunk öregapja, fiam -- mondja Balin. -- Az ünnepén mézes kását ettünk, még odahaza."
    end
  elseif about == thror_topic then
    if who == thorin then
      return "-- Nagyapám volt az utolsó király a Hegy alatt -- jelenti ki Thorin. -- Apám elindult visszavenni, és "
        .. "nem jött meg. Én vagyok a harmadik."
    end
    if who == balin then
      return "-- Thrór jó király volt, amíg meg nem gazdagodott -- feleli Balin. -- Thráint én kísértem az utolsó "
        .. "útján, és egy reggel üres volt a pokróca."
    end
    if who == gandalf then
      return "-- Thráint én láttam utoljára -- dörmögi Gandalf. -- Nem mesélem el, hol: Thorin még aludni szeretne."
    end
    if who == ori then
      return "-- Thrór nemzette Thráint, Thráin Thorint -- motyogja Ori. -- Az ékezetekre tessék vigyázni."
    end
  elseif about == dale_topic then
    if who == balin then
      return "-- Emberek városa volt a Hegy lábánál -- mondja Balin csendesen. -- Harangokat öntöttek, meg játékot "
        .. "vettek tőlünk. Egy délután alatt égett le."
    end
    if who == ori then
      return "-- Suhatag urai értettek a rigók nyelvén -- feleli Ori. -- Ha él még ivadékuk, talán ő is."
    end
    if who == thorin then
      return "-- Jó szomszédaink voltak -- mondja Thorin. -- Miattunk égtek meg, és ezt nem szeretem hallani."
    end
  elseif about == lake_town_topic then
    if who == gloin and chapter >= 10 then
      return "-- Fából van, vízen áll, és hitelből él -- mondja Glóin. -- Én nem biztosítanám."
    end
    if who == balin then
      return "-- Akik Suhatagból megmaradtak, a tóra költöztek -- mondja Balin. -- Azt remélik, a víz megvédi őket."
    end
  elseif about == rivendell_topic then
    if who == gandalf then
      return "-- Elrond háza, egy völgyben, amely nem szereti, ha megtalálják -- mondja Gandalf. -- Ott mindenki "
        .. "kialussza magát."
    end
    if who == bombur and chapter >= 4 then
      return "-- Ott voltam utoljára boldog -- szuszogja Bombur. -- Háromszor is, egy este."
    end
  elseif about == misty_topic then
    if who == balin then
      return "-- Egy fal a világ közepén, fiam -- feleli Balin. -- Hágó van rajta több is, de amelyik kényelmes, az "
        .. "foglalt."
    end
    if who == bifur then return "-- Öreg hegység -- feleli Bifur lassan. -- Sokan rágják belülről." end
    if who == gandalf then
      return "-- Hágó van rajta elég -- feleli Gandalf. -- Olyan, amelyiken át is lehet jutni, évről évre kevesebb."
    end
  elseif about == forest_topic then
    if who == gandalf then
      return "-- Valaha Zölderdőnek hívták -- dörmögi Gandalf. -- Egy ösvénye van, és az nem ajánlat, hanem parancs."
    end
    if who == oin then return "-- Ami ott nő, az mind méreg! -- mondja Óin. -- Nagyon szeretném látni." end
    if who == balin and chapter >= 9 then
      return "-- Ne is emlegesd, fiam -- mondja Balin csendesen. -- Azóta szeretem a kopár vidéket."
    end
    if who == balin then
      return "-- Hetekig tart átvágni rajta, és közben nem látni eget -- mondja Balin. -- Vizet vinni kell."
    end
  elseif about == trolls_topic then
    if who == gandalf then return "-- Éjjel hús, nappal kő -- mondja Gandalf. -- Az eszük mindkétszer ugyanannyi." end
    if who == balin then
      return "-- Nagyok, buták, és nem bírják a napot -- feleli Balin. -- Az elsővel vigyázz, fiam, a másik kettővel "
        .. "élj."
    end
    if who == bifur and trolls_are_stone() then
      return "-- Gyenge minőségű kő lett belőlük -- mondja Bifur. -- De így jobbak."
    end
    if who == gloin and trolls_are_stone() then
      return "-- Zsákban! Engem! -- pattog Glóin. -- És még csak nem is tiszta zsákban!"
    end
    if who == thorin and chapter >= 2 then
      return "-- Ahol troll van, ott zsákmány is van -- mondja Thorin. -- Erre hoztunk betörőt."
    end
  elseif about == spiders_topic then
    if who == dori and chapter >= 9 then
      return "-- Fejjel lefelé, ragacsban -- morogja Dori. -- A szakállamból még mindig jön."
    end
    if who == oin then
      return "-- A csípése zsibbaszt, nem öl -- mondja Óin. -- Frissen szeretik a húst. Útifű kell rá!"
    end
    if who == ori then
      return "-- A bakacsinerdei pók rosszul lát, jól hall, és nem tűri a gúnyt -- mondja Ori. -- Így áll a könyvben, "
        .. "kép nélkül, szerencsére."
    end
    if who == bilbo and spider_is_slain() then
      return "-- Otthon ezentúl is pohárral viszem ki őket -- mondja Bilbó. -- De már nem kérek bocsánatot."
    end
  elseif about == wargs_topic then
    if who == dwalin then return "-- Farkas. Csak nagyobb -- mondja Dwalin. -- Tűztől fél." end
    if who == gandalf then
      return "-- A koboldok hátasai és cimborái -- feleli Gandalf. -- Fára nem másznak, de ráérnek, és nagyon "
        .. "sértődékenyek."
    end
  elseif about == eagles_topic then
    if who == gandalf then
      return "-- Büszke népség, és nem fuvarosok -- dörmögi Gandalf. -- De a koboldot ők sem szeretik, a tüzet pedig "
        .. "mindig megnézik."
    end
    if who == kili and chapter >= 7 then
      return "-- Megkérdeztem az enyémet, hogy fölvesznek-e tanulónak -- hadarja Kili. -- Nem mondott nemet!"
    end
  elseif about == giants_topic then
    if who == bifur then return "-- Nem haragszanak -- dörmögi Bifur. -- Játszanak. Csak nem néznek le." end
    if who == gandalf then
      return "-- Viharban jönnek elő, és sziklával labdáznak -- mondja Gandalf. -- Ne állj a pályán."
    end
  elseif about == ponies_topic then
    if who == dori and chapter >= 5 then
      return "-- A mieink a hegyben maradtak -- zsörtölődik Dori. -- Azóta én vagyok a póni."
    end
    if who == dori then return "-- Derék állatok -- mondja Dori. -- Majdnem annyit visznek, mint én." end
    if who == bilbo then
      return "-- Az enyém úgy néz rám, mintha ő sem akart volna jönni -- mondja Bilbó. -- Megértjük egymást."
    end
  elseif about == magic_topic then
    if who == gandalf then
      return "-- Kilenc rész odafigyelés, egy rész füst -- feleli Gandalf. -- Az emberek a füstre emlékeznek."
    end
    if who == gloin then return "-- Amit a varázsló tud, azt én is, csak nekem kova kell hozzá! -- mondja Glóin." end
  elseif about == war_topic then
    if who == dwalin then return "-- Voltam. Nem jó -- morogja Dwalin. -- Megyek megint." end
    if who == balin then
      return "-- Egyet végigcsináltam, fiam, és azt mondják, megnyertük -- mondja Balin csendesen. -- Azóta inkább "
        .. "tárgyalok."
    end
    if who == gandalf and chapter >= 13 then
      return "-- Öt sereg, és négy azt hiszi, egymás ellen jött -- dörmögi Gandalf."
    end
  elseif about == secret_door_topic then
    if who == thorin and chapter >= 12 then
      return "-- Kinyílt. Nagyapám ezen jött ki, én ezen mentem be -- feleli Thorin."
    end
    if who == thorin then
      return "-- A nyugati oldalon van, és a sárkány nem fér be rajta -- jelenti ki Thorin. -- Ezért nem is törődött "
        .. "vele."
    end
    if who == nori then
      return "-- A törp ajtó csukva nem látszik -- mondja Nori. -- Nem elég tudni, hol van: azt is kell, mikor."
    end
    if who == gandalf then
      return "-- Megvan a kulcsa és megvan a térképe -- mondja Gandalf. -- Már csak valaki kell, aki be mer menni "
        .. "rajta."
    end
  elseif about == burglar_topic then
    if who == gandalf and chapter == 1 then
      return "-- Aki halkan megy be, és nem üres kézzel jön ki -- feleli Gandalf. -- Van egy jelöltem."
    end
    if who == nori then
      return "-- Szép hivatás -- súgja Nori. -- Én csak műkedvelő vagyok, ezt mindenhol így vallottam."
    end
  elseif about == pipe_topic then
    if who == bofur then return "-- Kölcsönadnám az enyémet, de furulyának is használom -- mondja Bofur." end
  elseif about == runes_topic then
    if who == ori then return "-- A törp rúnát mind elolvasom -- motyogja Ori. -- A tündékét Elrondra hagyom." end
    if who == gandalf and trolls_are_stone() then
      return "-- A kardomon is van belőlük -- dörmögi Gandalf. -- Hogy mit jelentenek, azt Elrond mondja meg szebben: "
        .. "én csak forgatom."
    end
  elseif about == moon_letters_topic then
    if who == ori and chapter >= 3 then
      return "-- Ezüsttollal írják, és csak a maga holdjánál látszik -- feleli Ori. -- Mindig azt hittem, hogy mese."
    end
  elseif about == recipe_topic then
    if who == bombur then return "-- Minden a pácon múlik -- feleli Bombur. -- A többi csak tűz." end
  elseif about == sting then
    if who == bilbo and spider_is_slain() then
      return "-- Fullánk a neve -- feleli Bilbó. -- Én adtam, úgyhogy most már felelek érte."
    end
    if who == bilbo and chapter >= 3 then
      return "-- Először kolbászt szeltem vele -- sóhajtja Bilbó. -- Azóta kiderült, hogy világít, ha kobold jár a "
        .. "közelben."
    end
    if who == ori and trolls_are_stone() then
      return "-- Tünde rúnák vannak rajta -- mondja Ori. -- Azokat csak Elrond olvassa, én legföljebb lemásolom."
    end
    if who == dwalin and trolls_are_stone() then return "-- Fogpiszkáló -- feleli Dwalin. -- De jó acél." end
    if who == thorin and trolls_are_stone() then
      return "-- Az én kardom tünde munka, és sajnos kitűnő -- mondja Thorin. -- A babóé ugyanaz, kicsiben."
    end
    if who == gandalf and trolls_are_stone() then
      return "-- Kicsi, régi, és több van benne, mint hinnéd -- mondja Gandalf. -- Illik a gazdájához."
    end
  elseif about == orcrist then
    if who == thorin and chapter >= 9 then
      return "-- A tündekirály elvette -- mondja Thorin. -- Fölírtam a többi mellé."
    end
    if who == thorin and trolls_are_stone() then
      return "-- Tünde munka, sajnos -- feleli Thorin. -- Mégsem volt még ilyen kard a kezemben."
    end
    if who == gandalf and trolls_are_stone() then
      return "-- Az enyémnek a párja -- feleli Gandalf. -- A koboldok mindkettőt megismerik, és egyiknek sem örülnek."
    end
  elseif about == lantern then
    if who == gloin then
      return "-- Rendes jószág, magától szikrázik -- mondja Glóin. -- Gyújtsd meg, ha sötét van, és oltsd el, ha nem: "
        .. "az olaj pénz!"
    end
    if who == bilbo then
      return "-- Ezzel jártam le a pincébe -- mondja Bilbó. -- Nem gondoltam, hogy ekkora pincék is vannak."
    end
  elseif about == rope then
    if who == bofur then
      return "-- Húsz öl, és minden öle megmentett már valakit -- nevet Bofur. -- Fili dobja, Kili viszi, én csak "
        .. "hordom."
    end
  elseif about == handkerchief then
    if who == bilbo then return "-- Anélkül nem indulok el -- mondja Bilbó. -- Nem az orrom miatt: a tartás miatt." end
  elseif about == mail_shirt then
    if who == thorin and chapter >= 12 then
      return "-- Mithril. Egy tünde királyfinak készült, aki sosem jött érte -- jelenti ki Thorin."
    end
    if who == gloin and chapter >= 12 then return "-- Ne kérdezd, mennyit ér -- pattog Glóin. -- Leülnél tőle." end
  elseif about == elrond then
    if who == gandalf then
      return "-- Mindent elolvas, és semmit sem felejt -- dörmögi Gandalf. -- A konyhája is jó."
    end
    if who == thorin and chapter >= 3 then return "-- Tünde létére tűrhető -- mondja Thorin. -- Ezt ne add át neki." end
  elseif about == beorn then
    if who == gandalf then
      return "-- Hamar megharagszik, és lassan felejt -- mondja Gandalf. -- De a jó mesének nem tud ellenállni."
    end
    if who == dwalin and chapter >= 8 then return "-- Vele nem birkóznék -- mondja Dwalin." end
  elseif about == bear_topic then
    if who == gandalf and chapter >= 7 then
      return "-- Ha medvét látsz errefelé, köszönj neki -- feleli Gandalf. -- Lehet, hogy már bemutattalak."
    end
  elseif about == gollam then
    if who == bilbo and chapter >= 6 then
      return "-- Egyedül lakik egy tóban, és többes számban beszél -- feleli Bilbó. -- Azóta sem tudom eldönteni, "
        .. "féljek-e tőle, vagy sajnáljam."
    end
    if who == gandalf and chapter >= 6 then
      return "-- Egy lény a tóban, aki találós kérdéseket tud? -- kérdi Gandalf. -- Erről még beszélünk. Az egészről."
    end
  elseif about == great_goblin then
    if who == thorin and chapter >= 4 then
      return "-- Király, a maga módján -- mondja Thorin. -- Az ilyen mindent meghallgat, ha elég hosszú a megszólítás."
    end
  elseif about == elvenking then
    if who == thorin and chapter >= 9 then
      return "-- Ráér. Én is -- feleli Thorin. -- Meglátjuk, melyikünk hal meg előbb, bár sejtem."
    end
    if who == balin and chapter >= 9 then
      return "-- Nem gonosz, fiam, csak kíváncsi, és nem szokta meg, hogy nem felelnek neki -- mondja Balin."
    end
  elseif about == lake_master then
    if who == gloin and chapter >= 10 then
      return "-- Kereskedő -- feleli Glóin. -- Azt adja el, amit a terem éppen venni akar."
    end
  elseif about == bard then
    if who == balin and chapter >= 10 then
      return "-- Az az ember nem örül nekünk, és igaza van -- feleli Balin. -- Vele kellene jóban lenni."
    end
    if who == gandalf and chapter >= 13 then
      return "-- Morcos, és megtartja a szavát -- mondja Gandalf. -- Ebből lesznek a jó királyok."
    end
  elseif about == dain then
    if who == thorin then
      return "-- Az unokatestvérem, a Vasdombokról -- jelenti ki Thorin. -- Hívtam. Azt üzente, szóljak, ha sikerült."
    end
    if who == balin and chapter == 14 then
      return "-- Jó király lett belőle -- mondja Balin csendesen. -- Nem jár le a kincstárba."
    end
    if who == dwalin then return "-- Kemény. Jó, ha jön -- morogja Dwalin." end
  elseif about == bolg then
    if who == gandalf and chapter >= 13 then
      return "-- Az északi koboldok ura -- feleli Gandalf. -- A Nagy Koboldért jött, és ha már itt van, az aranyért."
    end
    if who == dwalin and chapter >= 13 then return "-- Az apját ismertem -- feleli Dwalin. -- Röviden." end
  elseif about == roac then
    if who == balin and chapter >= 11 then
      return "-- A Hegy hollói mindig nekünk hordták a hírt -- mondja Balin. -- Az apját még a vállamon etettem."
    end
  elseif about == thrush then
    if who == balin and chapter >= 11 then
      return "-- Régi fajta, fiam -- feleli Balin. -- Ezek értik a szót, és a suhatagiak értették az övékét."
    end
    if who == bombur and chapter >= 11 then
      return "-- Éhes. Megismerem a nézést -- mondja Bombur. -- Csigát keres, valami nyirkos zugban volna."
    end
  elseif about == black_arrow then
    if who == thorin and chapter >= 10 then
      return "-- Azt a nyilat a Hegyben kovácsolták -- mondja Thorin. -- Amit mi csinálunk, az célba ér."
    end
  elseif about == golden_cup then
    if who == balin and chapter >= 12 then
      return "-- Ebből ittak Thrór asztalánál, újévkor -- mondja Balin csendesen. -- Egyszer belenyalhattam."
    end
  elseif about == climbing_topic then
    if who == kili then return "-- Mászni? Én! -- mondja Kili. -- Ne is kérdezz mást!" end
  elseif about == beached_barrels then
    if who == bombur and chapter >= 10 then
      return "-- Almás volt -- szuszogja Bombur. -- Megettem, amit találtam, aztán már csak szűk volt."
    end
    if who == thorin and chapter >= 10 then
      return "-- Nem volt hordó -- mondja Thorin. -- Hajón jöttünk, és aki mást mond, az gyalog megy tovább."
    end
  elseif about == tea_topic then
    if who == bilbo then return "-- Négykor van, és aki elkésik, az hideget kap -- sóhajtja Bilbó. -- De kap." end
    if who == gandalf then
      return "-- Kérek, de később -- dörmögi Gandalf. -- Előbb essünk túl azon, amitől szükséged lesz rá."
    end
    if who == dori then return "-- Végre valaki! -- morogja Dori. -- Három perc, fedő alatt, és nem a bográcsból." end
    if who == balin then return "-- Egy csészével mindig maradok, fiam -- mondja Balin." end
  end
end
