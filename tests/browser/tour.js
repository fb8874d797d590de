// Every page of the demo, for the screenshots and the checks that hold on all of them.

export async function tour(server) {
  const { tournaments } = await server.api("/tournaments");
  const path = (name) => `/t/${tournaments.find((event) => event.name.includes(name)).id}`;
  const [playing, large, fresh, finished] = ["Friday", "Modern", "Sunday", "league night"].map(path);
  return {
    events: "/",
    "sign-in": "/sign-in",
    new: "/new",
    import: "/new?import=sheet",
    copy: `/new?copy=${playing.slice(3)}`,
    missing: "/t/nothing",
    "desk-registration": `${fresh}/desk`,
    desk: `${playing}/desk`,
    "desk-entry": `${playing}/desk?table=2`,
    "desk-entry-games": `${large}/desk?table=2`,
    "desk-correction": `${playing}/desk?table=5&done=3`,
    "desk-closed": `${finished}/desk`,
    players: `${playing}/desk/players`,
    history: `${playing}/desk/history`,
    settings: `${fresh}/desk/settings`,
    entered: fresh,
    pairings: playing,
    "pairings-by-name": `${playing}?by=name`,
    search: `${playing}?q=lukasz`,
    standings: `${large}/standings`,
    player: `${playing}/players/12`,
    rules: `${finished}/about`,
  };
}
