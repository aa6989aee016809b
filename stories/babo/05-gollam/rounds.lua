-- Gollam grows hungry over a riddle. Outside, a goblin carries water, and the sun goes down.

dwarves_were_hunted = false

local GOLLAM_LUNGES = 9
local DUSK = 60
local AT_SPRING = 1
local AT_GATE = 2

function whet_appetite()
  if location(bilbo) ~= black_lake_shore or not riddle_is_open() then return end
  local hunger = press(gollam, 1)
  if hunger == 2 then
    tell_to(
      bilbo, "{cycle|Gollam kikap a vízből egy halat, és úgy eszi meg, hogy közben téged néz.|Gollam a csónak peremén "
        .. "számolgatja az ujjait. Aztán a tieidet.|-- Puha, puha -- dúdolja Gollam.|Gollam egy szálkával piszkálja a "
        .. "fogát. Helyet csinál.|Korog valami a csónakban. -- Nem mi voltunk -- mondja Gollam.}"
    )
  elseif hunger == 5 then
    tell_to(
      bilbo, "{cycle|A két szem egy evezőcsapással közelebb van, pedig csobbanást nem hallottál.|Gollam lassan "
        .. "oldalaz, a tőr fényének a szélén.|A csónak orra megkoccan a parton, közelebb, mint gondoltad.|Gollam a "
        .. "hüvelykjével méregeti, hol vagy a legvastagabb.}"
    )
  elseif hunger == 7 then
    tell_to(
      bilbo, "{cycle|-- Sokáig gondolkodik, kincsecském. Talán már nem is kell neki a feje.|Hideg ujj ér a bokádhoz, "
        .. "és visszahúzódik.|Gollam összehúzza magát, mint a béka ugrás előtt.}"
    )
  elseif hunger == GOLLAM_LUNGES then
    gollam.pressure = nil
    tell_to(
      bilbo, "{cycle|Gollam ugrik. A tőr hegye állítja meg, de a mellényed fele a markában marad, te pedig a kongó "
        .. "teremig futsz. -- Csak tréfáltunk! -- szól utánad. -- Jöjjön vissza, ha tudja!|Gollam megint nekilódul, és "
        .. "a tőr megint közétek kerül. A kongó teremben kapsz újra levegőt. -- Várjuk ám vissza! -- sziszegi a sötét.}"
    )
    transport(bilbo, echo_vault)
  end
end

local function carry_water()
  local stop = next_stop(water_carrier, 4)
  if goblin_back_door.is_ajar then
    goblin_back_door.is_ajar = nil
    unset(goblin_back_door, "open")
    tell_in(
      goblin_guardroom, "{cycle|A vízhordó bevonszolja a vödröt, és a retesz a helyére csattan.|A vödör bent van, a "
        .. "kapu becsapódik.|A vízhordó átbukik a küszöbön, és az őr rácsukja a kaput.|Egy utolsó loccsanás, és "
        .. "csattan a retesz.|A napcsík elvékonyodik: a kapu megint zárva.}"
    )
  end
  if stop == AT_SPRING then
    tell_in(
      goblin_guardroom, "{cycle|A vízhordót kilökik a kapun, és rögtön bereteszelnek mögötte.|A vízhordó megint "
        .. "kimegy. Mire moccannál, zárva a kapu.|A vízhordó a fejére húzza a zsákot, és kisurran. A retesz gyorsabb "
        .. "nálad.|-- Vizet! -- ordít az őr. A kapu egy pillanatra nyílik, egy rúgás erejéig.|Az üres vödör kifelé "
        .. "indul, alatta a vízhordóval. Kapu nyílik, kapu csukódik.}"
    )
    tell_in(
      larch_spring, "{cycle|Nyugatról vízhordó kobold botorkál elő, a nap ellen zsákkal a fején. A fák mögé lapultok.|"
        .. "A vízhordó megint itt van, és prüszkölve merít.|Csörög a vödör: jön a vízhordó.|A vízhordó a forráshoz ér, "
        .. "és nekimegy ugyanannak a fának.|Szitkozódás nyugatról: a vízhordó megint fordul egyet.}"
    )
    tell_in(eastern_slope, "{cycle|Észak felől vödör csörren.|A vörösfenyők közül prüszkölés hallik.|Északon valaki "
      .. "vizet mer, és szidja a napot.|A forrás felől megint nyikorog az a vödör.|Szajkó rikolt északon: jár valaki a "
      .. "forrásnál.}")
  elseif stop == AT_GATE then
    tell_in(
      larch_spring, "{cycle|A vízhordó elcammog nyugatnak. A sárban friss nyomok maradnak utána.|A vízhordó locsogva "
        .. "eltűnik a sziklák között.|A vízhordó elindul a teli vödörrel. A fele a sárban marad.|A vödör nyikorgása "
        .. "elhal nyugat felé.|A vízhordó visszaballag a sziklák közé, a saját nyomában.}"
    )
    tell_in(
      back_gate_outside, "{cycle|A kőtömb mögül lesitek, ahogy a vízhordó megdöngeti a kaput. Kinyitják neki.|A "
        .. "vízhordó megint dörömböl, és megint beengedik.|A vízhordó a vödörrel veri a kaput. Odabent megmozdul a "
        .. "retesz.|Három ütés a fényes folton, és a kapu beereszti a vízhordót.|-- Ki az? -- Ki volna? -- mondja a "
        .. "vízhordó, és már nyílik is a kapu.}"
    )
    if location(bilbo) == goblin_guardroom and not is(goblin_back_door, "open") then
      set(goblin_back_door, "open")
      goblin_back_door.is_ajar = true
      tell_to(
        bilbo, "{cycle|Kopognak. Az őr résnyire nyitja a kaput, és a vízhordó bajlódni kezd a küszöbön a teli "
          .. "vödörrel.|Megint kopognak. A kapu résnyire nyílik, a vödör megakad benne.|Dörömbölnek. Az őr "
          .. "lekászálódik a reteszről, és a résen betűz a nap.|A kapu megint résnyire áll: a vízhordó a küszöbön "
          .. "kapkod levegő után.|Kívülről kopognak, ahogy a tábla kívánja. A kapu kinyílik, és egy darabig úgy is "
          .. "marad.}"
      )
    end
  end
end

local function lower_sun()
  local hour = press(eastern_slope, 1)
  if hour == 20 or hour == 50 then
    for hero in heroes() do
      if hero ~= bilbo then
        tell_to(
          hero, hour == 20 and "A hegy árnyéka elindul lefelé a lejtőn. -- Sötétedés után kijönnek -- mondja "
            .. "Gandalf." or "A nap már csak a fák hegyét éri. A hegyben dobolni kezdenek."
        )
      end
    end
  elseif hour == DUSK then
    eastern_slope.pressure, dwarves_were_hunted = nil, true
    tell_to(bilbo, "Valahol fölötted sok láb dobog kifelé, és sokára vissza. Odakint elmúlt egy éjszaka.")
    for hero in heroes() do
      if hero ~= bilbo then
        tell_to(
          hero, "Lemegy a nap, és a hegyből kirajzanak a koboldok. Reggelig egy borzlyukban kuporogtok, "
            .. "egymás hegyén-hátán. Hajnalban a lejtőn számol meg benneteket Gandalf. Még mindig tizenhárom."
        )
        transport(hero, eastern_slope)
      end
    end
    move(gandalf, eastern_slope)
  end
end

BEATS[5] = function()
  whet_appetite()
  carry_water()
  lower_sun()
end

before(water_carrier, function()
  if action() == "examine" or action() == "watch" then return handled(text_of(water_carrier)) end
  if action() == "follow" then
    return find_water_path("Fától fáig osontok a vízhordó útján. Nyugatra, két szikla között ösvény bújik meg.")
      or refuse("A vízhordó útját már ismeritek: a forrás és a nyugati kapu között jár.")
  end
  return refuse("-- Hagyjátok -- súgja Gandalf. -- Ha nem ér vissza, keresni kezdik.")
end)
