//! Piles as they are drawn: from above, level by level, and in three dimensions.

use crate::support::*;
use fastrand::Rng;
use tablas_diagram::{Camera, Colour, Diagram, Marks, Point, Primitive, Stacking, View, draw};
use tablas_record::Record;
use tablas_text::Language;

/// Black's bridge on c2@1 and c3@1 cuts White's link between c3 and d3.
const CUT: &str = "6/6/2bw2/wwwww1/2bw2/6|5/5/2b2/2b2/5 w";

/// The black c3 is buried under the white b2@2.
const BURIED: &str = "6/6/1wbb2/1wbw2/1bbw2/6|5/5/1wb2/1bw2/5|4/4/1w2/4 b";

fn akron(position: &str) -> Record {
    record("akron-6x6", position, "")
}

fn drawn(game: &Record, view: View, pointed: Option<&str>) -> Diagram {
    let variant = game.variant();
    let setup = variant.game().setup(game.state()).unwrap();
    let marks = Marks {
        overlay: variant.game().overlay(&setup, None).unwrap(),
        pointed: pointed.map(|name| site(variant, name)),
        open_sites: true,
        ..Marks::default()
    };
    draw(variant, &setup, &view, &marks, Language::ENGLISH)
}

fn seen_from(camera: Camera) -> View {
    View {
        camera: Some(camera),
        ..View::default()
    }
}

fn centre(diagram: &Diagram, game: &Record, name: &str) -> Point {
    let wanted = site(game.variant(), name);
    diagram.spots.iter().find(|spot| spot.site == wanted).unwrap().centre
}

/// The middle of the last ball that is painted over a point.
fn ball_over(diagram: &Diagram, at: Point) -> Option<Point> {
    diagram.scene.shapes.iter().rev().find_map(|shape| match *shape {
        Primitive::Ball { centre, radius, .. } if (centre - at).length() < radius => Some(centre),
        // One that is shut in is a plain disc.
        Primitive::Circle {
            centre, radius, fill, ..
        } if fill.0[3] == u8::MAX && (centre - at).length() < radius => Some(centre),
        _ => None,
    })
}

#[test]
fn from_any_side_a_click_takes_the_ball_that_is_seen() {
    let mut rng = Rng::with_seed(1);
    let game = akron(BURIED);
    let mut hits = 0;
    for _ in 0..200 {
        let diagram = drawn(&game, seen_from(Camera::new(360.0 * rng.f32(), 75.0 * rng.f32())), None);
        for spot in &diagram.spots {
            let size = diagram.scene.size;
            assert!((0.0..size.x).contains(&spot.centre.x) && (0.0..size.y).contains(&spot.centre.y));
            let Some(seen) = ball_over(&diagram, spot.centre) else {
                continue;
            };
            // The very rim of a ball belongs to what is behind it.
            if (seen - spot.centre).length() < 0.45 {
                let clicked = diagram.site_at(spot.centre).unwrap();
                let clicked = diagram.spots.iter().find(|spot| spot.site == clicked).unwrap();
                assert!((clicked.centre - seen).length() < 1e-4);
                hits += 1;
            }
        }
    }
    assert!(hits > 2_000);
}

#[test]
fn pointing_at_a_ball_dims_all_but_its_chain_which_ends_at_a_cut() {
    let game = akron(CUT);
    let lit = drawn(&game, View::default(), Some("a3"));
    let own_colours = game.variant().look().kinds.iter().map(|kind| kind.colour);
    let own_colours: Vec<[u8; 3]> = own_colours.collect();
    let is_dimmed = |name: &str| {
        let at = centre(&lit, &game, name);
        let is_its_ball = |shape: &Primitive| match *shape {
            Primitive::Ball {
                centre,
                colour: Colour([red, green, blue, _]),
                ..
            } if centre == at => Some([red, green, blue]),
            _ => None,
        };
        !own_colours.contains(&lit.scene.shapes.iter().find_map(is_its_ball).unwrap())
    };
    assert_eq!(["a3", "b3", "c3"].map(is_dimmed), [false; 3]);
    assert_eq!(["d3", "e3", "c2", "c3@1"].map(is_dimmed), [true; 4]);
}

#[test]
fn a_buried_ball_is_shown_with_the_chain_that_rests_on_it() {
    let game = akron(BURIED);
    let zeros = |pointed: Option<&str>| {
        text_on(&[drawn(&game, View::default(), pointed).scene])
            .matches('0')
            .count()
    };
    assert_eq!([None, Some("c3@1"), Some("b2@2")].map(zeros), [0, 1, 0]);
}

#[test]
fn the_marks_of_a_cut_lie_on_the_two_balls_that_are_parted() {
    let game = akron(CUT);
    let diagram = drawn(&game, View::default(), None);
    let is_red = |Colour([red, green, ..]): Colour| red > 200 && green < 60;
    let mut marked = Vec::new();
    for shape in &diagram.scene.shapes {
        if let Primitive::Line { points, stroke } = shape
            && is_red(stroke.colour)
        {
            let is_under = |name: &&str| {
                points
                    .iter()
                    .all(|&at| (at - centre(&diagram, &game, name)).length() < 0.35)
            };
            marked.push(["c3", "d3"].into_iter().find(is_under).unwrap());
        }
    }
    marked.dedup();
    assert_eq!(marked, ["c3", "d3"]);
}

#[test]
fn level_by_level_has_no_panel_for_an_empty_level_whose_sites_can_still_be_clicked() {
    let game = akron("6/6/6/6/bw4/wb4 b");
    let apart = View {
        levels: Stacking::Apart,
        ..View::default()
    };
    let diagram = drawn(&game, apart, None);
    assert_eq!(diagram.scene.size, drawn(&game, View::default(), None).scene.size);
    let open = centre(&diagram, &game, "a1@1");
    assert_eq!(diagram.site_at(open), Some(site(game.variant(), "a1@1")));
    assert_has(&text_on(&[drawn(&akron(CUT), apart, None).scene]), &["Level 1"]);
}

#[test]
fn a_diagram_is_exported_from_any_side() {
    let home = Home::new();
    let rendered = |flags: &str| {
        let mut arguments = vec!["render", "akron-6x6", "--position", CUT, "-o", "pile.svg"];
        arguments.extend(words(flags));
        home.json(&arguments);
        home.read("pile.svg")
    };
    assert_ne!(rendered("--3d"), rendered(""));
    assert_ne!(rendered("--3d"), rendered("--tilt 20"));
    assert_eq!(rendered("--turn -90"), rendered("--3d --turn 270"));
    assert_eq!(rendered("--3d").matches("url(#ball").count(), 11);
}
