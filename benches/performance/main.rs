//! The figures of docs/dev/performance.md. Run it with `benches/run`, which sets the peers up.

mod chart;
mod client;
mod load;
mod measure;
mod odds;
mod pages;
mod peers;
mod regulars;
mod scale;
mod tangled;
mod years;

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Outcome<T = ()> = Result<T, Failure>;
type Part = fn() -> Outcome;

/// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BINARY: &str = env!("CARGO_BIN_EXE_roundcall");
const PARTS: [(&str, Part); 10] = [
    ("peers", peers::run),
    ("scale", scale::run),
    ("tangled", tangled::run),
    ("forecast", pages::forecast),
    ("odds", odds::run),
    ("load", load::run),
    ("shared", load::shared),
    ("pages", pages::run),
    ("years", years::run),
    ("regulars", regulars::run),
];

fn main() -> Outcome {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if asked == [peers::AS_CONTENDER] {
        return peers::contend();
    }
    if let Some(unknown) = asked.iter().find(|part| PARTS.iter().all(|(name, _)| name != part)) {
        return Err(format!("no part is called {unknown}").into());
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    let processor = measure::field_of("/proc/cpuinfo", "model name")?;
    println!("{processor}, {} cores", std::thread::available_parallelism()?);
    for (name, run) in PARTS.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|part| part == name)) {
        println!("\n== {name}");
        run()?;
    }
    Ok(())
}
