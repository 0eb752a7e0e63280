//! Grades, and quick versions of the benchmark's figures.

use sheepfold_tiles::Difficulty::{self, Easy, Fiendish, Medium, Wild};
use sheepfold_tiles::dealer::grade;
use sheepfold_tiles::players::Taste;
use sheepfold_tiles::{BoardFile, Deal, Position, levels};

use super::boards::real_layouts;
use super::judge::{OUTSIDER, Rates};
use super::{block, dealt};

#[test]
fn deep_boards_meet_every_grade_and_hold_for_a_player_of_other_tastes() {
    let layouts =
        ["academy-8", "harbour-5", "stars-3"].map(|id| levels::find(id).unwrap().layout(0));
    let (mut wins, mut wins_without_a_guess) = (0, 0);
    for band in Difficulty::BANDS {
        let (mut in_grade, mut outsider) = (0, [0.0; 5]);
        for (layout, seed) in layouts.iter().zip(1..) {
            let dealt = dealt(layout, band, None, seed);
            assert_eq!((dealt.grade.difficulty, dealt.grade.fair), (band, true));
            let position = Position::new(&dealt.deal);
            let standard = Rates::measure(&position, Taste::STANDARD, [100, 0, 0, 20], seed);
            in_grade += usize::from(standard.fit(band));
            let rates = Rates::measure(&position, OUTSIDER, [20, 0, 0, 10], seed);
            outsider.iter_mut().zip(rates.by_depth).for_each(|(mean, rate)| *mean += rate / 3.0);
            wins += rates.wins;
            wins_without_a_guess += rates.wins_without_a_guess;
        }
        assert!(in_grade >= 2, "{in_grade} are {band:?}");
        let [_, one, .., four] = outsider;
        assert!(four >= 0.8, "{band:?}: {outsider:?}");
        assert_eq!(one >= 0.9, band <= Medium, "{band:?}: {outsider:?}");
    }
    assert!(10 * wins_without_a_guess >= 9 * wins);
}

#[test]
fn real_shapes_need_luck_when_shuffled_and_none_when_dealt() {
    for layout in real_layouts().iter().step_by(4) {
        assert!(!dealt(layout, Wild, None, 1).grade.fair);
        assert!(dealt(layout, Easy, None, 1).grade.fair);
    }
}

#[test]
fn the_classics_meet_their_grades() {
    for level in levels::classics() {
        assert_eq!(level.deal(1).unwrap().grade.difficulty, level.difficulty, "{}", level.id);
    }
}

#[test]
fn a_grade_out_of_reach_is_labelled_as_measured() {
    let flat = dealt(&block(6, 6, 1), Fiendish, Some(12), 1).grade;
    assert_eq!((flat.difficulty, flat.fair, flat.plain_win_rate), (Easy, true, 1.0));
}

#[test]
fn a_tower_needs_luck_unless_its_kinds_are_too_few_to_fill_the_tray() {
    let tower = |kinds| dealt(&block(1, 1, 30), Medium, Some(kinds), 1).grade;
    assert_eq!((tower(4).difficulty, tower(4).fair), (Wild, false));
    assert_eq!((tower(3).difficulty, tower(3).fair), (Easy, true));
}

#[test]
fn a_grade_is_the_dealers_however_tiles_and_kinds_are_numbered() {
    let dealt = dealt(&block(3, 3, 12), Difficulty::Hard, None, 1);
    let mut file = BoardFile::from(dealt.deal);
    file.solution = None;
    file.tiles.reverse();
    file.tiles.iter_mut().for_each(|tile| tile.kind = tile.kind.map(|kind| 500 - kind));
    assert_eq!(grade(&Deal::try_from(file).unwrap()), dealt.grade);
}
