import { sentences } from "babo/story";

export const go_on = sentences({
  usages: [
    {
      verbs: `tovább+ továbbmegy továbbindul továbbhalad indul elindul indulás+ gyerünk+ előre+ előremegy fut szalad rohan siet továbbfut folytat
        útnak+indul útra+kel továbbsétál továbblopakodik továbboson továbbmászik továbbkúszik továbbszalad továbbrohan
        továbbgyalogol továbbmenetel továbbáll előrelép előrehalad előrekúszik előreoson előrelopózik előremászik menekül elmenekül elfut elszalad megindul halad átmegy átsétál átkel nekivág`,
    },
  ],
});

export const fetch = sentences({
  usages: [
    { verbs: "idehoz odahoz behoz felhoz visszahoz előhoz", thing: "acc" },
    {
      verbs: "megy elmegy fut elfut szalad elszalad indul visszamegy átmegy bemegy kimegy lemegy felmegy elugrik",
      thing: "cau",
    },
  ],
});

export const fetch_from = sentences({
  usages: [{ verbs: "hoz elhoz idehoz behoz felhoz lehoz kihoz", thing: "acc", target: "ela del" }],
});

export const carry_to = sentences({
  usages: [
    {
      verbs: "visz elvisz odavisz átvisz visszavisz felvisz levisz kivisz szállít juttat eljuttat",
      thing: "acc",
      target: "dat",
    },
    {
      verbs: "visz elvisz átvisz visszavisz felvisz levisz kivisz szállít juttat eljuttat kísér elkísér vezet elvezet",
      thing: "acc",
      target: "to",
    },
  ],
});

export const lead = sentences({ usages: [{ verbs: "vezet elvezet odavezet kalauzol", thing: "to" }] });

export const call = sentences({ usages: [{ verbs: "hív idehív odahív visszahív hívogat szólongat", thing: "acc" }] });

export const try_key = sentences({
  usages: [{ verbs: "zárba+dug zárba+tesz zárba+illeszt zárba+próbál kulcslyukba+dug", thing: "acc" }],
});
