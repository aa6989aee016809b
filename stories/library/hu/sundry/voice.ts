import { sentences } from "babo/story";

export const whistle = sentences({
  usages: [{ verbs: "fütyül füttyent sípol elfütyül odafüttyent", thing: "dat sub?" }],
});

export const scream = sentences({ usages: [{ verbs: "sikít sikolt visít felsikolt", thing: "dat sub?" }] });

export const make_noise = sentences({
  usages: [
    { verbs: "zajong lármázik csörömpöl csörög zörög dobol zajt+csap lármát+csap zajt+csinál", thing: "dat sub ins?" },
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
  usages: [{ verbs: "zenél muzsikál hegedül furulyázik zongorázik gitározik kürtöl", thing: "dat?" }],
});

export const recite = sentences({ usages: [{ verbs: "szaval rímel verset+mond", thing: "dat?" }] });

export const laugh = sentences({ usages: [{ verbs: "nevet kacag röhög kuncog felnevet", thing: "sup sub?" }] });

export const weep = sentences({ usages: [{ verbs: "sír zokog gyászol könnyezik szipog szomorkodik" }] });

export const sigh = sentences({ usages: [{ verbs: "sóhajt felsóhajt" }] });

export const groan = sentences({ usages: [{ verbs: "nyög jajgat" }] });

export const grumble = sentences({
  usages: [{ verbs: "morog dörmög zsörtölődik panaszkodik nyafog duzzog", thing: "dat sub?" }],
});

export const swear = sentences({
  usages: [
    {
      verbs: `káromkodik szitkozódik francba+ fenébe+ basszus+ bassza+ baszd+ bazmeg+ bazdmeg+ picsába+ kurva+ szar+`,
      thing: "dat sub?",
    },
  ],
});

export const mumble = sentences({ usages: [{ verbs: "motyog dadog mormol hümmög" }] });

export const cough = sentences({ usages: [{ verbs: "köhög köhint krákog" }] });

export const sneeze = sentences({ usages: [{ verbs: "tüsszent hapci+" }] });

export const yawn = sentences({ usages: [{ verbs: "ásít unatkozik" }] });

export const burp = sentences({ usages: [{ verbs: "böfög fingik" }] });

export const snore = sentences({ usages: [{ verbs: "horkol szuszog" }] });

export const call_like_animal = sentences({
  usages: [
    { verbs: "ugat nyávog bőg röfög kukorékol huhog károg vonyít dorombol sziszeg csipog vicsorog", thing: "dat sub?" },
  ],
});

export const cheer = sentences({ usages: [{ verbs: "éljenez ujjong ünnepel szurkol hurrá+", thing: "dat?" }] });

export const clap = sentences({ usages: [{ verbs: "tapsol megtapsol", thing: "dat acc?" }] });

export const snap_fingers = sentences({ usages: [{ verbs: "csettint" }] });

export const breathe = sentences({ usages: [{ verbs: "lélegzik liheg szusszan levegőt+vesz lélegzetet+vesz" }] });
