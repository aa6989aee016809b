---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Nem számítottam vendégre -- mondja Bilbó. -- Tizenháromra pláne nem." end
  if chapter == 2 then return "-- A nyakamba csorog valami, és attól tartok, ez már a kaland -- feleli Bilbó." end
  if chapter == 3 then return "-- Itt el tudnék lakni -- sóhajtja Bilbó. -- Ezt nem sok helyről mondom." end
  if chapter == 4 then return "-- Én a létrán is szédülök -- mondja Bilbó. -- Ez pedig egy egész hegység." end
  if chapter == 5 then return "-- Csak egy ajtót szeretnék -- mondja Bilbó. -- Akármilyen színűt." end
  if chapter == 6 then return "-- Gomb nélkül, reggeli nélkül -- feleli Bilbó. -- De legalább ég van fölöttem." end
  if chapter == 7 then return "-- Ekkora lóherét! -- sóhajtja Bilbó. -- A kertészem sírva fakadna." end
  if chapter == 8 then return "-- Ezt az erdőt száz éve nem szellőztette senki -- mondja Bilbó." end
  if chapter == 9 then return "-- Betörő vagyok egy házban, ahonnan nem tudok kitörni -- mondja Bilbó." end
  if chapter == 10 then
    return "-- Köszönöm, semmi bajom, csak tüsszögök -- feleli Bilbó. -- Csak a víz, a hordó meg az ősz."
  end
  if chapter == 11 then
    return "-- Más ajtaja előtt ácsorogni! -- sóhajtja Bilbó. -- Most értem, mit éreztetek nálam."
  end
  if chapter == 12 then
    return "-- Elolvastam a szerződést még egyszer -- mondja Bilbó. -- Sajnos tényleg én vagyok az."
  end
  if chapter == 13 and battle_is_joined() then
    return "-- Csak arra kérek mindenkit, hogy nézzen a lába elé! -- mondja Bilbó."
  end
  if chapter == 13 then
    return "-- Megvan a Hegy, megvan az arany, és senki sem nevet -- feleli Bilbó. -- Valamit elrontottunk."
  end
  if chapter == 14 then return "-- Minden domb ismerős, csak mintha kisebbek volnának -- sóhajtja Bilbó." end
end

---@type Voice
function bilbo_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Nagyobb, mint a térképen -- feleli Bilbó. -- És sehol egy ablak, egy muskátli."
  end
  if about == mountain_topic then
    return "-- Azt mondták, vacsorára nem érünk haza -- sóhajtja Bilbó. -- Azt nem mondták, melyikre."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Beszélgettem vele -- mondja Bilbó. -- Rossz házigazda volt, de figyelt arra, amit mondok."
  end
  if about == smaug_topic then
    return "-- Egyszer gyík költözött a kamrámba, és egy hétig a szomszédban ettem -- mondja Bilbó."
  end
  if about == gold_topic then
    return "-- Nekem annyi kell, amennyi a komódba befér -- feleli Bilbó. -- A többit csak porolni kellene."
  end
  if about == road_topic then return "-- Szeretek én sétálni -- sóhajtja Bilbó. -- Csak eddig mindig körbe mentem." end
  if about == home_topic and chapter == 14 then
    return "-- Már érzem a kéményem füstjét -- mondja Bilbó. -- Csak azt nem tudom, ki gyújtott be."
  end
  if about == home_topic then
    return "-- Nyitva hagytam a kamraablakot, azt hiszem -- mondja Bilbó. -- Minden este eszembe jut."
  end
  if about == food_topic then
    return "-- Napi hat étkezéshez szoktam -- feleli Bilbó. -- Most tanulom, melyik öt volt a fölösleges."
  end
  if about == thror_map then
    return "-- Gyönyörű darab -- sóhajtja Bilbó. -- Bekereteztetném, ha nem kellene odamenni."
  end
  if about == the_ring and ring_is_known() then
    return "-- Hasznos kis holmi -- mondja Bilbó. -- Nem, nem adom kézbe: csak összefogdosnátok."
  end
  if about == the_ring and chapter >= 6 then
    return "-- Milyen gyűrű? -- kérdi Bilbó. -- Ja, a zsebem. Az csak úgy áll."
  end
  if about == the_ring then return "-- Nem hordok ékszert -- feleli Bilbó. -- Beleakad a tésztába." end
  if about == elves_topic then
    return "-- Kiskoromban egyet láttam a sövényen túl -- sóhajtja Bilbó. -- Anyám szerint nyírfa volt."
  end
  if about == goblins_topic then
    return "-- Nálunk azzal ijesztgetik, aki nem eszi meg a spenótot -- mondja Bilbó. -- Én mindig megettem, és tessék."
  end
  if about == contract then return "-- A „lehetőleg” szó nem hagy aludni -- mondja Bilbó. -- A többi rendben volna." end
  if about == weather_topic then return "-- Otthon ablakból szoktam nézni -- feleli Bilbó. -- Onnan mindegyik szép." end
  if about == thror_key then
    return "-- Én a lábtörlő alatt tartanám -- sóhajtja Bilbó. -- Ott még sosem veszett el."
  end
  if about == arkenstone and bearer(arkenstone) == bilbo then
    return "-- Miért, keresi valaki? -- kérdi Bilbó. -- Úgy értem, persze hogy keresi. Meleg van itt, nem?"
  end
  if about == arkenstone and stone_is_traded() then
    return "-- Az volt az egyetlen, amit igazán elloptam -- mondja Bilbó. -- És azt sem tartottam meg."
  end
  if about == arkenstone then return "-- Egy kő, ha jól értem -- feleli Bilbó. -- De ezt Thorin előtt nem mondanám." end
  if about == dwarves_topic then
    return "-- Sárosak, hangosak, és mindent megesznek -- sóhajtja Bilbó. -- Nem tudom, mikor kezdtem megszokni."
  end
  if about == weapons_topic then return "-- Kenyeret szépen szelek -- mondja Bilbó. -- Remélem, a többi is hasonló." end
  if about == song_topic then
    return "-- Fürdés közben szoktam -- mondja Bilbó. -- Közönség előtt elmegy a hangom a bokámig."
  end
  if about == family_topic then
    return "-- Negyvenhárom unokatestvérem van, és mind tudja, hány szobás a házam -- feleli Bilbó."
  end
  if about == fear_topic then
    return "-- Félek, hogyne -- sóhajtja Bilbó. -- Reggel kezdem, hogy estére végezzek vele."
  end
  if about == beard_topic then return "-- Nekem a lábamon nő -- mondja Bilbó. -- Ott legalább nem lóg a levesbe." end
  if about == pipe_topic then
    return "-- Az ünneplőt az íróasztalban tartom -- mondja Bilbó. -- A régit tavaly kertészkedés közben hagytam el."
  end
  if about == thorin and chapter == 14 then
    return "-- Egy fogast üresen hagyok neki -- mondja Bilbó. -- Mást nem kért."
  end
  if (about == fili or about == kili) and chapter == 14 then
    return "-- Versenyt futottak a kamrámig -- mondja Bilbó. -- Azóta is hallom néha."
  end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Ne most. Ha megszólalok, nem tudok bemenni hozzá -- mondja Bilbó."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Úgy néz a kezemre, mint egy idegen -- mondja Bilbó. -- Vissza szeretném kapni a régit, a gorombát."
  end
  if about == thorin then
    return "-- Ha rám néz, mindig úgy érzem, hogy sáros a lábam -- feleli Bilbó. -- Pedig az övé az."
  end
  if about == balin then return "-- Ő az egyetlen, aki megkérdezte, hová teheti a csuklyáját -- sóhajtja Bilbó." end
  if about == dwalin then
    return "-- Megfogta a teáscsészémet, és nem tört el -- mondja Bilbó. -- Azóta bízom benne."
  end
  if about == fili then
    return "-- Szilvamaggal oltotta el a gyertyámat a szoba túlsó végéből -- mondja Bilbó. -- Kedves fiú."
  end
  if about == kili then
    return "-- A függönykarnisomon találtam egy lábnyomot -- feleli Bilbó. -- Nem kérdeztem semmit."
  end
  if about == dori then return "-- Végig zsörtölődik, aztán kiderül, hogy a batyumat is ő hozta -- sóhajtja Bilbó." end
  if about == nori then return "-- Kollégának szólít -- mondja Bilbó. -- Azóta naponta megszámolom a gombjaimat." end
  if about == ori then return "-- Mindent leír, amit mondok -- mondja Bilbó. -- Igyekszem szebben félni." end
  if about == oin then return "-- Jó reggelt kívántam neki, és kaptam rá egy kenőcsöt -- feleli Bilbó." end
  if about == gloin then
    return "-- Kiszámolta, mennyibe kerülök naponta -- sóhajtja Bilbó. -- Azóta kisebbeket harapok."
  end
  if about == bifur then
    return "-- Megkopogtatta a dombomat, és azt mondta, rendes domb -- mondja Bilbó. -- Jólesett."
  end
  if about == bofur then return "-- Ha nagyon elszontyolodom, valahogy mindig mellettem baktat -- mondja Bilbó." end
  if about == bombur then
    return "-- Végre valaki, aki érti, mi a különbség tízórai és villásreggeli között -- feleli Bilbó."
  end
  if about == gandalf then return "-- Egy pipát kért -- sóhajtja Bilbó. -- Legközelebb azt mondom, nem dohányzom." end

  if about == "identity" then
    return "-- Zsákos Bilbó, Zsáklakból -- mondja Bilbó. -- Állítólag betörő. Halkan járok, és kis helyen elférek."
  end
  if about == "wellbeing" then
    return "-- Köszönöm, tűrhetően -- mondja Bilbó. -- Egy csésze teától egészen jól volnék."
  end
  if about == "doing" then return "-- Igyekszem nem lenni útban -- feleli Bilbó. -- Ez egész babót kíván." end
  if about == "desire" then
    return "-- Egy karosszéket -- sóhajtja Bilbó. -- És hogy egyszer azt mondja valaki: jó, hogy eljött."
  end
  if about == "greeting" then return "-- Jó napot, jó napot! -- mondja Bilbó. -- Hellyel sajnos nem tudlak kínálni." end
  if about == "farewell" then return "-- Minden jót! -- mondja Bilbó. -- Ugye nem hagytok itt?" end
  if about == "thanks" then return "-- Ugyan, szóra sem érdemes -- feleli Bilbó. -- De azért jó hallani." end
  if about == "compliment" then return "-- Én? Biztosan összetévesztesz valakivel -- sóhajtja Bilbó." end
  if about == "abuse" then
    return "-- Ezt most nem hallottam -- mondja Bilbó. -- Újévre mindenesetre nem kapsz lekvárt."
  end
  if about == "apology" then return "-- Ó, én kérek elnézést -- mondja Bilbó. -- Még nem tudom, miért, de biztosan." end
  if about == "yes" then return "-- Örülök, hogy egyetértünk -- feleli Bilbó. -- Miben is?" end
  if about == "no" then return "-- Hát akkor nem -- sóhajtja Bilbó. -- Nem erőltetem." end
  if about == "statement" then return "-- Nahát. Ezt otthon el sem hinnék -- mondja Bilbó." end
  if about == "tell" then return "-- Erről sajnos semmit sem tudok -- mondja Bilbó. -- Nálunk nem került szóba." end
  if about == "question" then return "-- Bárcsak tudnám! -- mondja Bilbó. -- Engem is csak hoztak." end
  if about == "refer" then
    return "-- Ebben én nem vagyok járatos -- sóhajtja Bilbó. -- Talán ha {1:acc:name} kérdeznéd, szépen."
  end
  if about == "done" then return "-- Azon szerencsére túl vagyunk -- mondja Bilbó. -- Még most is remeg a térdem." end
  if about == "now" then return on_this_chapter() end
end
