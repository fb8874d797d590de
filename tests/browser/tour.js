// Every page of the demo, for the screenshots and the checks that hold on all of them.

export async function tour(server) {
  const { tournaments } = await server.api("/tournaments");
  const path = (name) => `/t/${tournaments.find((event) => event.name.includes(name)).id}`;
  const [playing, large, fresh, finished] = ["Friday", "Modern", "Sunday", "Last week"].map(path);
  const [regional, trio] = ["regional", "Trio"].map(path);
  const race = path("Race");
  const { entrants } = await server.api(`/tournaments/${race.slice(3)}/entrants`);
  const { matches } = await server.api(`/tournaments/${race.slice(3)}/rounds/2`);
  const linkAt = (place) => `${race}/me/${entrants.find(({ number }) => number === matches[place].entrants[0].number).code}`;
  const api = (event, what) => server.api(`/tournaments/${event.slice(3)}/${what}`);
  const [players, { matches: tables }] = [(await api(playing, "entrants")).entrants, await api(playing, "rounds/3")];
  const pageAt = (place, side) => `${playing}/me/${players.find(({ number }) => number === tables[place].entrants[side].number).code}`;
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
    entrant: `${playing}/desk/players/2`,
    cut: `${regional}/desk/cut`,
    "cut-desk": `${regional}/desk`,
    "blocks-standings": `${regional}/standings`,
    "stages-settings": `${regional}/desk/settings`,
    "stages-rules": `${regional}/about`,
    forecast: `${regional}/desk/forecast`,
    bracket: `${trio}/bracket`,
    "teams-pairings": trio,
    "teams-entry": `${trio}/desk?table=1`,
    "teams-entrant": `${trio}/desk/players/1`,
    "teams-standings": `${trio}/standings`,
    account: "/account",
    own: pageAt(0, 0),
    "own-report": pageAt(2, 1),
    "own-finished": pageAt(4, 0),
    floor: `${playing}/desk/floor`,
    "floor-table": `${playing}/desk/floor/tables/${tables[0].id}`,
    "end-of-time": `${large}/desk/floor/tables/97/time`,
    penalties: `${playing}/desk/floor/penalties`,
    penalize: `${playing}/desk/floor/penalties/${tables[0].entrants[0].number}`,
    handbook: `${playing}/handbook`,
    "handbook-search": `${playing}/desk/floor/handbook?q=2.3`,
    officials: `${playing}/desk/settings/officials?show=2`,
    "settings-entry": `${fresh}/desk/settings/entry`,
    "settings-floor": `${playing}/desk/settings/floor`,
    mend: `${playing}/desk/mend`,
    "mend-preview": `${playing}/desk/mend?how=swap&first=${tables[0].entrants[0].number}&second=${tables[1].entrants[0].number}`,
    connect: `${playing}/desk/connect`,
    cards: "/cards",
    "own-deck": `${playing}/me/${players[0].code}/deck`,
    "own-deck-empty": `${playing}/me/${players[12].code}/deck`,
    decks: `${playing}/desk/decks`,
    "desk-deck": `${playing}/desk/decks/1`,
    "deck-checks": `${playing}/desk/floor/checks`,
    "deck-check": `${playing}/desk/floor/checks/1`,
    "settings-decks": `${playing}/desk/settings/decks`,
    "published-decks": `${finished}/decks`,
    "published-deck": `${finished}/decks/2`,
    "race-desk": `${race}/desk`,
    "race-entry": `${race}/desk?table=1`,
    "race-link": `${race}/desk/players/1`,
    "race-settings": `${race}/desk/settings`,
    "race-history": `${race}/desk/history`,
    "race-pairings": race,
    "race-rules": `${race}/about`,
    "race-clock": linkAt(0),
    "race-clock-ended": linkAt(1),
    "race-clock-ready": linkAt(2),
    "race-bye": linkAt(3),
  };
}
