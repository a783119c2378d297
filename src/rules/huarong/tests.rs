use std::collections::{BTreeSet, HashSet};

use super::cast::{Role, roles};
use super::flood::Flood;
use super::generator::{Generator, LENGTHS};
use super::layouts::LAYOUTS;
use super::notation::LetteredBoard;
use super::pattern::{Metric, Pattern};
use super::piece::{BOARD, Piece, Shape};
use super::position::{Move, Position, Route, Step};
use super::solver::Search;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::{Puzzle, Score, Step as _};
use crate::rules::random::Random;
use crate::rules::task::{Task, Verdict};

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";

fn position(board: &str) -> Position {
    LetteredBoard::parse(board).unwrap().position
}

fn after(board: &str, steps: &str) -> Position {
    let mut position = position(board);
    for step in Step::read_all(steps).unwrap() {
        position.apply(step).expect("the step is free");
    }
    position
}

/// The score at the end of the solver's solution, played through the rules.
fn played_out(mut position: Position, metric: Metric) -> Option<Score> {
    let Verdict::Optimal(moves) = Search::new(&position, metric).finish() else { return None };
    for chosen in &moves {
        for step in position.steps_for(chosen) {
            position.apply(step).unwrap();
        }
    }
    assert!(position.is_solved());
    Some(position.score())
}

fn par(position: Position) -> Option<u32> {
    played_out(position, Metric::Moves).map(|score| score.cost)
}

fn scattered(random: &mut Random) -> Position {
    let at = Cell::new(random.between(0, 2), random.between(0, 2));
    let mut pieces = vec![Piece { shape: Shape::Big, at }];
    for _ in 0..random.below(40) {
        let (shape, at) = (random.pick(&Shape::ALL[..3]), random.below(BOARD.area()));
        let leaves_a_gap =
            |filled: Pattern| (0..BOARD.area()).any(|at| filled.with(Shape::ALL[0], at).is_some());
        if Pattern::of(&pieces).with(shape, at).is_some_and(leaves_a_gap) {
            pieces.push(Piece { shape, at: BOARD.cell(at) });
        }
    }
    Position::new(pieces)
}

#[test]
fn the_classic_is_81_moves_or_116_steps() {
    assert_eq!(par(position(CLASSIC)), Some(81));
    assert_eq!(played_out(position(CLASSIC), Metric::Steps).unwrap().steps, 116);
}

#[test]
fn one_piece_going_any_distance_is_one_move() {
    assert_eq!(after(CLASSIC, "GdGr").score(), Score { cost: 1, steps: 2 });
    assert_eq!(after(CLASSIC, "GdHd").score(), Score { cost: 2, steps: 2 });
}

#[test]
fn a_piece_put_back_costs_nothing() {
    assert_eq!(after(CLASSIC, "GdGrGlGu"), position(CLASSIC));
    assert_eq!(after(CLASSIC, "GdHdHuGr"), after(CLASSIC, "GdGr"));
}

#[test]
fn a_blocked_step_or_one_after_the_win_changes_nothing() {
    for (board, steps) in [(CLASSIC, "CdGuIlIdEdQd"), ("A............CC..CC.", "ArCu")] {
        for step in Step::read_all(steps).unwrap() {
            let mut tried = position(board);
            assert_eq!(tried.apply(step), None);
            assert_eq!(tried, position(board));
        }
    }
}

#[test]
fn cao_cao_has_no_route_past_the_gate() {
    let start = position("ABDEFGHIJKLMCC..CC..");
    assert_eq!(start.steps_for(&Move { from: Cell::new(0, 3), to: Cell::new(2, 3) }), []);
}

#[test]
fn a_hint_goes_on_with_the_piece_in_hand_when_that_is_cheapest() {
    let mut position = position(CLASSIC);
    let Verdict::Optimal(moves) = position.solver().finish() else { panic!("it is solvable") };
    for chosen in &moves {
        for step in position.steps_for(chosen) {
            position.apply(step);
            assert_eq!(par(position.clone()), Some(81));
        }
    }
}

#[test]
fn the_search_makes_exactly_the_moves_that_the_rules_allow() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let start = scattered(&mut random);
        let pattern = Pattern::of(start.pieces());
        assert_eq!(Position::new(pattern.pieces()), start);
        assert_eq!(position(&start.id().board), start);
        for (metric, longest) in [(Metric::Steps, 1), (Metric::Moves, BOARD.area())] {
            let (mut searched, mut allowed) = (BTreeSet::new(), BTreeSet::new());
            pattern.for_each_slide(metric, |_, _, next| assert!(searched.insert(next.bits())));
            for Route { steps, .. } in (0..start.pieces().len()).flat_map(|piece| start.routes(piece)) {
                let mut moved = start.clone();
                assert!(steps.iter().all(|&step| moved.apply(step).is_some()));
                allowed.extend((1..=longest).contains(&steps.len()).then(|| moved.key()));
            }
            // Only the rules stop Cao Cao at the gate; the search has its answer by then.
            let can_win = searched != allowed && par(start.clone()) == Some(1);
            assert!(searched == allowed || can_win && searched.is_superset(&allowed), "{}", start.id());
        }
    }
}

#[test]
fn the_classic_reaches_25_955_positions() {
    let mut flood = Flood::new(Metric::Moves);
    flood.add_source(Pattern::of(position(CLASSIC).pieces()));
    let mut seen = BTreeSet::new();
    while let Some(pattern) = { flood.waiting().next() } {
        seen.extend([pattern, pattern.mirrored()]);
        flood.expand();
    }
    assert_eq!(seen.len(), 25_955);
}

#[test]
fn hopeless_and_nearly_empty_boards_all_get_an_answer() {
    assert_eq!(par(position("ACCBACCBDEFGDEHGI..J")), None);
    assert_eq!(par(position("CC..CC..............")), Some(1));
    assert_eq!(par(position("ABDFABDFEEGHICCJ.CC.")), Some(0));
}

#[test]
fn a_malformed_board_is_refused_with_the_reason() {
    for (board, cause) in [
        ("", "length"),
        ("ACCBACCBDEEFDGHFI..JJ", "length"),
        ("ACCBACCBDEEFDGHFI.\u{1b}J", "character"),
        ("ACCBACCBDEEFDDHFI..J", "shape"),
        ("ACCBACCBDEEFDGHFI..I", "shape"),
        ("ACCBACCBDEEFFGH.I..J", "shape"),
        ("CCABCCDEFGHIJKLMNOPQ", "no-empty-cell"),
        ("ACCBACCBDEEFDGHFIZZJ", "no-empty-cell"),
        ("AABBF\nKKEG.\nKKEH.\nJIDDL", "sideways"),
        ("AABBF/KKEG /KKEH /JIDDL", "sideways"),
        ("ACCBAKKBDEEFDGHFI..J", "no-cao-cao"),
        ("ACCBACCBDEEFDEEFI..J", "many-cao-caos"),
    ] {
        assert_eq!(
            LetteredBoard::parse(board).err().unwrap().cause,
            format!("huarong.fault.{cause}"),
            "{board}"
        );
    }
}

#[test]
fn empty_cells_and_cao_cao_may_be_typed_in_other_ways() {
    let empties = ["空空", "oo", "XX", "**", "00", "  "].map(|empty| CLASSIC.replace("..", empty));
    let stars = ["..", "  ", "oo"].map(|empty| CLASSIC.replace('C', "*").replace("..", empty));
    for board in empties.iter().chain(&stars) {
        assert_eq!(position(board).id().board, CLASSIC, "{board}");
    }
}

#[test]
fn one_arrangement_has_one_id() {
    assert_eq!(position("马曹曹赵马曹曹赵张关关黄张12黄a..A").id().to_string(), format!("huarong:{CLASSIC}"));
    assert_eq!(after(CLASSIC, "GdGrHlGu").id().board, CLASSIC);
}

#[test]
fn steps_are_saved_as_piece_and_way() {
    let steps = [Step { piece: 0, dir: Dir::Down }, Step { piece: 16, dir: Dir::Left }];
    assert_eq!(Step::write_all(&steps), "CdQl");
    assert_eq!(Step::read_all("CdQl").unwrap(), steps);
    assert!(["C", "Zd", "Cx"].iter().all(|text| Step::read_all(text).is_none()));
}

#[test]
fn the_generals_stand_where_tradition_puts_them() {
    use Role::*;
    let classic = roles(position(CLASSIC).pieces());
    assert_eq!(classic[..7], [CaoCao, MaChao, ZhaoYun, ZhangFei, GuanYu, HuangZhong, Soldier]);
    assert_eq!(roles(after(CLASSIC, "GdHdEd").pieces()), classic);
    assert_eq!(roles(position("ACCBACCB............").pieces()), [CaoCao, GuanYu, MaChao]);
    assert_eq!(roles(position("ACCBACCBDDEEFFGGHH..").pieces()).last(), Some(&Captain));
}

#[test]
fn the_layouts_are_distinct_and_in_order_of_their_true_par() {
    let (layouts, mut seen) = (&*LAYOUTS, HashSet::new());
    assert!(layouts.is_sorted_by_key(|layout| layout.par));
    assert_eq!((layouts[0].par, layouts.last().unwrap().par), (3, *LENGTHS.end()));
    for layout in layouts {
        let pattern = Pattern::of(layout.start.pieces());
        assert!(seen.insert(pattern.min(pattern.mirrored()).bits()), "{} is a repeat", layout.keyword);
        assert_eq!(par(layout.start.clone()), Some(layout.par), "{}", layout.keyword);
    }
}

#[test]
fn a_dealt_layout_has_ten_pieces_and_the_length_ordered() {
    for (ordered, moves) in [(0, 1), (7, 7), (60, 60), (138, 138), (u32::MAX, 138)] {
        let mut deck = Generator::new(ordered, Random::new(1)).finish();
        for layout in [deck.deal(), deck.deal()] {
            assert_eq!(layout.pieces().len(), 10);
            assert_eq!(par(layout), Some(moves));
        }
    }
}

#[test]
fn a_seed_decides_the_deal() {
    let dealt = |seed| Generator::new(20, Random::new(seed)).finish().deal();
    assert_eq!(dealt(1), dealt(1));
    assert_ne!(dealt(1), dealt(2));
}
