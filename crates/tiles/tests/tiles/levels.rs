//! The built-in levels: the classics' figures, the campaign's promises and the daily challenge.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use sheepfold_tiles::Difficulty::{self, Easy, Fiendish, Hard, Medium};
use sheepfold_tiles::daily::{self, Stage};
use sheepfold_tiles::dealer::Dealt;
use sheepfold_tiles::levels::{self, FaceSet, Lesson, Level};
use sheepfold_tiles::{Bounds, Deal, Layout, Place, Position, Tool, ToolCounts, TwistKind};

const SEEDS: std::ops::Range<u64> = 0..40;

fn level(id: &str) -> &'static Level {
    levels::find(id).expect("a built-in level")
}

fn campaign() -> impl Iterator<Item = &'static Level> {
    levels::campaign().iter().flat_map(|chapter| &chapter.levels)
}

fn places(layout: &Layout) -> Vec<Place> {
    layout.shape().places().to_vec()
}

fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_values().collect()
}

/// The number of tiles on each layer, from the bottom up.
fn layers(layout: &Layout) -> Vec<usize> {
    tally(places(layout).iter().map(|place| place.z))
}

fn kinds(deal: &Deal) -> BTreeSet<i64> {
    deal.numbers().iter().copied().collect()
}

/// Whether the layers lie on centred square grids, the lowest of this side and each one smaller.
fn is_stepped(places: &[Place], side: i32) -> bool {
    let fits = |along: fn(&Place) -> i32| {
        let on_grid = |place: &Place, origin: i32| {
            let at = along(place) - origin - 4 * (place.z - 1);
            at % 8 == 0 && (0..=side - place.z).contains(&(at / 8))
        };
        (-8..=0).any(|origin| places.iter().all(|place| on_grid(place, origin)))
    };
    fits(|place| place.x) && fits(|place| place.y)
}

fn fits_a_phone(layout: &Layout) -> bool {
    let bounds = Bounds::of(layout.shape());
    bounds.width <= 8 * 8 && bounds.height <= 9 * 8
}

fn is_symmetric(layout: &Layout) -> bool {
    let (places, width) = (places(layout), Bounds::of(layout.shape()).width);
    places.iter().all(|&place| places.contains(&Place { x: width - 8 - place.x, ..place }))
}

#[test]
fn the_classics_have_their_kinds_faces_and_difficulties() {
    use FaceSet::{Code, Farm, Hanzi, Mahjong};
    let found = levels::classics().iter().map(|l| (l.id.as_str(), l.kinds, l.faces, l.difficulty));
    let expected = [
        ("hanzi-1", 6, Hanzi, Easy),
        ("hanzi-2", 12, Hanzi, Easy),
        ("hanzi-3", 12, Hanzi, Easy),
        ("hanzi-4", 12, Hanzi, Medium),
        ("hanzi-5", 12, Hanzi, Medium),
        ("hanzi-6", 12, Hanzi, Medium),
        ("meadow-1", 3, Farm, Easy),
        ("meadow-2", 6, Farm, Easy),
        ("mahjong-1", 7, Mahjong, Easy),
        ("code-1", 10, Code, Easy),
    ];
    assert_eq!(Vec::from_iter(found), expected);
    for level in levels::classics() {
        assert_eq!(level.tools, ToolCounts::STANDARD);
        assert_eq!(kinds(&level.deal(1).unwrap().deal), (0..level.kinds as i64).collect());
    }
}

#[test]
fn hanzi_blocks_are_stepped_squares_with_random_holes() {
    for (n, tiles) in (1..).zip([18, 36, 72, 111, 150, 240]) {
        let level = level(&format!("hanzi-{n}"));
        for layout in SEEDS.map(|seed| level.layout(seed)) {
            assert_eq!((layout.shape().tile_count(), layers(&layout).len()), (tiles, n + 1));
            assert!(is_stepped(&places(&layout), n as i32 + 3));
        }
        assert_ne!(level.layout(1), level.layout(2));
    }
}

#[test]
fn the_meadow_tutorial_is_a_spaced_grid_twice() {
    let grid = |z, down| (0..9).map(move |n| Place::new(n % 3 * 16, n / 3 * 16 + down, z));
    assert_eq!(places(&level("meadow-1").layout(5)), Vec::from_iter(grid(1, 0).chain(grid(2, 3))));
}

#[test]
fn the_second_meadow_has_loose_tiles_off_the_grid() {
    let mut loose_counts = BTreeSet::new();
    for layout in SEEDS.map(|seed| level("meadow-2").layout(seed)) {
        let (places, layers) = (places(&layout), layers(&layout));
        let (full, loose) = places.split_at(110);
        assert_eq!(layers, [vec![49, 36, 25], vec![1; loose.len()]].concat());
        assert!(is_stepped(full, 7));
        assert!(loose.iter().all(|place| place.x % 4 != 0 && place.y % 4 != 0));
        loose_counts.insert(loose.len());
    }
    assert_eq!(loose_counts, BTreeSet::from([1, 4, 7, 10]));
}

#[test]
fn mahjong_rings_are_hollow() {
    let layout = level("mahjong-1").layout(0);
    assert_eq!(layers(&layout), [16, 12, 8]);
    assert!(is_stepped(&places(&layout), 5));
    let on_rim = |at: &Place| (at.x - 16).abs().max((at.y - 16).abs()) == 20 - 4 * at.z;
    assert!(places(&layout).iter().all(on_rim));
}

#[test]
fn the_code_stack_has_its_holes_and_fifteen_of_each_kind() {
    let level = level("code-1");
    for layout in SEEDS.map(|seed| level.layout(seed)) {
        assert_eq!(layers(&layout), [64 - 12, 49 - 10, 36 - 8, 25 - 6, 16 - 4]);
        assert!(is_stepped(&places(&layout), 8));
    }
    assert_ne!(level.layout(1), level.layout(2));
    assert_eq!(tally(level.deal(3).unwrap().deal.numbers()), [15; 10]);
}

#[test]
fn ids_are_unique() {
    assert_eq!(tally(levels::all().map(|level| &level.id)), [1; 130]);
    let patterns = levels::patterns();
    assert_eq!(tally(patterns.iter().map(|pattern| &pattern.id)).len(), patterns.len());
    assert_eq!(tally(levels::campaign().iter().map(|chapter| &chapter.id)), [1; 10]);
}

#[test]
fn campaign_boards_are_distinct_fixed_and_fit_a_phone() {
    let mut seen = HashSet::new();
    for level in campaign() {
        let layout = level.layout(1);
        assert_eq!(layout, level.layout(2), "{}", level.id);
        assert!(fits_a_phone(&layout), "{}", level.id);
        assert!(seen.insert(places(&layout)), "{}", level.id);
    }
}

#[test]
fn campaign_deals_have_their_kinds_a_winning_line_and_nearly_always_their_band() {
    let mut misses = Vec::new();
    for level in campaign() {
        let Dealt { deal, grade } = level.deal(1).unwrap();
        misses.extend((grade.difficulty != level.difficulty).then_some(&level.id));
        assert_eq!(kinds(&deal).len(), level.kinds, "{}", level.id);
        assert_eq!(deal.twist_kinds(), level.twists, "{}", level.id);
        assert!(grade.fair, "{}", level.id);
        assert!(Position::new(&deal).is_won_by(deal.solution().unwrap()), "{}", level.id);
    }
    assert!(misses.len() <= 3, "{misses:?}");
}

#[test]
fn the_campaign_has_enough_levels_that_need_planning() {
    let count = |band| campaign().filter(|level| level.difficulty == band).count();
    assert!(count(Hard) >= 25 && count(Fiendish) >= 10);
}

#[test]
fn twists_are_in_about_half_of_the_later_levels_and_in_no_classic() {
    for twist in TwistKind::ALL {
        assert!(campaign().filter(|level| level.twists.contains(&twist)).count() >= 10);
    }
    let twisted = |levels: &[Level]| levels.iter().filter(|level| !level.twists.is_empty()).count();
    let by_chapter = Vec::from_iter(levels::campaign().iter().map(|it| twisted(&it.levels)));
    assert_eq!((twisted(levels::classics()), &by_chapter[..2]), (0, &[0, 0][..]));
    assert!(by_chapter[2..].iter().all(|count| (5..=7).contains(count)), "{by_chapter:?}");
}

#[test]
fn new_deals_of_a_level_differ_in_more_than_their_faces() {
    let pattern = |seed| {
        let numbers = level("pasture-9").deal(seed).unwrap().deal.numbers().to_vec();
        Vec::from_iter(numbers.iter().map(|kind| numbers.iter().position(|first| first == kind)))
    };
    assert_eq!(HashSet::<_>::from_iter((0..20).map(pattern)).len(), 20);
}

#[test]
fn campaign_deals_draw_on_the_whole_face_set() {
    let faces = SEEDS.flat_map(|seed| kinds(&level("pasture-4").deal(seed).unwrap().deal));
    assert_eq!(BTreeSet::from_iter(faces), (0..20).collect());
}

#[test]
fn nothing_appears_before_its_lesson() {
    let mut taught = Vec::new();
    for level in campaign() {
        taught.extend(level.lesson);
        for tool in Tool::ALL {
            let known = taught.iter().any(|lesson| lesson.tool() == Some(tool));
            let uses = if known { ToolCounts::STANDARD.left(tool) } else { Some(0) };
            assert_eq!(level.tools.left(tool), uses, "{}", level.id);
        }
        let needed = match level.difficulty {
            Medium => Lesson::Reading,
            Hard => Lesson::Order,
            Fiendish => Lesson::Planning,
            _ => Lesson::FirstTriple,
        };
        assert!(taught.contains(&needed), "{}", level.id);
        for twist in &level.twists {
            let lesson: Lesson = serde_json::from_value(twist.name().into()).unwrap();
            assert!(taught.contains(&lesson), "{}", level.id);
        }
        let layout = level.layout(0);
        let blind = places(&layout).iter().any(|place| place.blind);
        assert!(taught.contains(&Lesson::Blind) || !blind, "{}", level.id);
        assert!(level.lesson != Some(Lesson::Blind) || blind);
        assert_eq!(layers(&layout).len() > 1, taught.contains(&Lesson::Covered), "{}", level.id);
    }
    assert_eq!((taught.len(), HashSet::<&Lesson>::from_iter(&taught).len()), (17, 17));
}

#[test]
fn chapters_climb_with_breathers_to_boards_like_the_original() {
    let size = |levels: &[Level]| levels.iter().map(|level| places(&level.layout(0)).len()).sum();
    let sizes: Vec<usize> = levels::campaign().iter().map(|it| size(&it.levels)).collect();
    assert!(sizes.is_sorted(), "{sizes:?}");
    for chapter in levels::campaign() {
        let bands = Vec::from_iter(chapter.levels.iter().map(|level| level.difficulty));
        assert!(!bands.is_sorted(), "{} has no breather", chapter.id);
        assert_eq!(bands.last(), bands.iter().max(), "{}", chapter.id);
    }
    for level in &levels::campaign().last().unwrap().levels {
        let layout = level.layout(0);
        assert!((200..=320).contains(&layout.shape().tile_count()), "{}", level.id);
        assert!((20..=40).contains(&layers(&layout).len()), "{}", level.id);
        assert!((14..=20).contains(&level.kinds), "{}", level.id);
        let blind = Vec::from_iter(places(&layout).into_iter().filter(|place| place.blind));
        let is_under = |a: &Place, b: &Place| (a.y, a.z + 1, a.x.abs_diff(b.x)) == (b.y, b.z, 1);
        assert!(blind.len() >= 20, "{}", level.id);
        assert!(blind.iter().all(|b| b.z == 1 || blind.iter().any(|a| is_under(a, b))));
    }
}

#[test]
fn patterns_come_in_threes_and_generated_ones_are_symmetric() {
    let mut pictures = 0;
    for pattern in levels::patterns().iter().filter(|it| levels::find(&it.id).is_none()) {
        let generated = pattern.layout(1) != pattern.layout(2);
        pictures += usize::from(!generated);
        for layout in (0..if generated { 100 } else { 1 }).map(|seed| pattern.layout(seed)) {
            assert_eq!(layout.shape().tile_count() % 3, 0, "{}", pattern.id);
            assert!(fits_a_phone(&layout), "{}", pattern.id);
            assert!(!generated || is_symmetric(&layout), "{}", pattern.id);
        }
    }
    assert!(pictures >= 40);
}

#[test]
fn each_day_of_a_year_has_a_new_symmetric_board_and_most_are_hard() {
    let (mut seen, mut bands) = (HashSet::new(), Vec::new());
    for day in date(2028, 1, 1).series(1.day()).take(366) {
        let layout = |stage| daily::level(day, stage).layout(daily::seed(day));
        assert_eq!(layout(Stage::WarmUp).shape().tile_count(), 18);
        let board = layout(Stage::Main);
        assert!((180..=300).contains(&board.shape().tile_count()), "{day}");
        assert!(is_symmetric(&board) && fits_a_phone(&board), "{day}");
        assert!(seen.insert(places(&board)), "{day}");
        assert_ne!(daily::faces(day), daily::faces(day.tomorrow().unwrap()));
        bands.push(daily::level(day, Stage::Main).difficulty);
    }
    assert!(bands.iter().filter(|&&band| band == Difficulty::Hard).count() > 366 * 2 / 3);
}

#[test]
fn any_date_gives_one_winnable_deal() {
    for day in [Date::MIN, date(1969, 12, 31), date(2028, 2, 29), Date::MAX] {
        for stage in [Stage::WarmUp, Stage::Main] {
            let dealt = daily::deal(day, stage).unwrap();
            assert!(dealt.deal.solution().is_some());
            assert_eq!(daily::deal(day, stage), Ok(dealt));
        }
    }
}
