import { sentences } from "babo/story";

export const whistle = sentences({
  usages: [{ verbs: "fütyül füttyent sípol elfütyül odafüttyent fütyörészik", thing: "dat sub?" }],
});

export const scream = sentences({
  usages: [{ verbs: "sikít sikolt visít felsikolt sivít rikácsol sikoltozik", thing: "dat sub?" }],
});

export const make_noise = sentences({
  usages: [
    {
      verbs: `zajong lármázik csörömpöl csörög zörög dobol zajt+csap lármát+csap zajt+csinál dübörög ricsajozik
        kolompol`,
      thing: "dat sub ins?",
    },
  ],
});

export const call_for_help = sentences({
  usages: [
    {
      verbs: `segítségért+kiált segítségért+kiabál segítségért+ordít segítséget+kiált segítséget+hív segítséget+kér
        riadót+fúj`,
    },
  ],
});

export const hum = sentences({ usages: [{ verbs: "dúdol dudorászik zümmög eldúdol", thing: "dat?" }] });

export const play_music = sentences({
  usages: [
    {
      verbs: "zenél muzsikál hegedül furulyázik zongorázik gitározik kürtöl trombitál dudál hárfázik citerázik",
      thing: "dat?",
    },
  ],
});

export const recite = sentences({
  usages: [{ verbs: "szaval rímel verset+mond versel skandál kántál", thing: "dat?" }],
});

export const laugh = sentences({
  usages: [{ verbs: "nevet kacag röhög kuncog felnevet vihog kacarászik derül hahotázik", thing: "sup sub?" }],
});

export const weep = sentences({
  usages: [{ verbs: "sír zokog gyászol könnyezik szipog szomorkodik pityereg búsul kesereg bánkódik" }],
});

export const sigh = sentences({ usages: [{ verbs: "sóhajt felsóhajt sóhajtozik" }] });

export const groan = sentences({ usages: [{ verbs: "nyög jajgat nyöszörög nyögdécsel hörög jajong" }] });

export const grumble = sentences({
  usages: [
    {
      verbs: "morog dörmög zsörtölődik panaszkodik nyafog duzzog siránkozik dohog zúgolódik nyavalyog",
      thing: "dat sub?",
    },
  ],
});

export const swear = sentences({
  usages: [
    {
      verbs: `káromkodik szitkozódik francba+ fenébe+ basszus+ bassza+ baszd+ bazmeg+ bazdmeg+ picsába+ kurva+ szar+
        átkozódik`,
      thing: "dat sub?",
    },
  ],
});

export const mumble = sentences({ usages: [{ verbs: "motyog dadog mormol hümmög hebeg hadar dünnyög makog gagyog" }] });

export const cough = sentences({ usages: [{ verbs: "köhög köhint krákog köhécsel harákol" }] });

export const sneeze = sentences({ usages: [{ verbs: "tüsszent hapci+ prüszköl tüsszög" }] });

export const yawn = sentences({ usages: [{ verbs: "ásít unatkozik ásítozik" }] });

export const burp = sentences({ usages: [{ verbs: "böfög fingik böffent csuklik szellent" }] });

export const snore = sentences({ usages: [{ verbs: "horkol szuszog hortyog" }] });

export const call_like_animal = sentences({
  usages: [
    {
      verbs: `ugat nyávog bőg röfög kukorékol huhog károg vonyít dorombol sziszeg csipog vicsorog béget brekeg
        nyerít hápog csiripel kotkodácsol mekeg cincog gágog`,
      thing: "dat sub?",
    },
  ],
});

export const cheer = sentences({
  usages: [{ verbs: "éljenez ujjong ünnepel szurkol hurrá+ hurrázik drukkol örvendezik", thing: "dat?" }],
});

export const clap = sentences({ usages: [{ verbs: "tapsol megtapsol tapsikol", thing: "dat acc?" }] });

export const snap_fingers = sentences({ usages: [{ verbs: "csettint csettintget" }] });

export const breathe = sentences({
  usages: [{ verbs: "lélegzik liheg szusszan levegőt+vesz lélegzetet+vesz lélegez zihál fújtat belélegez" }],
});

export const make_speech = sentences({
  usages: [{ verbs: "szónokol prédikál beszédet+mond beszédet+tart", thing: "dat?" }],
});
