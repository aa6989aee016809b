import { sentences } from "babo/story";

const WALKING = `go walk run head move travel proceed continue hurry rush dash race sprint jog march stroll wander hike step
  sneak creep crawl tiptoe slip flee escape advance journey venture stride`;
const WALKING_ON = `go+on walk+on move+on carry+on press+on head+off set+off set+out go+over walk+over go+back walk+back
  run+back head+back run+away run+off return +keep_going make+my_way make+your_way`;

export const go_back = sentences({
  usages: [
    {
      verbs: "+back go+back walk+back run+back head+back turn+back step+back return retreat backtrack go+the_other_way",
    },
  ],
});

export const come = sentences({
  usages: [{ verbs: "come come+back come+in come+out come+up come+down come+over come+on +come_to_me" }],
});

export const go = sentences({
  usages: [
    { verbs: "+", direction: "required" },
    { verbs: `${WALKING} ${WALKING_ON} come leave exit`, direction: "required", thing: "from?" },
  ],
});

export const step_up = sentences({ usages: [{ verbs: "sidle sidle+up", thing: "to" }] });

export const head_for = sentences({ usages: [{ verbs: "strike+out", thing: "toward" }] });

export const go_to = sentences({
  usages: [
    {
      verbs: `${WALKING} ${WALKING_ON} come +back`,
      thing: "to toward beside through across over around in on out",
      direction: "optional",
    },
    { verbs: "get", thing: "to beside across" },
    { verbs: "go+out walk+out step+out exit leave", thing: "through" },
    { verbs: "approach visit reach cross +goto", thing: "acc over" },
    { verbs: "pass", thing: "through" },
    { verbs: "head", thing: "for" },
    { verbs: "go walk run head", thing: "acc", direction: "optional" },
    // "Up the stairs", "to the garden".
    { verbs: "+", thing: "acc", direction: "required" },
    { verbs: "+", thing: "to" },
  ],
});

export const go_along = sentences({
  usages: [{ verbs: `${WALKING} edge grope feel`, thing: "along", direction: "optional" }],
});

export const find = sentences({
  usages: [
    { verbs: "find +go_and_see +go_see locate seek seek+out track+down", thing: "acc" },
    { verbs: "look search hunt look+around look+for", thing: "for" },
  ],
});

export const enter = sentences({
  usages: [
    { verbs: "enter board mount", thing: "acc in through" },
    { verbs: "get hop squeeze", thing: "in on under through" },
    { verbs: "climb clamber", thing: "in under through" },
    { verbs: "crawl", thing: "under" },
    { verbs: "get+in get+on get+back climb+in hop+in hop+on", thing: "in on" },
    { verbs: "sit sit+down take+a_seat lie lie+down", thing: "in under" },
    { verbs: "stand", thing: "in" },
  ],
});

export const sit_on = sentences({ usages: [{ verbs: "sit sit+down take+a_seat perch", thing: "on acc" }] });

export const sit_by = sentences({
  usages: [{ verbs: "sit sit+down take+a_seat lie lie+down settle settle+down", thing: "beside at before with" }],
});

export const leave = sentences({
  usages: [
    {
      verbs: "exit get+out get+off get+up get+down stand stand+up rise climb+off hop+out hop+off dismount disembark",
      thing: "source?",
    },
    { verbs: "leave depart go+away get+out_of_here" },
    { verbs: "exit leave dismount get+off vacate", thing: "acc" },
    { verbs: "get climb step go walk come crawl hop climb+out", thing: "source" },
  ],
});

export const get_off = sentences({ usages: [{ verbs: "alight", thing: "from" }] });

export const climb = sentences({
  usages: [
    {
      verbs: "climb clamber scramble climb+back",
      thing: "acc on over to in source?",
      tool: "with?",
      direction: "optional",
    },
    { verbs: "scale", thing: "acc", tool: "with?" },
    { verbs: "stand get+up", thing: "on" },
  ],
});

export const jump = sentences({
  usages: [
    { verbs: "jump leap hop skip spring vault bounce", thing: "goal way source acc?", direction: "optional" },
    { verbs: "jump+over jump+off jump+across jump+around jump+on" },
  ],
});

export const swim = sentences({
  usages: [{ verbs: "swim swim+across", thing: "goal way acc?", direction: "optional" }],
});

export const row = sentences({
  usages: [
    { verbs: "row paddle sail punt row+across row+back", thing: "goal way acc?", tool: "with?", direction: "optional" },
  ],
});

export const follow = sentences({
  usages: [
    { verbs: "follow accompany chase pursue trail track escort join", thing: "acc?", direction: "optional" },
    { verbs: "go come run walk stay stick tag+along come+along", thing: "with after" },
    { verbs: "come+along tag+along keep+up" },
  ],
});

export const stop = sentences({
  usages: [
    {
      verbs:
        "stop halt stay remain freeze stay+put stay+behind go+not move+not come+not leave+not +stand_still hold+on",
    },
    { verbs: "+stop_following follow+not", thing: "acc?" },
  ],
});

export const wait = sentences({
  usages: [{ verbs: "wait linger hang+on wait+around +do_nothing +pass_time", thing: "for until?" }],
});

export const sit = sentences({ usages: [{ verbs: "sit sit+down take+a_seat have+a_seat" }] });

export const sleep = sentences({
  usages: [{ verbs: "sleep nap doze doze+off snooze slumber +fall_asleep +go_to_bed", thing: "place?" }],
});

export const hide = sentences({ usages: [{ verbs: "hide lurk take+cover", thing: "place from?" }] });
