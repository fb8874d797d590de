//! Line icons on a grid of 24. Each stands beside words, and is hidden from screen readers.

use askama::filters::Safe;

fn strokes(name: &str) -> &'static str {
    match name.trim_start_matches("tab-") {
        "desk" => "M5 5h14v10H5zM2 19h20",
        "door" => "M6 21V3h12v18M3 21h18M14 12v1",
        "floor" => "M6 21V4M6 4h12l-3 4 3 4H6",
        "players" | "people" => "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
        "own" | "staff" => "M12 3a4 4 0 1 0 .01 0M4 21c0-9 16-9 16 0",
        "decks" => "M9 3h11v15H9zM5 6v15h11",
        "standings" | "seasons" => "M3 20v-8h6M9 20V5h6v15M15 15h6v5H3",
        "till" | "cash-up" => "M2 6h20v12H2zM12 9.5a2.5 2.5 0 1 0 .01 0",
        "prizes" => "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8 8 3M12 8l4-5",
        "print" => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
        "history" => "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
        "settings" => "M3 7h18M3 17h18M9 4v6M16 14v6",
        "pairings" => "M3 8h17l-4-4M21 16H4l4 4",
        "bracket" | "finalists" => "M3 5h7v14H3M10 12h11",
        "about" => "M12 6C9 4 6 4 3 4v14c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2v14",
        "events" => "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
        "games" => "M4 4h16v16H4zM8 8h1M15 16h1M11.5 12h1",
        "shop" => "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-5h4v5",
        "help" => "M12 2a10 10 0 1 0 .01 0M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.5M12 17.5v.01",
        "wall" => "M2 4h20v13H2zM8 21h8M12 17v4",
        "share" => "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
        "results" => "M7 3h10v6c0 7-10 7-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 14v6M8 21h8",
        _ => "",
    }
}

pub(crate) fn icon(name: &str) -> Safe<String> {
    Safe(format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>"#, strokes(name)))
}
