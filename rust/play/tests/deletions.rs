//! Deletions that the first release recorded, in files that are now parted into games differently.

use std::fs;
use std::path::Path;

use xiangqi_play::Library;

/// The release took the first two for one game, and saw no game in the link.
const GAMES: &str = "A - B\nh2e2\n\nC - D\nc3c4 g6g5 b0c2 h9g7 a0b0 i9h9\n\n[Red \"a\"]\n1. h2e2 h9g7 2. h0g2 *\n\
    https://example.org/?fen=3k5/9/9/9/9/9/9/9/R8/4K4_b&moves=d9d8a1a2d8d9a2a3\n\
    [Red \"b\"]\n1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 *\n";

fn open(folder: &Path) -> Library {
    let mut library = Library::new(folder.to_owned());
    library.refresh();
    while library.poll().is_none() {
        std::thread::yield_now();
    }
    library
}

/// The games listed, each known by its number of moves.
fn listed(library: &Library) -> Vec<usize> {
    (0..library.row_count()).map(|row| library.row(row).unwrap().plies).collect()
}

#[test]
fn an_old_deletion_hides_the_same_games_and_a_new_one_hides_one() {
    for (marker, left) in [("1", &[3, 4, 5][..]), ("2", &[1, 6, 4, 5]), ("3", &[1, 6, 3, 4])] {
        let folder = tempfile::tempdir().unwrap();
        let markers = folder.path().join(".deleted/games.txt");
        fs::create_dir_all(&markers).unwrap();
        fs::write(markers.join(marker), "").unwrap();
        fs::write(folder.path().join("games.txt"), GAMES).unwrap();

        let mut library = open(folder.path());
        assert_eq!(listed(&library), left);
        library.delete(0, false).unwrap();
        assert_eq!(listed(&open(folder.path())), left[1..]);
        library.undo_deletion().unwrap();
        assert_eq!(listed(&open(folder.path())), left);
    }
}
