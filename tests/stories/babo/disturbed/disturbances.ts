// What a careless or a curious player does between two lines.

/** At `sebesség 5`. */
const GAME_SECONDS_PER_SECOND = 3;

/** Does one such thing, chosen by chance. */
export function disturb(player, dice) {
  const view = player.look();
  const hero = view.selected;
  const near = view.entities.filter(
    (other) => other.kind === "character" && other !== hero && view.room(other) === view.room(hero),
  );
  const friends = near.filter((other) => view.heroes.includes(other));
  const borne = (owner) =>
    view.entities.filter((it) => it.kind === "thing" && view.bearer(it) === owner && !it.key.endsWith("_hood"));
  const owners = [hero, ...friends].filter((owner) => borne(owner).length > 0);
  const order = (who, deed) => player.say(who === hero ? deed : `${player.name(who, "nom")}, ${deed}`);

  function partWith(deed) {
    const owner = dice.pick(owners);
    order(owner, deed(player.name(dice.pick(borne(owner)), "acc")));
  }

  function wait() {
    const seconds = dice.pick([60, 180, 600, 1500]);
    player.typed.push(`(${seconds} s)`);
    player.game.wait(seconds / GAME_SECONDS_PER_SECOND);
  }

  const wander = () => dice.pick(["é", "d", "k", "ny", "fel", "le"]);
  const anyone = () => dice.pick(view.heroes.filter((each) => view.room(each)));
  const when = (things, weight) => (things.length > 0 ? weight : 0);
  dice.oneOf(
    [2, wait],
    [when(owners, 4), () => partWith((it) => `tedd le ${it}`)],
    [when(owners, when(near, 3)), () => partWith((it) => `add oda ${it} ${player.name(dice.pick(near), "dat")}`)],
    [when(friends, 2), () => order(dice.pick(friends), "maradj itt")],
    [when(friends, 1), () => player.say("mindenki, maradj itt")],
    [when(friends, 2), () => order(dice.pick(friends), wander())],
    [2, () => player.say(wander())],
    [1, () => player.become(anyone())],
  );
}
