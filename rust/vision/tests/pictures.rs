//! Reading the app's own pictures, as they are and as they might reach a player.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use xiangqi_rules::{Piece, Square};
use xiangqi_vision::{Board, MOST_BYTES, Picture, Point, ScanError};

/// As the app saves it, with picture pieces, Black at the bottom and an arrow.
const GAME: &[u8] = include_bytes!("pictures/game.jpg");
const GAME_FEN: &str = "r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C1N2/9/RNBAKABR1";
/// A page that `xiangqi worksheet` made.
const WORKSHEET: &[u8] = include_bytes!("pictures/worksheet.png");

fn pieces(board: &Board) -> String {
    board.setup.to_string().split(' ').next().unwrap().to_owned()
}

fn read(bytes: &[u8]) -> Vec<String> {
    Picture::decode(bytes).unwrap().find_boards().unwrap().iter().map(pieces).collect()
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn every_format_gives_the_position_with_red_at_the_bottom_however_it_is_turned() {
    let game = image::load_from_memory(GAME).unwrap();
    assert_eq!(read(GAME), [GAME_FEN]);
    assert_eq!(read(&encoded(&game.rotate180(), ImageFormat::Png)), [GAME_FEN]);
    assert_eq!(read(&encoded(&game.thumbnail(300, 300), ImageFormat::Gif)), [GAME_FEN]);
    assert_eq!(read(&encoded(&game, ImageFormat::WebP)), [GAME_FEN]);
}

#[test]
fn a_cameras_note_of_its_rotation_is_honoured() {
    let game = image::load_from_memory(GAME).unwrap();
    let (lying, mut bytes) = (game.rotate270().into_rgb8(), Vec::new());
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    // One entry, which says to turn it a quarter clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&lying).unwrap();
    let picture = Picture::decode(&bytes).unwrap();
    assert_eq!(picture.pixels().dimensions(), (game.width(), game.height()));
    assert_eq!(read(&bytes), [GAME_FEN]);
}

#[test]
fn a_page_gives_all_its_diagrams_in_the_order_of_reading() {
    let diagrams = [
        "3k5/9/9/9/9/9/9/9/R8/4K4",
        "2bak4/4a4/4b4/9/6N2/9/9/4C4/9/4K4",
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR",
        "4k4/3P5/9/9/2c6/9/5n3/4B4/4A4/3K5",
    ];
    assert_eq!(read(WORKSHEET), diagrams);
}

#[test]
fn four_corners_in_any_order_round_the_board_give_the_same_position() {
    let picture = Picture::decode(GAME).unwrap();
    let found = picture.find_boards().unwrap().remove(0);
    let [a, b, c, d] = found.corners;
    for corners in [[a, b, c, d], [d, a, b, c], [c, b, a, d]] {
        let board = picture.read_within(corners).unwrap();
        assert_eq!((pieces(&board).as_str(), board.is_flipped), (GAME_FEN, true));
    }
    for corners in [[a, c, b, d], [a; 4], [a, b, c, Point::new(f32::NAN, 0.0)]] {
        assert_eq!(picture.read_within(corners), Err(ScanError::BadCorners));
    }
    assert_eq!(picture.straighten(&found, 10).unwrap().dimensions(), (90, 100));
}

#[test]
fn a_points_other_readings_are_possible_ones_and_come_round_again() {
    let board = Picture::decode(GAME).unwrap().find_boards().unwrap().remove(0);
    let corner: Square = "a0".parse().unwrap();
    let next = |present: &Option<Piece>| Some(board.next_reading(corner, *present));
    let readings = Vec::from_iter(std::iter::successors(Some(None), next).take(6));
    assert_eq!((readings[1], readings[5]), (Piece::from_letter('R'), None));
    assert!(readings[1..5].iter().all(|it| it.unwrap().possible_points().contains(corner)));
}

#[test]
fn other_boards_and_patterns_give_nothing() {
    let shade = |is_dark: bool| Rgb(if is_dark { [70, 50, 30] } else { [235, 200, 140] });
    let chess = |x: u32, y: u32| shade((x / 50 + y / 50).is_multiple_of(2));
    let go = |x: u32, y: u32| {
        let has_stone = (x / 24 * 7 + y / 24 * 3).is_multiple_of(5);
        let (x, y) = ((x % 24).abs_diff(12), (y % 24).abs_diff(12));
        shade(x == 0 || y == 0 || has_stone && x * x + y * y < 120)
    };
    let bare_table = |x: u32, y: u32| shade(x % 40 == 20 || y % 40 == 20);
    for picture in [
        RgbImage::from_fn(400, 400, chess),
        RgbImage::from_fn(456, 456, go),
        RgbImage::from_fn(360, 400, bare_table),
        RgbImage::new(1, 1),
        RgbImage::new(5000, 1),
    ] {
        assert_eq!(read(&encoded(&picture.into(), ImageFormat::Png)), [""; 0]);
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let refusal = |bytes: &[u8]| Picture::decode(bytes).err().unwrap();
    assert_eq!(refusal(b"1. h2e2"), ScanError::NotAPicture);
    assert_eq!(refusal(&vec![0; MOST_BYTES + 1]), ScanError::TooManyBytes);
    assert!(matches!(refusal(&WORKSHEET[..WORKSHEET.len() / 2]), ScanError::Damaged(_)));
    assert!(matches!(refusal(&GAME[..GAME.len() / 2]), ScanError::Damaged(_)));
    let vast =
        b"GIF89a\x10\x27\x10\x27\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    assert_eq!(refusal(vast), ScanError::TooManyPixels);
}

#[test]
fn corners_round_nothing_leave_the_picture_upright() {
    let blank = encoded(&RgbImage::new(300, 300).into(), ImageFormat::Png);
    let corners =
        [(20., 20.), (280., 20.), (280., 280.), (20., 280.)].map(|(x, y)| Point::new(x, y));
    let board = Picture::decode(&blank).unwrap().read_within(corners).unwrap();
    assert!(board.corners[0].x < 21.0 && board.corners[0].y < 21.0, "{:?}", board.corners);
}
