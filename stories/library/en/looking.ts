import { sentences, synonyms } from "babo/story";

const LOOKING = "look glance peer peek";

export const look = sentences({
  usages: [
    {
      verbs: "look see see+what_is describe +where_am_i +where_are_we +what_is_here +who_is_here +who_else_is_here",
    },
    { verbs: "+what_do_i_see +what_can_i_see +what_is_in_here +what_is_around +what_is_this_place" },
    {
      verbs: "look+around look+about glance+around explore survey",
      thing: "acc place?",
    },
  ],
});

export const look_toward = sentences({
  usages: [{ verbs: "look glance gaze stare peer peek examine face", direction: "required" }],
});

export const inventory = sentences({
  usages: [
    {
      verbs: `+inventory +i +inv +invent +items +belongings +possessions +my_inventory take+inventory check+inventory
        show+inventory open+inventory list+inventory look+inventory examine+inventory see+inventory view+inventory
        +what_am_i_carrying +what_am_i_holding +what_am_i_wearing +what_do_i_have +what_have_i_got +what_items_do_i_have
        check+my_inventory open+my_inventory show+my_inventory +show_me_my_inventory list+items`,
    },
  ],
});

export const list_ways = sentences({
  usages: [
    {
      verbs: `+exits +directions +dirs +ways list+exits show+exits check+exits +where_can_i_go +where_can_we_go
        +which_way +which_way_can_i_go +what_are_the_exits +where_is_the_exit +where_is_the_way_out
        find+a_way_out find+the_way_out look+for_a_way_out search+for_a_way_out`,
    },
    // Alone, these would ask for whatever a story lets one go for or walk across.
    { verbs: "+go +walk +run" },
    // There is no left or right, so the answer is the ways that there are.
    { verbs: "+left +right go+left go+right turn+left turn+right walk+left walk+right look+left look+right" },
  ],
});

export const where = sentences({
  usages: [{ verbs: "+where_is +where_are +where +who_has +where_can_i_find +where_did_i_leave", thing: "acc" }],
});

export const examine = sentences({
  usages: [
    {
      verbs: `examine inspect check study describe view see observe notice scan scrutinise investigate analyse look
        check+out look+over +what_is +what_are +who_is +who_are`,
      thing: "acc",
    },
    // With its preposition for a particle, "look at" alone is asked about, and is not taken for "look".
    { verbs: `${LOOKING} examine look+at`, thing: "at" },
  ],
});

export const search = sentences({
  usages: [
    { verbs: "search frisk ransack rifle comb loot", thing: "acc" },
    { verbs: "search search+around rummage rummage+around feel+around poke+around grope", thing: "place through?" },
    { verbs: `${LOOKING} gaze stare see check examine reach feel`, thing: "in on through out between" },
    { verbs: "+what_is +who_is see+what_is check+what_is look+what_is", thing: "in on" },
  ],
});

export const look_under = sentences({
  usages: [
    {
      verbs: `${LOOKING} see check examine reach feel +what_is see+what_is check+what_is look+under`,
      thing: "under behind",
    },
  ],
});

export const read = sentences({
  usages: [
    { verbs: "read read+out peruse skim decipher browse consult translate", thing: "acc" },
    { verbs: "read", thing: "in acc", target: "about" },
    { verbs: "read leaf flip thumb", thing: "through from" },
  ],
});

export const listen = sentences({
  usages: [{ verbs: "listen hear eavesdrop listen+in +what_do_i_hear +what_can_i_hear", thing: "to acc for place?" }],
});

export const smell = sentences({ usages: [{ verbs: "smell sniff sniff+around", thing: "acc at?" }] });

export const touch = sentences({
  usages: [{ verbs: "touch feel handle finger", thing: "acc at", tool: "with?" }],
});

export const taste = sentences({ usages: [{ verbs: "taste sample savour", thing: "acc" }] });

export const think = sentences({ usages: [{ verbs: "think" }] });

// A synonym is tried first. Otherwise "examine" alone would ask which way.
export const ways_to_examine = synonyms({ action: "examine", usages: [{ verbs: "examine", thing: "acc" }] });
