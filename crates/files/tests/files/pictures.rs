//! Pictures, judged by their pixels.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;
use roundcall_core::people::Colour;
use roundcall_files::{Picture, PictureLine, Place, Shape};

fn listing(names: &[&str]) -> Picture {
    let line = |(rank, &name): (usize, &&str)| {
        let place = Place { rank, name: name.into(), figure: "9 pts".into(), ..Place::default() };
        if rank == 1 { PictureLine::Champion("Champion".into(), place) } else { PictureLine::Place(place) }
    };
    Picture {
        shape: Shape::Wide,
        shop: "Paper Dragon".into(),
        colour: Colour::DEFAULT.0,
        logo: vec![],
        title: "Friday".into(),
        details: vec!["Vanguard".into()],
        heading: "Final standings".into(),
        lines: (1..).zip(names).map(line).collect(),
        footnote: String::new(),
    }
}

fn pixels(picture: &Picture) -> RgbImage {
    image::load_from_memory_with_format(&picture.png().unwrap(), ImageFormat::Png).unwrap().into_rgb8()
}

/// The width and height of the box round all that differs.
fn extent(first: &RgbImage, second: &RgbImage) -> (u32, u32) {
    let differing = first.enumerate_pixels().zip(second.pixels()).filter(|((.., own), other)| own != other);
    let (across, down): (Vec<_>, Vec<_>) = differing.map(|((x, y, _), _)| (x, y)).unzip();
    [across, down].map(|all| all.iter().max().unwrap_or(&0) - all.iter().min().unwrap_or(&0)).into()
}

fn plain_png(side: u32) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_pixel(side, side, Rgb([255, 0, 255])).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

#[test]
fn two_names_of_one_length_in_any_script_look_different() {
    // Letters that no font has would all be the same box. The last three need a CJK font on the machine.
    let pairs = [
        ["Łęż", "Ćąń"],
        ["Жюя", "Ψωξ"],
        ["ڤڠچ", "علي"],
        ["\u{762}", "\u{763}"],
        ["陈伟", "李娜"],
        ["さくら", "ひなた"],
        ["민준", "서연"],
    ];
    for pair in pairs {
        let [first, second] = pair.map(|name| listing(&[name]).png().unwrap());
        assert!(first != second, "{pair:?}");
    }
}

#[test]
fn arabic_letters_join_and_run_from_the_right() {
    // Unicode's presentation forms are the joined shapes themselves.
    assert!(listing(&["سعد"]).png().unwrap() == listing(&["\u{feb3}\u{fecc}\u{feaa}"]).png().unwrap());
    // A letter that is added goes to the left, and so moves the whole name.
    let [short, long] = ["د".repeat(8), "د".repeat(8) + "و"].map(|name| pixels(&listing(&[&name])));
    assert!(extent(&short, &long).0 > 150);
}

#[test]
fn a_name_stays_in_its_row_and_clear_of_its_figure() {
    let with = |name: &str| pixels(&listing(&["Aina", name, "Chen"]));
    let blank = with("");
    for name in ["W".repeat(120), "Wu ".repeat(40), "محمد ".repeat(24), format!("Z{}", "\u{30a}\u{325}".repeat(59))]
    {
        let (width, height) = extent(&blank, &with(&name));
        assert!((1..480).contains(&width) && (1..76).contains(&height), "{name}: {width} by {height}");
    }
}

#[test]
fn the_title_is_readable_on_any_colour() {
    for colour in [[255; 3], [0; 3], [255, 230, 0], [119; 3], [230, 0, 40]] {
        let card = pixels(&Picture { colour, ..listing(&[]) });
        assert_eq!(card[(2, 2)].0, colour);
        let clear = card.pixels().filter(|pixel| pixel.0 == Colour(colour).ink().0).count();
        assert!(clear > 3000, "{colour:?}: {clear}");
    }
}

#[test]
fn a_logo_is_drawn_unless_it_is_damaged_or_too_large() {
    let with = |logo: &[u8]| Picture { logo: logo.into(), ..listing(&["Aina"]) };
    let (logo, bare) = (plain_png(256), with(&[]).png().unwrap());
    assert!(pixels(&with(&logo)).pixels().filter(|pixel| pixel.0 == [255, 0, 255]).count() > 3000);
    for unusable in [&logo[..8], &logo[..logo.len() / 2], &plain_png(257)] {
        assert!(with(unusable).png().unwrap() == bare);
    }
}

fn odd_text() -> impl Strategy<Value = String> {
    prop_oneof!["\\PC{0,120}", "[\\p{Mn}]{1,60}", "[a-cا-ي😀-🙏ก-๙一-亿 \n\u{200d}\u{202e}\u{2029}1#(.]{0,120}"]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn any_text_can_be_drawn(names in prop::collection::vec(odd_text(), 0..12), title in odd_text(), is_square: bool) {
        let (shape, size) = if is_square { (Shape::Square, (1080, 1080)) } else { (Shape::Wide, (1200, 630)) };
        let picture = listing(&names.iter().map(String::as_str).collect::<Vec<_>>());
        prop_assert_eq!(pixels(&Picture { shape, shop: title.clone(), title, ..picture }).dimensions(), size);
    }
}
