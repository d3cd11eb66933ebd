//! The methods that put a saved game, a study or a puzzle on a board. They stand apart, so that the
//! board itself knows none of these.

use godot::prelude::*;
use xiangqi_play::{Diagram, Tool};

use crate::game_main::GameMain;
use crate::puzzle::XiangqiPuzzle;
use crate::storage::XiangqiStorage;
use crate::study::XiangqiStudy;

#[godot_api(secondary)]
impl GameMain {
    /// Takes up the game saved in `saves`, with its players, rules and clocks, if there is one.
    /// A game with a running clock comes back `paused`.
    #[func]
    fn resume(&mut self, mut saves: Gd<XiangqiStorage>) -> bool {
        let table = saves.bind_mut().store.load_game();
        table.map(|table| self.sit_down(table)).is_some()
    }

    /// Starts the game that the settings in `saves` describe for another device, ready to be hosted.
    #[func]
    fn prepare_to_host(&mut self, saves: Gd<XiangqiStorage>) {
        let table = saves.bind().store.network_choices().new_game();
        self.sit_down(table);
    }

    /// Shows the position at a study's cursor, ready for the next move.
    #[func]
    fn show_study(&mut self, study: Gd<XiangqiStudy>) {
        let (game, setup) = {
            let study = &study.bind().study;
            (study.game(study.ply()), *study.record().start())
        };
        match game {
            Some(game) => self.start(game),
            None => self.act(|board, now| board.edit(Diagram { setup, tool: Tool::Look }, now)),
        }
    }

    /// Shows a puzzle's position, after the moves accepted so far.
    #[func]
    fn show_puzzle(&mut self, puzzle: Gd<XiangqiPuzzle>) {
        let game = puzzle.bind().attempt.game().clone();
        self.start(game);
    }
}
