import { sentences } from "babo/story";

export const switch_on = sentences({
  usages: [{ verbs: "switch+on turn+on power+on power+up start+up activate start", thing: "acc", tool: "with?" }],
});

export const switch_off = sentences({
  usages: [
    { verbs: "switch+off turn+off power+off power+down shut+off shut+down deactivate", thing: "acc", tool: "with?" },
  ],
});

export const toggle = sentences({ usages: [{ verbs: "switch toggle", thing: "acc" }] });

export const buy = sentences({ usages: [{ verbs: "buy purchase", thing: "acc", target: "from off?" }] });

export const sell = sentences({ usages: [{ verbs: "sell pawn", thing: "acc", target: "to dat?" }] });

export const pay = sentences({
  usages: [
    { verbs: "pay pay+up spend", thing: "acc for?", target: "to dat?", tool: "with?" },
    { verbs: "pay", thing: "for", target: "acc" },
    { verbs: "pay", number: "acc", target: "to dat?" },
    { verbs: "bribe", thing: "with?", target: "acc" },
  ],
});

export const ask_price = sentences({
  usages: [{ verbs: "price +how_much_is +how_much_are +how_much_for +how_much", thing: "acc" }],
});

export const drive = sentences({
  usages: [
    {
      verbs: "drive ride steer pilot gallop cycle pedal",
      thing: "acc on?",
      target: "to toward?",
      direction: "optional",
    },
  ],
});

export const lower = sentences({
  usages: [
    { verbs: "lower let+down pay+out", thing: "acc", target: "in to down through over?", direction: "optional" },
  ],
});
