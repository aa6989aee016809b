import { sentences } from "babo/story";

export const open = sentences({
  usages: [
    {
      verbs: `open open+up unlock unbolt unlatch unbar unseal unwrap uncork unzip unbutton push+open pull+open swing+open
        throw+open slide+open`,
      thing: "acc",
      tool: "with?",
    },
  ],
});

export const close = sentences({
  usages: [{ verbs: "close shut close+up slam slam+shut push+shut pull+shut push+closed seal", thing: "acc" }],
});

export const lock = sentences({ usages: [{ verbs: "lock lock+up bolt latch relock", thing: "acc", tool: "with?" }] });

export const knock = sentences({
  usages: [
    { verbs: "knock rap", thing: "on at acc?", tool: "with?" },
    { verbs: "tap bang pound hammer", thing: "on at acc", tool: "with?" },
  ],
});

export const light = sentences({
  usages: [
    {
      verbs: "light light+up relight ignite kindle burn set+alight set+on_fire +set_fire_to",
      thing: "acc",
      tool: "with?",
      target: "from in?",
    },
  ],
});

export const extinguish = sentences({
  usages: [
    {
      verbs: "extinguish put+out blow+out snuff snuff+out douse quench smother stamp+out turn+out",
      thing: "acc",
      tool: "with?",
    },
  ],
});

export const push = sentences({
  usages: [
    {
      verbs: `push move shove shift slide budge push+away push+aside push+back move+aside
        move+away shove+aside`,
      thing: "acc",
      target: "goal way up down off out?",
      tool: "with?",
      direction: "optional",
    },
    { verbs: "push", thing: "on against at" },
  ],
});

export const pull = sentences({
  usages: [
    {
      verbs: "pull drag tug yank haul tow draw pull+off pull+away pull+back pull+aside draw+back reel+in",
      thing: "acc",
      target: "source goal?",
      tool: "with?",
      direction: "optional",
    },
    { verbs: "pull tug yank", thing: "on at" },
  ],
});

export const turn = sentences({
  usages: [
    {
      verbs: "turn rotate twist spin screw unscrew wind wind+up crank turn+around",
      thing: "acc",
      target: "in?",
    },
  ],
});

export const shake = sentences({
  usages: [{ verbs: "shake rattle wobble rock", thing: "acc" }],
});

export const rub = sentences({
  usages: [
    {
      verbs: "rub polish wipe clean shine buff brush wipe+off wipe+down dust+off",
      thing: "acc",
      tool: "with?",
    },
  ],
});

export const blow = sentences({ usages: [{ verbs: "blow puff", thing: "acc on in at through" }] });

export const tie = sentences({
  usages: [
    {
      verbs: "tie tie+up tie+down tie+together fasten attach bind knot lash secure hitch tether loop",
      thing: "acc",
      target: "to on around?",
      tool: "with?",
    },
  ],
});

export const untie = sentences({
  usages: [
    {
      verbs: "untie unfasten unbind unknot unlace detach loosen undo unhitch untangle",
      thing: "acc",
      target: "source?",
    },
  ],
});

export const cut = sentences({
  usages: [
    {
      verbs: `cut slice chop carve slash saw hack sever snip slit prune trim cut+off cut+down cut+up cut+open cut+loose
        chop+down chop+up chop+off`,
      thing: "acc through at in",
      target: "source?",
      tool: "with?",
    },
  ],
});

export const smash = sentences({
  usages: [
    {
      verbs: `break smash destroy shatter crack crush wreck demolish snap bash bust split break+open break+down
        break+up break+off break+apart smash+open smash+up kick+down kick+in kick+open tear+down`,
      thing: "acc",
      tool: "with?",
    },
    { verbs: "break smash", thing: "in through", tool: "with?" },
  ],
});

export const dig = sentences({
  usages: [
    { verbs: "dig dig+up dig+out excavate burrow tunnel unearth", thing: "acc place through for?", tool: "with?" },
  ],
});

export const use = sentences({
  usages: [
    {
      verbs: "use try apply employ utilise operate try+out test",
      thing: "acc",
      target: "on with in to at against?",
    },
  ],
});
