//! A save of Pokémon's Tournament Operations Manager (`.tdf`). Each of its pods is a pool, and becomes a sheet.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use roundcall_core::Score;
use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::sheets::mirror::{Save, Source};
use roundcall_core::sheets::{NewEntrant, PLAYOFF, RowKind, Sheet, SheetRound, SheetRow};
use roxmltree::Node;

use super::ReadSheet;
use crate::error::{FileError, Problem, excerpt};
use crate::table::{self, File};
use crate::{values, xml};

/// Several times what the largest championship has.
const MOST_NODES: u32 = 4_000_000;

/// In the order of TOM's categories 0 to 2.
const DIVISIONS: [&str; 3] = ["junior", "senior", "masters"];

const FINISHED: &str = "5";
const ELIMINATION: &str = "1";

pub(crate) fn is_one(file: File) -> bool {
    // Without the zeros, UTF-16 reads the same.
    let start: Vec<u8> = file.bytes.iter().copied().take(2000).filter(|&byte| byte != 0).collect();
    let start = String::from_utf8_lossy(&start);
    start.trim_start_matches(['\u{feff}', '\u{fffd}']).trim_start().starts_with('<') && start.contains("<tournament")
}

fn all<'a>(node: Node<'a, 'a>, path: &[&str]) -> Vec<Node<'a, 'a>> {
    let step = |nodes: Vec<Node<'a, 'a>>, name: &&str| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(*name)).collect()
    };
    path.iter().fold(vec![node], step)
}

fn text<'a>(node: Node<'a, 'a>, path: &[&str]) -> &'a str {
    all(node, path).first().and_then(Node::text).unwrap_or_default().trim()
}

fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default().trim()
}

fn divisions_in(category: &str) -> Option<&'static [&'static str]> {
    DIVISIONS.get(match category {
        "0" => 0..1,
        "1" => 1..2,
        "2" => 2..3,
        "8" => 0..2,
        "9" => 1..3,
        "10" => 0..3,
        _ => return None,
    })
}

struct Reader<'a> {
    root: Node<'a, 'a>,
    /// Where each line after the first begins.
    lines: Vec<usize>,
    /// Blank ones before the document.
    lines_before: usize,
    players: HashMap<&'a str, Node<'a, 'a>>,
    /// By id, as the file's own standings have them.
    divisions: HashMap<&'a str, &'static str>,
}

/// One pool's players, as its rounds name them.
#[derive(Default)]
struct Pool<'a> {
    ids: Vec<&'a str>,
    places: HashMap<&'a str, usize>,
}

impl<'a> Reader<'a> {
    fn line(&self, node: Node) -> usize {
        self.lines_before + 1 + self.lines.partition_point(|&start| start <= node.range().start)
    }

    fn unknown(&self, node: Node, name: &str) -> FileError {
        Problem::TomValue { value: excerpt(attribute(node, name)), name: name.into() }.at(self.line(node))
    }

    fn place(&self, pool: &mut Pool<'a>, node: Node<'a, 'a>) -> Result<usize, FileError> {
        let id = Some(attribute(node, "userid"))
            .filter(|id| self.players.contains_key(id))
            .ok_or_else(|| self.unknown(node, "userid"))?;
        Ok(*pool.places.entry(id).or_insert_with(|| {
            pool.ids.push(id);
            pool.ids.len() - 1
        }))
    }

    fn player(&self, id: &str, pool: &[&str]) -> Result<NewEntrant, FileError> {
        let node = self.players[id];
        let name = names::tidy(&format!("{} {}", text(node, &["firstname"]), text(node, &["lastname"])));
        let name = values::within_length(&name)
            .and_then(|name| if name.is_empty() { Err(Problem::MissingName) } else { Ok(name) });
        let only = if let [only] = *pool { Some(only) } else { None };
        Ok(NewEntrant {
            player_id: Some(id.into()),
            born: values::year_in(text(node, &["birthdate"])),
            division: self.divisions.get(id).copied().or(only).map(Into::into),
            ..NewEntrant::named(name.map_err(|problem| problem.at(self.line(node)))?)
        })
    }

    fn row(&self, pool: &mut Pool<'a>, node: Node<'a, 'a>) -> Result<SheetRow, FileError> {
        let seated = ["player", "player1", "player2"].into_iter().flat_map(|name| all(node, &[name]));
        let seated: Vec<usize> = seated.map(|one| self.place(pool, one)).collect::<Result<_, _>>()?;
        let table = |score| {
            RowKind::table(values::counting_number(text(node, &["tablenumber"]), limits::NUMBER), seated.clone(), score)
        };
        let kind = match (&seated[..], attribute(node, "outcome")) {
            (&[alone], "4" | "5") => RowKind::Bye(alone),
            (&[alone], "8") => RowKind::UnpairedLoss(alone),
            ([_, _], "" | "0") => table(None),
            ([_, _], "1") => table(Some(Score::Win)),
            ([_, _], "2") => table(Some(Score::Loss)),
            ([_, _], "3") => table(Some(Score::Draw)),
            ([_, _], "10") => table(Some(Score::DoubleLoss)),
            _ => return Err(self.unknown(node, "outcome")),
        };
        Ok(SheetRow { line: self.line(node), kind })
    }

    fn rounds(&self, pool: &mut Pool<'a>, pod: Node<'a, 'a>) -> Result<Vec<SheetRound>, FileError> {
        let (mut nodes, mut rounds) = (all(pod, &["rounds", "round"]), Vec::<SheetRound>::new());
        nodes.retain(|&round| !all(round, &["matches", "match"]).is_empty());
        nodes.sort_by_key(|&round| attribute(round, "number").parse::<u32>().ok());
        for (number, node) in (1..).zip(nodes) {
            let is_playoff = attribute(node, "type") == ELIMINATION;
            if attribute(node, "number").parse() != Ok(number) || number > limits::ROUNDS {
                return Err(self.unknown(node, "number"));
            } else if !is_playoff && rounds.last().is_some_and(|last| last.stage == PLAYOFF) {
                return Err(self.unknown(node, "type"));
            }
            let rows = all(node, &["matches", "match"]).into_iter().map(|one| self.row(pool, one));
            let (rows, mut lines) = (rows.collect::<Result<Vec<_>, _>>()?, HashMap::new());
            for (row, &player) in rows.iter().flat_map(|row| row.kind.players().iter().map(move |player| (row, player)))
            {
                if let Some(other_line) = lines.insert(player, row.line) {
                    let name = self.player(pool.ids[player], &[])?.name;
                    return Err(Problem::TwiceInRound { name, round: number, other_line }.at(row.line));
                }
            }
            rounds.push(SheetRound {
                stage: if is_playoff { PLAYOFF.into() } else { String::new() },
                system: None,
                rows,
            });
        }
        Ok(rounds)
    }

    /// Says who has left, and that the others have not, though the last qualifying round may lack them.
    fn mark_leavers(&self, pool: &Pool, rounds: &mut [SheetRound]) {
        let (mut last, Some(qualifying)) =
            (vec![0; pool.ids.len()], rounds.iter().rposition(|round| round.stage != PLAYOFF))
        else {
            return;
        };
        for (index, round) in rounds.iter().enumerate() {
            round.rows.iter().flat_map(|row| row.kind.players()).for_each(|&player| last[player] = index + 1);
        }
        for (player, (id, last)) in pool.ids.iter().zip(last).enumerate() {
            let (node, line) = (self.players[id], self.line(self.players[id]));
            if !all(node, &["dropped"]).is_empty() {
                rounds[last.max(1) - 1].rows.push(SheetRow { line, kind: RowKind::Drop(player) });
            } else if last <= qualifying {
                rounds[qualifying].rows.push(SheetRow { line, kind: RowKind::Active(player) });
            }
        }
    }

    fn sheet(
        &self,
        pool: &Pool,
        mut rounds: Vec<SheetRound>,
        divisions: &[&str],
        is_alone: bool,
    ) -> Result<Sheet, FileError> {
        self.mark_leavers(pool, &mut rounds);
        let players: Vec<NewEntrant> =
            pool.ids.iter().map(|id| self.player(id, divisions)).collect::<Result<_, _>>()?;
        let [id, day, name] = ["id", "startdate", "name"].map(|key| text(self.root, &["data", key]));
        let source = Source {
            // An event that is not sanctioned has none.
            id: if id.is_empty() { Source::id_from(&names::tidy(&format!("{day} {name}"))) } else { id.into() },
            pool: divisions.iter().map(|&name| name.into()).collect(),
            finished: attribute(self.root, "stage") == FINISHED,
            has_other_pools: !is_alone,
            date: Date::strptime("%m/%d/%Y", day).ok(),
        };
        let name = names::tidy(&name.chars().take(limits::NAME_CHARS).collect::<String>());
        let names = players.iter().map(|one| one.name.clone()).collect();
        Ok(Sheet {
            names,
            rounds,
            source: Some(Save { source, name, players, moves: Default::default() }),
            ..Sheet::default()
        })
    }

    fn pools(&self) -> Result<Vec<ReadSheet>, FileError> {
        let (mut pools, mut seen) = (Vec::new(), HashSet::new());
        for pod in all(self.root, &["pods", "pod"]) {
            let (divisions, mut pool) = (divisions_in(attribute(pod, "category")), Pool::default());
            for member in all(pod, &["subgroups", "subgroup", "players", "player"]) {
                self.place(&mut pool, member)?;
            }
            let rounds = self.rounds(&mut pool, pod)?;
            if !pool.ids.is_empty() {
                let divisions = divisions.filter(|all| all.iter().all(|&name| seen.insert(name)));
                pools.push((pool, rounds, divisions.ok_or_else(|| self.unknown(pod, "category"))?));
            }
        }
        // Until round 1 is paired there are no pods, and everyone is in one list.
        if pools.iter().all(|(_, rounds, _)| rounds.is_empty()) {
            let mut pool = Pool::default();
            all(self.root, &["players", "player"])
                .into_iter()
                .try_for_each(|one| self.place(&mut pool, one).map(drop))?;
            pools = vec![(pool, vec![], &DIVISIONS)];
        }
        let is_alone = pools.len() == 1;
        let read = |(pool, rounds, divisions): (Pool, _, &[&str])| {
            let tab = (!is_alone).then(|| divisions.join("+"));
            Ok(ReadSheet { sheet: self.sheet(&pool, rounds, divisions, is_alone)?, tab, left_out: vec![] })
        };
        pools.sort_by_key(|(.., divisions)| DIVISIONS.iter().position(|name| Some(name) == divisions.first()));
        pools.into_iter().map(read).collect()
    }
}

/// From the youngest pool.
pub(super) fn read(file: File) -> Result<Vec<ReadSheet>, FileError> {
    table::refuse_too_large(file.bytes)?;
    let whole = table::decode(file.bytes, file.encoding)?;
    let document = xml::parse(&whole, MOST_NODES).map_err(|error| match error {
        xml::Unparsed::Broken(line) => Problem::BrokenTom.at(line),
        xml::Unparsed::Unbounded => Problem::BrokenTom.into(),
    })?;
    let (root, input) = (document.root_element(), document.input_text());
    let listed = all(root, &["players", "player"]);
    if !root.has_tag_name("tournament") || all(root, &["players"]).is_empty() {
        return Err(Problem::OtherFormat { format: "XML" }.into());
    } else if listed.len() > limits::ENTRANTS {
        return Err(Problem::TooManyEntrants { limit: limits::ENTRANTS }.into());
    }
    let mut reader = Reader {
        root,
        lines: input.match_indices('\n').map(|(at, _)| at + 1).collect(),
        lines_before: xml::line_at(&whole, whole.len() - input.len()) - 1,
        players: HashMap::new(),
        divisions: HashMap::new(),
    };
    for player in listed {
        let id = attribute(player, "userid");
        if id.is_empty() || reader.players.insert(id, player).is_some() {
            return Err(reader.unknown(player, "userid"));
        }
    }
    for pod in all(root, &["standings", "pod"]) {
        if let Some(&[division]) = divisions_in(attribute(pod, "category")) {
            reader.divisions.extend(all(pod, &["player"]).into_iter().map(|one| (attribute(one, "id"), division)));
        }
    }
    reader.pools()
}
