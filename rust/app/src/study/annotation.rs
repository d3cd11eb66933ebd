//! A review written into its record, and taken up from there again.

use xiangqi_coach::{Coach, Voice};
use xiangqi_engine::{Endgames, Score};
use xiangqi_records::{NodeId, Record, Remarks};
use xiangqi_rules::Side;

use super::cursor::Study;
use super::review::{Review, Saved};
use xiangqi_play::Watch;

impl Review {
    /// Like [`Self::run`] for the study's present line, with the endgame tables that have been built.
    /// Where the study holds an earlier review, only the moves with a glyph are searched again.
    pub fn resume(study: &Study, endgames: Endgames, watch: &Watch) -> Option<Self> {
        let (game, record) = (study.game(usize::MAX)?, study.record());
        let eval = |ply| Remarks::read(record.comment(study.node(ply)?)).eval;
        let saved = |ply: usize| {
            let for_red = eval(ply).and_then(|text| read_score(&text)).filter(|_| ply > 0);
            let is_red = game.positions()[ply].turn() == Side::Red;
            let is_plain = study.node(ply + 1).is_some_and(|node| record.glyphs(node).is_empty());
            Saved {
                score: for_red.map(|score| if is_red { score } else { -score }),
                is_sound: is_plain && eval(ply + 1).is_some(),
            }
        };
        let is_reviewed = Self::is_saved_in(record) && study.moves().eq(main_moves(record));
        let saved = Vec::from_iter((0..game.positions().len()).filter(|_| is_reviewed).map(saved));
        Self::complete(&game, &saved, Coach::new().with_endgames(endgames), watch)
    }

    /// Whether the record's main line has been annotated.
    fn is_saved_in(record: &Record) -> bool {
        Side::ALL.iter().any(|side| record.tags().get(&format!("{side}Accuracy")).is_some())
    }

    /// Adds evaluations, glyphs, better lines and accuracy to the record whose main line this is.
    /// Its own comments and glyphs stay. A move that has an evaluation and a glyph is not commented on
    /// a second time.
    pub fn annotate(&self, record: &mut Record, voice: &Voice) {
        for side in Side::ALL {
            if let Some(accuracy) = self.accuracy(side) {
                record.tags_mut().set(&format!("{side}Accuracy"), format!("{accuracy:.0}"));
            }
        }
        let nodes: Vec<_> = record.main_line().collect();
        for (ply, (node, reviewed)) in nodes.into_iter().zip(self.moves()).enumerate() {
            let (mut remarks, explanation) =
                (Remarks::read(record.comment(node)), &reviewed.explanation);
            let is_told = remarks.eval.is_some() && !record.glyphs(node).is_empty();
            if let Some((lapse, verdict)) =
                explanation.lapse.zip(voice.verdict(explanation)).filter(|_| !is_told)
            {
                let reason = if explanation.findings.is_empty() {
                    String::new()
                } else {
                    voice.explanation(explanation)
                };
                // The reason comes first, or its "this" would seem to mean the better move.
                let parts = [remarks.words.as_str(), &reason, &verdict];
                let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
                remarks.words = parts.join(" ").trim().replace("。 ", "。");
                if record.glyphs(node).is_empty() {
                    record.set_glyphs(node, &[lapse.glyph()]);
                }
                let parent = record.parent(node).unwrap_or(NodeId::ROOT);
                let mut end = Ok(parent);
                for &mv in &explanation.better {
                    end = end.and_then(|end| record.add_move(end, mv));
                }
            }
            if let Some(score) = self.scores[ply + 1] {
                let for_red = if reviewed.side == Side::Red { -score } else { score };
                remarks.eval = Some(for_red.to_string().trim_start_matches('+').into());
            }
            record.set_comment(node, remarks.to_string());
        }
    }
}

impl Study {
    /// Writes a review into the record if it is of the main line, and says whether that is a change.
    pub fn annotate(&mut self, review: &Review, voice: &Voice) -> bool {
        let mut record = self.record().clone();
        if main_moves(&record).eq(review.game().moves().iter().copied()) {
            review.annotate(&mut record, voice);
        }
        let is_changed = record != *self.record();
        if is_changed {
            *self.edit() = record;
        }
        is_changed
    }
}

fn main_moves(record: &Record) -> impl Iterator<Item = xiangqi_rules::Move> {
    record.main_line().filter_map(|node| record.move_at(node))
}

fn read_score(text: &str) -> Option<Score> {
    match text.strip_prefix('#') {
        Some(moves) => moves
            .parse()
            .ok()
            .filter(|moves: &i32| (1..1000).contains(&moves.unsigned_abs()))
            .map(Score::Mate),
        None => {
            let soldiers = text.parse().ok().filter(|soldiers: &f64| soldiers.abs() < 100.0)?;
            Some(Score::Centipawns((soldiers * 100.0).round() as i32))
        }
    }
}
