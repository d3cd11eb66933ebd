//! Aims that one line achieves and the other does not.

use xiangqi_rules::{Bitboard, Kind, Side};

use super::{Contrast, Reason};
use crate::finding::Finding;
use crate::motif::{Aim, LASTING, Purpose, borne_out};
use crate::variation::Variation;

impl Contrast<'_> {
    /// What the better move does, and the played one and the next do not.
    pub(super) fn missed(&self) -> Vec<Reason> {
        let mut aims = borne_out(&self.better, 0);
        let instead = self.played.get(0).map(|mv| Aim::all(self.played.at(0), mv));
        aims.retain(|aim| !instead.iter().flatten().any(|other| is_like(aim, other)));
        // A defender is missed only if the attack gets further without it.
        let [checks, anyway] =
            [&self.played, &self.better].map(|line| line.checks_by(!self.side, 8));
        aims.retain(|aim| aim.purpose != Purpose::Defend || checks > anyway);
        let reason = |aim: Aim| {
            // If the aim is only put off for a move, the harm lies elsewhere.
            let is_put_off = achieves(&self.played, self.side, 3, &self.better, 0, &aim);
            Reason {
                finding: Finding::Misses(aim),
                weight: weight(&aim, &self.better, 0) / if is_put_off { 2 } else { 1 },
                pieces: Bitboard::of(aim.square),
                plies: LASTING + 1,
            }
        };
        aims.into_iter().map(reason).collect()
    }

    /// What the opponent's next two moves do after the played move, and not after the better one.
    pub(super) fn allowed(&self) -> Vec<Reason> {
        let mut reasons = Vec::new();
        for (ply, _) in self.played.moves_of(!self.side, 4) {
            for aim in borne_out(&self.played, ply) {
                let is_telling = is_harm(aim.purpose) && (ply == 1 || is_lasting_harm(aim.purpose));
                if is_telling
                    && !achieves(&self.better, !self.side, ply + 3, &self.played, ply, &aim)
                {
                    reasons.push(Reason {
                        finding: Finding::Allows(aim),
                        weight: weight(&aim, &self.played, ply) * if ply == 1 { 9 } else { 7 } / 10,
                        pieces: Bitboard::of(self.played.origin(aim.square, ply)),
                        plies: ply + LASTING,
                    });
                }
            }
        }
        reasons
    }
}

/// Whether `side` does in `line`, before `end`, what `aim` does at `ply` of `source`.
fn achieves(
    line: &Variation,
    side: Side,
    end: usize,
    source: &Variation,
    ply: usize,
    aim: &Aim,
) -> bool {
    line.moves_of(side, end).any(|(at, mv)| {
        let is_same = |other: &Aim| {
            is_like(aim, other)
                && (!is_about_one_piece(aim.purpose)
                    || line.origin(other.square, at) == source.origin(aim.square, ply))
        };
        Aim::all(line.at(at), mv).iter().any(is_same)
    })
}

fn is_like(aim: &Aim, other: &Aim) -> bool {
    aim.purpose == other.purpose && (aim.piece == other.piece || !is_about_one_piece(aim.purpose))
}

/// Whether the same purpose with another piece is another matter.
fn is_about_one_piece(purpose: Purpose) -> bool {
    use Purpose::*;
    matches!(purpose, Capture | Rescue | Protect | Tempo | Pin | Trade | Activate | JoinAttack)
}

/// Whether it hurts to let the opponent do it. That the opponent tidies up at home explains little.
fn is_harm(purpose: Purpose) -> bool {
    use Purpose::*;
    is_lasting_harm(purpose)
        || matches!(
            purpose,
            Tempo | OpenFile | BlockHorse | Restrict | AdvanceSoldier | CentreCannon
        )
        || matches!(purpose, Trade | TradeWhenAhead | AdvanceHorse | DevelopChariot)
}

fn is_lasting_harm(purpose: Purpose) -> bool {
    use Purpose::*;
    matches!(purpose, MateThreat | HollowCannon | Pin | Check | CrossRiver | JoinAttack)
}

fn weight(aim: &Aim, line: &Variation, ply: usize) -> i32 {
    use Purpose::*;
    let checks = line.checks_by(line.at(ply).turn(), ply + 8) as i32;
    match aim.purpose {
        MateThreat => 240,
        HollowCannon => 220,
        Check => 60 + 40 * checks,
        ClearPalace | GuardCentre => 120,
        DevelopChariot | CrossRiver | Pin | TradeWhenAhead => 105,
        Rescue | Protect => 100,
        Capture if aim.piece.kind == Kind::Soldier => 75,
        Capture => 130,
        JoinAttack => 70 + 25 * checks,
        Tempo | OpenFile | FreeHorse | BlockHorse | DevelopHorse => 85,
        RiverBank | CentreCannon | AdvanceSoldier | Defend | LinkGuards | Trade => 75,
        ShelterGeneral | ActiveGeneral | AdvanceHorse | Restrict => 65,
        Activate => 55,
    }
}
