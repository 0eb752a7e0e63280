use proptest::prelude::*;
use serde_json::json;
use sheepfold_gomoku::{Color, Foul, Game, MoveError, Outcome, Point, Rule, Size};

use crate::{any_game, board, game, point, points, seeded};

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn walk(from: Point, (across, up): (i8, i8), steps: i8) -> Option<Point> {
    Point::new(
        from.column().checked_add_signed(across * steps)?,
        from.row().checked_add_signed(up * steps)?,
    )
}

#[test]
fn every_five_is_noticed_at_edges_and_on_diagonals() {
    for (size, expected) in [(Size::STANDARD, 572), (Size::LARGE, 1_152)] {
        let fives = size
            .points()
            .flat_map(|from| STEPS.map(|step| (0..5).map(|n| walk(from, step, n)).collect()));
        let fives: Vec<Vec<Point>> = fives
            .flat_map(|five: Option<Vec<Point>>| five)
            .filter(|five| size.contains(five[4]))
            .collect();
        assert_eq!(fives.len(), expected);
        for (five, rule) in fives.iter().flat_map(|five| Rule::ALL.map(|rule| (five, rule))) {
            let replies =
                size.points().filter(|point| five.iter().all(|at| at.distance(*point) > 1));
            let moves: Vec<Point> =
                five.iter().zip(replies).flat_map(|(&black, white)| [black, white]).collect();
            let game = Game::replay(rule, size, &moves[..9]).unwrap();
            let Some(Outcome::Five { winner: Color::Black, line }) = game.outcome() else {
                panic!("{five:?}")
            };
            assert!(line.iter().eq(five) || line.iter().rev().eq(five), "{line:?}");
        }
    }
}

#[test]
fn under_caro_a_five_wins_unless_stones_block_both_ends() {
    for (black, white, wins) in [
        ("c8 d8 e8 f8 g8", "b8 h8", [false, false]),
        ("c8 d8 e8 f8 g8", "b8 i8", [true, true]),
        ("a8 b8 c8 d8 e8", "f8", [true, true]),
        ("c8 d8 e8 f8 g8 h8", "b8 i8", [false, true]),
    ] {
        let won = |rule| crate::board(rule, black, white, Color::White).winner().is_some();
        assert_eq!([Rule::Caro, Rule::FreestyleCaro].map(won), wins, "{black}");
    }
}

#[test]
fn an_overline_depends_on_rule_and_colour() {
    let black = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
    let white = "a1 c8 a3 d8 a5 e8 a7 g8 a9 h8 a11 f8";
    assert_eq!(
        [Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| game(rule, black).winner()),
        [Some(Color::Black), None, Some(Color::White)]
    );
    assert_eq!(
        [Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| game(rule, white).winner()),
        [Some(Color::White), None, Some(Color::White)]
    );
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game(Rule::Renju, "g8 a1 i8 a3 h7 a5 h9 a7");
    let before = game.clone();
    assert_eq!(game.play(point("a1")), Err(MoveError::Occupied { point: point("a1") }));
    assert_eq!(game.play(point("p1")), Err(MoveError::OffBoard { point: point("p1") }));
    assert_eq!(game.play(point("z26")), Err(MoveError::OffBoard { point: point("z26") }));
    let refusal = game.play(point("h8")).unwrap_err();
    assert_eq!(
        json!(refusal),
        json!({ "code": "forbidden", "point": "h8", "foul": "doubleThree" })
    );
    assert_eq!(game, before);
}

#[test]
fn renju_fouls() {
    for (black, white, foul) in [
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(Foul::DoubleFour)),
        ("f8 g8 h6 h7", "", Some(Foul::DoubleThree)),
        // A four with a three is black's way to win, and a five outranks any foul.
        ("e8 f8 g8 h6 h7", "", None),
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
        // These threes cannot become straight fours.
        ("f8 g8 h6 h7", "d8 j8", None),
        ("f8 g8 h6 h7 i5 i6 i7 i9 i10", "d8", None),
    ] {
        assert_eq!(
            board(Rule::Renju, black, white, Color::Black).foul(point("h8")),
            foul,
            "{black}"
        );
        assert_eq!(board(Rule::Standard, black, white, Color::Black).foul(point("h8")), None);
    }
}

#[test]
fn play_stops_at_a_win_and_undo_reopens_it() {
    let mut game = game(Rule::Freestyle, BLACK_WINS);
    assert_eq!(game.play(point("a5")), Err(MoveError::GameOver));
    assert_eq!(game.resign(Color::Black), Err(MoveError::GameOver));
    assert!(game.undo());
    assert_eq!((game.outcome(), game.to_move()), (None, Color::Black));
    assert!(game.redo());
    assert_eq!(game.winner(), Some(Color::Black));
    while game.undo() {}
    assert_eq!(game.board(), Game::new(Rule::Freestyle, Size::STANDARD).board());
    game.play(point("b2")).unwrap();
    assert!(!game.can_redo() && !game.redo());
}

#[test]
fn undo_takes_back_a_resignation_before_any_move() {
    let mut game = game(Rule::Freestyle, "h8");
    game.resign(Color::White).unwrap();
    assert_eq!(game.winner(), Some(Color::Black));
    assert_eq!(game.rewound(1).outcome(), None);
    assert!(game.undo());
    assert_eq!((game.outcome(), game.moves()), (None, &points("h8")[..]));
}

/// Pairs of stones along each row, shifted by two on the next, never line up five.
pub fn drawn_game() -> Game {
    let (black, white): (Vec<Point>, Vec<Point>) =
        Size::STANDARD.points().partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    let moves: Vec<Point> = (0..225).map(|index| [&black, &white][index % 2][index / 2]).collect();
    Game::replay(Rule::Freestyle, Size::STANDARD, &moves).expect("a legal game")
}

#[test]
fn a_full_board_is_a_draw() {
    assert_eq!(drawn_game().outcome(), Some(&Outcome::Draw));
    assert_eq!(drawn_game().rewound(224).outcome(), None);
}

#[test]
fn a_damaged_save_is_refused() {
    let load = |key: &str, value| {
        let mut saved = json!(game(Rule::Freestyle, "h8 i9"));
        saved[key] = value;
        serde_json::from_value::<Game>(saved)
    };
    assert!(load("undone", json!(["j10"])).is_ok());
    for (key, value) in [
        ("moves", json!(["h8", "h8"])),
        ("moves", json!(["h0"])),
        ("moves", json!(points(&format!("{BLACK_WINS} a5")))),
        ("undone", json!(["h8"])),
        ("size", json!(200)),
        ("version", json!(2)),
    ] {
        assert!(load(key, value).is_err(), "{key}");
    }
}

fn winner_by_scan(game: &Game) -> Option<Color> {
    let board = game.board();
    let wins = |&(from, color): &(Point, Color)| {
        STEPS.into_iter().any(|step| {
            let own = |n| walk(from, step, n).and_then(|point| board.stone(point)) == Some(color);
            let exact = matches!(game.rule(), Rule::Standard | Rule::Caro)
                || (game.rule(), color) == (Rule::Renju, Color::Black);
            let other =
                |n| walk(from, step, n).and_then(|point| board.stone(point)) == Some(!color);
            let blocked = game.rule().is_caro() && other(-1) && other(5);
            (0..5).all(own) && !blocked && !(exact && (own(-1) || own(5)))
        })
    };
    board.stones().find(wins).map(|(_, color)| color)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn win_detection_equals_a_scan(game in any_game(&[6, 9, 15, 20])) {
        let detected = game.winner().filter(|_| matches!(game.outcome(), Some(Outcome::Five { .. })));
        prop_assert_eq!(detected, winner_by_scan(&game));
        prop_assert_eq!(None, winner_by_scan(&game.rewound(game.moves().len().saturating_sub(1))));
    }

    #[test]
    fn saves_round_trip(mut game in any_game(&[6, 15, 20]), undos in 0..4, resigns: bool) {
        for _ in 0..undos {
            game.undo();
        }
        if resigns {
            game.resign(game.to_move()).ok();
        }
        prop_assert_eq!(serde_json::from_value::<Game>(json!(game))?, game);
    }
}
