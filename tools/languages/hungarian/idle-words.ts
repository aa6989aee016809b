// Words that change nothing in a command. A question word is never among them, since it makes a sentence a question.

/** Comparatives and most adverbs of manner are known by these, so only the others are listed. A noun in -án or -ben has none of them. */
export const MANNER_ENDINGS: readonly string[] =
  `san tan dan zan ran lan nyan gyan van ian óan úan oan esen ösen ősen űsen ően űen ien
  etten ötten lten dten zten ékenyen íven lanul lenül ánul énül sabban sebben óbban őbben tabban tebben labban lebben nabban nebben
  abb ebb obb óbb őbb bbik ilag ileg ólag őleg kor ként képp képpen stul stül szerte tva tve dva dve lva lve rva rve zva zve gva gve pva pve nva nve sva sve jva
  jve kva kve bva`.split(/\s+/);

const TIME = `akkoriban állandóan általában azelőtt azonnal azóta bármikor eddig eddigre egyből egyelőre egyfolytában egykor egyre éjjel
  éjszaka ekkor eleinte előre először előzőleg épp éppen estére este estig folyton gyakran hajnalban hajnalig hamar hamarabb hamarosan
  hamarjában hirtelen holnap holnapig holnapra idáig időben időnként idővel ilyenkor imént ismételten jelenleg korábban korán közben
  későn legalább legelőször legközelebb legutóbb ma manapság máris máskor másnap másodszor másodjára harmadszor elsőként elsőre egyszerre
  mihamarabb mielőbb mindig mindjárt mostanában mostanra mostantól mostmár múltkor naponta nappal néha nemrég nemsokára nyomban olykor
  örökké örökre rég régebben régen reggel reggelig délben délután délelőtt régóta ritkán rögvest soha sohasem sokáig sose sosem
  tegnap tüstént utoljára utólag valaha valamikor végleg végre-valahára menten iziben addig addigra ezúttal egyúttal egyben ezalatt
  azalatt eközben ezentúl továbbra utána percig percre pillanatig pillanatra ideig időre darabig óráig
  éjszakára éjjelre reggelre hajnalra napnyugtáig napkeltéig alkonyatig sötétedésig perc pillanat múlva óta során kicsikét sokat keveset eleget többet többé`;

const PLACE = `alul amott arrafelé arrébb bárhol bárhová bárhova belül belülről benn bent bentről errefelé felül felülről fenn fent fönt
  fönn fentről feljebb följebb lejjebb beljebb kijjebb odébb hátrébb előrébb közelebb távolabb messzebb messzebbre hátul hátulról elöl
  elölről oldalt oldalról oldalra középen középre idebent idefent idekint idelent innét onnét itthon otthon jobbra balra kinn kint
  kintről kívülről körben körös-körül közel közelről közelben lenn lent lentről alulról másfelé máshol máshová máshova messze messzire
  messziről távolban mélyebbre magasabbra mindenfelé mindenhol mindenütt mindenhová odaát odabent odafent odakint odalent sehol sehova sehová szemben távol távolról
  túl túlra ugyanide ugyanoda ugyanitt ugyanott valahol valahonnan valahová valahova valamerre bármerre akárhová egyenesen magasra mélyre
  erre arra hazafelé visszafelé útközben vissza előre hátra haza végig körbe félre helyére helyben fel-le le-fel föl-le ide-oda jobbra-balra körbe-körbe ki-be itt-ott erre-arra oda-vissza`;

const MANNER = `akárhogy alig amúgy bárhogy bátran bölcsen búsan csúnyán durván egyedül egyenként egyesével kettesével hármasával párosával libasorban sorjában egymás egyszerűen együtt élesen
  erővel erőből erőmből erődből fürgén finoman furcsán gondosan gyalog gyengén gyengéden gyöngéden gyorsabban hanyatt hason hasmánt háttal
  helyesen hiába higgadtan jókedvűen kedvesen keményen kézzel kézen könnyedén könnyen közösen külön külön-külön lábujjhegyen lágyan
  lassabban lassacskán lassanként lazán magabiztosan máshogy másképp mélyen mélyebben merészen mohón négykézláb nehezen némán nyugton
  okosan óvatosabban örömmel pontosan ravaszul remekül rendesen rosszul röviden sebesen sebtében serényen sietve simán sorban sorra
  sután szabadon szaporán szelíden szépecskén szigorúan szívesen szorosan tempósan tisztán titokban türelmesen udvariasan ugyanígy
  ugyanúgy ügyesen vadul vakon valahogy valahogyan véletlenül vidáman vígan zajtalanul hangtalanul észrevétlenül suttyomban csendben
  csöndben nesztelenül halkabban hangosabban bátrabban alaposabban figyelmesen hevesen dühösen mérgesen büszkén boldogan szomorúan
  őszintén komolyan nyíltan bambán lustán lomhán álmosan éberen ébren józanul részegen vitézül derekasan istenigazából tüzetesen
  szemtől-szembe kettesben ketten hárman négyen mindketten mindhárman mindannyian valamennyien együttesen egyaránt újonnan frissen
  melegen hidegen szárazon nyersen üresen félig félúton egészben részben apránként gyorsba izomból rendben szépen-lassan nagyot jót mélyet hosszút
  kortyot falatot darabot lépést lépésben erősen puszta teljes`;

const DEGREE = `annyi annyit ennyi ennyit annyira egyáltalán elég eléggé ennyire igazán igencsak jócskán jóval kevésbé kissé körülbelül leginkább legfeljebb legalábbis
  majdnem meglehetősen nagyjából némileg olyan ilyen pont rendkívül roppant sokkal szinte szörnyen túlságosan tök totál viszonylag
  borzasztóan alaposabb kb kábé csupán csakis kizárólag mindössze pusztán éppenséggel különösen főleg főként szintén ugyancsak ráadásul
  méghozzá sőt is-is némi kevéske picike pici kicsikét picikét`;

const ATTITUDE = `ám ámde akár amúgy azért bizony bizonyára biztos biztosan csakhogy csakugyan egyébként elvégre esetleg feltétlenül
  gyakorlatilag hadd hiszen igazából illetőleg jó jobb különben mármint mellesleg mindenesetre mindenképp mindenképpen mindegy muszáj
  kéne szabad érdemes ideje hajlandó képes netán nos nosza nyilván oké ok persze például remélhetőleg sajnos szerencsére szerintem
  szóval talán tán tehát természetesen tényleg tulajdonképpen ugyan ugyanis úgyis úgyhogy úgysem valóban valójában valószínűleg viszont
  azonban ellenben ezért emiatt eszerint mégiscsak csak-csak légyszike lécci léci lécives légyszives pls plíz please tessék
  szíveskedj szíveskedjen könyörgöm kérjük kérünk rajta gyerünk hajrá uzsgyi nyomás hopp hoppá hé hej hékás nohát nahát na-na naszóval
  ó óh oh ah áh ej ejnye jaj juj hű hú húha huh hm hmm ööö öö izé aha ja nesze íme lám nocsak figyelj figyu basszus francba fenébe
  barátom haver komám öregem uram pajtás kedvesem drágám semmit semmi senkit valakit valaki valamivel valamire valamibe valamiből
  valakinek valakivel valakitől valamiről valamit bármit akármit mást más bármi akármi bárki akárki senki semmivel semmire semmiből
  senkinek senkivel bármire bármivel bárkinek valakire valamiben valamiért ilyet olyat ilyesmit olyasmit effélét egymással egymásnak
  egymáshoz egymásra egymástól nélkülem nélküled nélküle nélkülünk nélkülük miattam miattad miatta miattunk helyettem helyetted
  helyette helyettünk számomra számodra számunkra szerinted szerinte vagyis azaz minél mégsem nemcsak nemde oly tuti abszolút
  esetben módon ellenére alapján cserébe ingyen kölcsön ajándékba emlékbe próbaképp viccből unalomból kíváncsiságból szívből
  asszem eggyel idén tavaly ezelőtt bőven sokan többen uraim hölgyeim fiam gyerekek édesem asszonyom`;

/** Adjectives that say what the player thinks of a thing, and so tell none from another. */
const VAGUE = `e eme ama ezen azon ugyanaz ugyanez saját egész bizonyos előbbi előző említett közeli legközelebbi itteni ottani másféle
  hülye átkozott nyavalyás rohadt fránya vacak istenverte drága szegény szép mindenféle különböző egyéb megfelelő valamiféle egyfajta
  furcsa fura különös különleges érdekes gyanús titokzatos rejtélyes ismeretlen ismerős szokatlan gyönyörű csodás csodálatos pompás
  remek nagyszerű klassz aranyos cuki helyes bájos kedvenc derék tisztelt jóságos becses hűséges ronda csúnya undorító büdös mocskos
  szörnyű rémes rettenetes borzalmas borzasztó ijesztő félelmetes veszélyes gonosz aljas ostoba buta idióta lusta nyomorult
  szerencsétlen unalmas idegesítő finom ízletes fincsi étvágygerjesztő kényelmes hasznos fontos értékes szükséges felesleges fölösleges
  alkalmas rendes igazi valódi egyszerű sima közönséges híres legjobb legszebb mostani iménti korábbi szokásos színű számú nevű tárgyat holmit dolgot cuccot alapos gyors rövidke
  legfelső legalsó legszélső legnagyobb legkisebb legmagasabb szemközti túlsó innenső távoli hatalmas óriási apró vén magas`;

export const IDLE_WORDS: string = [TIME, PLACE, MANNER, DEGREE, ATTITUDE, VAGUE].join(" ");

/** They open a clause that says why, when or which, and gives no command. */
export const TAIL_WORDS = `amikor mikorra amint mihelyt mielőtt miután miközben mialatt mióta amióta ameddig míg mígnem amíg
  nehogy hátha hacsak hogyha amennyiben feltéve mintha mint ahogy ahogyan amennyire amilyen ahol ahová ahova ahonnan amerre
  aki akit akinek akivel akitől akik akiket amik amiket amin amire amiben amibe amiből amivel amiről amihez amitől aminek amiért
  amely amelyet amelyik amelyiket amelyen amelyben amelyek mely melyet mivelhogy minthogy merthogy habár noha holott anélkül ahelyett`;
