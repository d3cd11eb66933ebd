//! The engine's benchmark, for a platform that has no command line.

use godot::prelude::*;
use xiangqi_engine::{BENCH_DEPTH, BuiltIn, bench};
use xiangqi_play::Job;

use crate::convert::string;
use crate::task::XiangqiTask;
use crate::wording;

/// Measures the built-in engine where the game runs, such as on a phone or in a browser.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiBench;

#[godot_api]
impl XiangqiBench {
    /// Gives the line that `xiangqi bench` prints, with the nodes and the nodes a second.
    #[func]
    fn run() -> Gd<XiangqiTask> {
        let job = Job::start(|watch| bench(&mut BuiltIn::new(), BENCH_DEPTH, watch.stop_flag()));
        XiangqiTask::of(job, |result| {
            result.map(string).map_err(|error| wording::engine_error(&error))
        })
    }
}
